#include "rules/player/controls.hpp"

#include <functional>

#include "rules/load/game_reader.hpp"
#include "rules/play.hpp"

namespace creak {
namespace {

enum class Grip { free, locked, look_only, move_only };
constexpr auto words_of(Grip /*any*/) { return words("free", "locked", "look_only", "move_only"); }

void grip(const Play& play, std::uint64_t holder, Grip grip) {
  State& state = play.state();
  std::erase_if(state.locks, [&](const ControlLock& lock) { return lock.holder == holder; });
  if (grip != Grip::free) {
    state.locks.push_back(
        {holder, play.instance(), grip != Grip::move_only, grip != Grip::look_only});
  }
}

class SetControls : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("to", grip_, "`locked` also stops using and firing.").required();
  }

  void start(const Play& play, Task& task) const override {
    std::erase_if(play.state().locks, std::mem_fn(&ControlLock::abandoned));
    grip(play, play.game()[task.script].holder(play), grip_);
  }

  void access(Access& access) const override { access.changes_controls = true; }

 private:
  Grip grip_ = Grip::free;
};

class Hold : public Action {
 public:
  explicit Hold(bool holds) : holds_(holds) {}

  void declare(Fields& /*fields*/) override {}

  void start(const Play& play, Task& task) const override {
    grip(play, ~play.game()[task.script].holder(play), holds_ ? Grip::locked : Grip::free);
  }

  void access(Access& access) const override { access.changes_controls = true; }

 private:
  bool holds_;
};

class SetSpeed : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("scale", scale_, "1 is normal. Below it the player cannot sprint.").range(0.05, 2);
  }

  void start(const Play& play, Task& /*task*/) const override {
    play.state().player.speed_scale = scale_;
  }

 private:
  float scale_ = 1;
};

}  // namespace

Controls controls_of(const State& state) {
  Controls controls;
  if (state.camera) controls = {false, !state.camera->returning, false};
  if (state.page || state.journal.is_open) controls.movement = controls.looking = false;
  if (state.engagement || state.capture) controls = {false, false, false};
  for (const ControlLock& lock : state.locks) {
    controls.movement &= !lock.movement;
    controls.looking &= !lock.looking;
    controls.hands &= !(lock.movement && lock.looking);
  }
  return controls;
}

void abandon_controls(State& state, std::uint64_t holder) {
  for (ControlLock& lock : state.locks) lock.abandoned |= lock.holder == holder;
}

std::unique_ptr<Action> make_hold(bool holds) { return std::make_unique<Hold>(holds); }

void add_controls(Vocabulary& vocabulary) {
  vocabulary.actions.add<SetControls>(
      "controls",
      "Locks or frees moving and looking. Each sequence or thing holds its own lock, and the "
      "controls come back when the last lets go. Any may lift a lock whose holder has finished.");
  vocabulary.actions.add<SetSpeed>("speed", "Changes how fast the player moves.");
}

}  // namespace creak
