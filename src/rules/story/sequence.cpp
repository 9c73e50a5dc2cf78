#include "rules/story/sequence.hpp"

#include <algorithm>

#include "rules/instances.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/play.hpp"
#include "rules/player/controls.hpp"

namespace creak {

void Step::declare(Fields& fields) {
  fields.add("name", name, "For `goto`, for messages, and to keep its place in saves.");
  fields.add("when", when, "What it waits for. Left out, it follows the step before.");
  fields.add("if", guard, "`when` counts only while this holds.");
  fields.add("delay", delay_s, "A pause before its actions.").seconds();
  fields.add("do", script, "Its actions, one after another.").even_if_absent();
}

void Sequence::name_steps(const Node& node, Reader& reader) {
  for (const Node& item : items_of(node)) {
    const Node* given = item.find("name");
    std::string name = given != nullptr
                           ? given->text
                           : fmt::format("#{:08x}", Hash().add(item.summary()).value() >> 32);
    if (given != nullptr && step_names_.find(name) != nullptr) {
      reader.report(given->at,
                    fmt::format("An earlier step is also named `{}`. Rename one.", name));
    }
    while (!step_names_.add(name, step_names_.size())) name += "+";
  }
}

void Sequence::read(const Node& node, std::size_t index, Variables& variables, GameReader& reader) {
  index_ = index;
  name_steps(node, reader);
  steps_.reserve(step_names_.size());  // Their scripts must not move.
  reader.sequence = this;
  for (const Node& item : items_of(node)) {
    const std::string& name = step_names_.names()[steps_.size()];
    Step& step = steps_.emplace_back();
    if (!reader.expect(item, Node::Kind::map, "a step, such as `{when: ..., do: ...}`")) continue;
    reader.read_under(name, item, step);
    if (step.delay_s > 0) {
      step.script.actions.insert(step.script.actions.begin(), make_wait(step.delay_s));
    }
  }
  reader.sequence = nullptr;

  Variables::Labels labels = step_names_.names();
  labels.emplace_back("(finished)");
  const std::string prefix = "story." + node.key;
  step_var = variables.progress(prefix + ".step", 0, labels);
  phase_var = variables.progress(prefix + ".phase", 0, {"listening", "due", "running"});
  listened_ticks_ = variables.motion<float>(prefix + ".listened");
}

const Step* Sequence::present_step(const View& view) const {
  const auto index = static_cast<std::size_t>(view.get(step_var));
  return index < steps_.size() ? &steps_[index] : nullptr;
}

Sequence::Phase Sequence::phase(const View& view) const {
  return static_cast<Phase>(view.get(phase_var));
}

void Sequence::set_phase(const Play& play, Phase phase) const {
  play.set(phase_var, static_cast<int>(phase));
  play.set(listened_ticks_, 0.0F);
}

bool Sequence::hear(const Play& play, const Happening& happening) const {
  const Step* step = present_step(play);
  if (step == nullptr || phase(play) != Phase::listening || !step->when.trigger) return false;
  if (!step->when.trigger->matches(happening) || !step->guard.holds(play)) return false;
  set_phase(play, Phase::due);
  return true;
}

void Sequence::time_out(const Play& play) const {
  const Step* step = present_step(play);
  if (step == nullptr || phase(play) != Phase::listening || !step->when.trigger) return;
  if (step->when.trigger->timer_s() && step->guard.holds(play)) set_phase(play, Phase::due);
}

void Sequence::tick(const Play& play) const {
  const Step* step = present_step(play);
  if (step == nullptr || phase(play) != Phase::listening) return;
  const auto timer_s = step->when.trigger ? step->when.trigger->timer_s() : std::nullopt;
  const float ticks = timer_s ? std::max(play.get(listened_ticks_), 0.0F) + 1 : 0;
  play.set(listened_ticks_, ticks);
  if (timer_s && ticks >= static_cast<float>(ticks_in(*timer_s)) && step->guard.holds(play)) {
    play.intend(Intent::Verb::time_out, {}, index_);
  }
}

void Sequence::jump(const Play& play, std::size_t step) const {
  play.set(step_var, static_cast<int>(step));
  set_phase(play, Phase::listening);
  play.set(listened_ticks_, -1.0F);
}

bool Sequence::is_due(const View& view, const Step& step) const {
  if (phase(view) == Phase::due) return true;
  if (step.when.trigger || view.get(listened_ticks_) < 0) return false;
  // In a level that the player has left, only what follows directly goes on.
  if (step.when.test && !is_live(view.state(), view.instance())) return false;
  return step.when.test.holds(view) && step.guard.holds(view);
}

bool Sequence::advance(const Play& play, Pace pace) const {
  bool changed = false;
  while (const Step* step = present_step(play)) {
    if (play.ending() != nullptr) break;
    if (phase(play) != Phase::running) {
      if (!is_due(play, *step)) break;
      set_phase(play, Phase::running);
      step->script.launch(play);
      changed = true;
    }
    if (!run(play, *step, pace)) break;
    changed = true;
    if (phase(play) != Phase::running) continue;  // It jumped.
    play.set(step_var, play.get(step_var) + 1);
    set_phase(play, Phase::listening);
    if (present_step(play) == nullptr) abandon_controls(play.state(), step->script.holder(play));
  }
  return changed;
}

/// True once the step no longer holds up the sequence.
bool Sequence::run(const Play& play, const Step& step, Pace pace) const {
  std::vector<Task>& tasks = play.state().tasks;
  const auto task = std::ranges::find_if(tasks, [&](const Task& each) {
    return each.script == step.script.id && each.instance == play.instance() && !each.detached;
  });
  if (task == tasks.end()) return true;
  const auto index = static_cast<std::size_t>(task - tasks.begin());
  if (run_root_task(play, index, pace)) return true;
  return tasks[index].detached = can_leave_behind(play, tasks[index]);
}

/// A player who acts while a step's last lines are still being spoken must not go unheard.
bool Sequence::can_leave_behind(const View& view, const Task& task) const {
  const auto next = static_cast<std::size_t>(view.get(step_var)) + 1;
  if (next == steps_.size()) return false;
  const When& when = steps_[next].when;
  const bool waits_for_player = when.trigger ? !when.trigger->timer_s() : bool(when.test);
  const auto& actions = view.game()[task.script].actions;
  return waits_for_player && std::all_of(actions.begin() + task.next, actions.end(),
                                         [](const auto& action) { return action->can_trail(); });
}

}  // namespace creak
