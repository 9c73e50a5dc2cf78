#include "rules/story/story.hpp"

#include <algorithm>

#include "rules/instances.hpp"
#include "rules/player/controls.hpp"

namespace creak {
namespace {

void age(std::vector<Task>& tasks) {
  for (Task& task : tasks) {
    ++task.ticks;
    age(task.children);
  }
}

/// Runs the tasks that no sequence is waiting for: things' scripts, and steps' last lines.
void run_loose_tasks(const Play& play, Pace pace) {
  std::vector<Task>& tasks = play.state().tasks;
  // Those launched meanwhile wait for the next advance, so that two cannot launch each other for
  // ever.
  for (std::size_t index = 0, left = tasks.size(); left > 0; --left) {
    const Script& script = play.game()[tasks[index].script];
    const Play there = play.in(tasks[index].instance);
    const bool is_loose = script.sequence == nullptr || tasks[index].detached;
    if (!is_loose || !run_root_task(there, index, pace)) {
      ++index;
    } else if (script.sequence == nullptr) {
      abandon_controls(play.state(), script.holder(there));
    }
  }
}

bool is_busy(const State& state, InstanceId instance) {
  return state[instance].entered && (is_live(state, instance) || has_tasks(state, instance));
}

bool advance_sequences(const Play& play, Pace pace) {
  bool changed = false;
  for (const Sequence& sequence : play.level().story) changed |= sequence.advance(play, pace);
  return changed;
}

}  // namespace

void tick_story(const Play& play) {
  age(play.state().tasks);
  for (const InstanceId instance : LiveInstances(play.state())) {
    const Play there = play.in(instance);
    if (!play.state()[instance].entered) continue;
    for (const Sequence& sequence : there.level().story) sequence.tick(there);
  }
}

void advance_story(const Play& play, Pace pace) {
  constexpr int most_passes = 64;  // Sequences can set one another off for ever.
  State& state = play.state();
  run_loose_tasks(play, pace);
  bool changed = true;
  for (int pass = 0; changed && pass < most_passes; ++pass) {
    changed = false;
    for (std::size_t i = 0; i < state.instances.size(); ++i) {
      const InstanceId other = InstanceId::at(i);
      if (other != state.player.instance && is_busy(state, other)) {
        changed |= advance_sequences(play.in(other), pace);
      }
    }
    // The player's own goes last, so that it starts with the last word of the one just left.
    changed |= advance_sequences(play.with_player(), pace);
  }
  if (play.ending() != nullptr) state.tasks.clear();
}

}  // namespace creak
