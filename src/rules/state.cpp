#include "rules/state.hpp"

namespace creak {
namespace {

void add_task(const Task& task, std::vector<std::int64_t>& progress) {
  progress.insert(progress.end(), {task.script.value, task.instance.value, task.next});
  for (const Task& child : task.children) add_task(child, progress);
}

}  // namespace

std::vector<std::int64_t> progress_of(const State& state) {
  std::vector<std::int64_t> progress(state.globals.progress.begin(), state.globals.progress.end());
  progress.push_back(state.player.instance.value);
  for (const Instance& instance : state.instances) {
    const Course& course = instance.course;
    progress.insert(progress.end(),
                    {instance.level.value, instance.entered ? 1 : 0, course.regulars_left});
    for (const LevelId level : course.story_left) progress.push_back(level.value);
    progress.insert(progress.end(), instance.store.progress.begin(), instance.store.progress.end());
  }
  for (const ControlLock& lock : state.locks) {
    progress.insert(progress.end(), {static_cast<std::int64_t>(lock.holder), lock.movement ? 1 : 0,
                                     lock.looking ? 1 : 0});
  }
  for (const Task& task : state.tasks) add_task(task, progress);
  return progress;
}

}  // namespace creak
