#include "rules/story/action.hpp"

#include <algorithm>
#include <utility>

#include "rules/play.hpp"
#include "rules/story/linked.hpp"

namespace creak {

void Script::enrol(GameReader& reader) {
  constexpr std::size_t owner_depth = 3;  // Level, section, name.
  const std::vector<std::string>& path = reader.path();
  Hash owner;
  for (std::size_t i = 0; i < std::min(path.size(), owner_depth); ++i) owner.add(folded(path[i]));
  owner_ = owner.value();
  sequence = reader.sequence;

  Named<const Script*>& scripts = reader.loading().scripts;
  id = ScriptId::at(scripts.size());
  std::string name = fmt::format("{}", fmt::join(path, "/"));
  while (!scripts.add(name, this)) name += "+";
}

void Script::launch(const Play& play) const {
  if (!actions.empty()) play.state().tasks.push_back({id, play.instance()});
}

void Script::fork(Task& parent) const {
  if (!actions.empty()) parent.children.push_back({id, parent.instance});
}

bool Script::is_running(const View& view) const {
  return std::ranges::any_of(view.state().tasks, [&](const Task& task) {
    return task.script == id && task.instance == view.instance();
  });
}

void Script::access(Access& access) const {
  for (const auto& action : actions) action->access(access);
}

std::uint64_t Script::holder(const View& view) const { return owner_ + view.instance().index(); }

void Codec<Script>::read(const Node& node, Script& value, Reader& reader) {
  GameReader& context = GameReader::of(reader);
  value.enrol(context);
  for (const Node& item : items_of(node)) {
    reader.path().push_back(std::to_string(value.actions.size() + 1));
    value.actions.push_back(read_linked(context.vocabulary.actions, item, reader));
    reader.path().pop_back();
  }
}

bool run_root_task(const Play& play, std::size_t index, Pace pace) {
  std::vector<Task>& tasks = play.state().tasks;
  Task task = std::move(tasks[index]);  // The list may move while it runs. It only ever grows.
  const bool finished = run_task(play, task, pace);
  if (finished) {
    tasks.erase(tasks.begin() + static_cast<std::ptrdiff_t>(index));
  } else {
    tasks[index] = std::move(task);
  }
  return finished;
}

bool run_task(const Play& play, Task& task, Pace pace) {
  const auto& actions = play.game()[task.script].actions;
  const auto is_over = [&] { return task.stopped || play.ending() != nullptr; };
  for (; task.next < std::ssize(actions) && !is_over(); ++task.next) {
    const Action& action = *actions[static_cast<std::size_t>(task.next)];
    if (!std::exchange(task.started, true)) {
      task.ticks = 0;
      action.start(play, task);
    }
    for (auto child = task.children.begin(); child != task.children.end() && !is_over();) {
      const bool finished = run_task(play, *child, pace);
      task.stopped = child->stopped;
      child = finished ? task.children.erase(child) : child + 1;
    }
    const bool waits =
        !task.children.empty() || (pace == Pace::timed && !action.is_done(play, task));
    if (waits && !is_over()) return false;
    task.started = false;
  }
  return true;
}

}  // namespace creak
