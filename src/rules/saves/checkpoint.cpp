#include "rules/saves/checkpoint.hpp"

#include <utility>

#include "rules/guards/guard.hpp"
#include "rules/vocabulary.hpp"

namespace creak {
namespace {

class TakeCheckpoint : public Action {
 public:
  void declare(Fields& /*fields*/) override {}
  void start(const Play& play, Task& /*task*/) const override {
    play.state().wants_checkpoint = true;
  }
};

/// Something that has happened in this run, which going back to a checkpoint does not undo.
class HasBeen : public Condition {
 public:
  explicit HasBeen(ProgressVar Game::* var) : var_(var) {}

  void declare(Fields& /*fields*/) override {}
  void link(GameReader& reader) override { game_ = &reader.game; }
  bool holds(const View& view) const override { return view.is(game_->*var_); }
  void access(Access& access) const override { access.reads.insert(game_->*var_); }

 private:
  ProgressVar Game::* var_;
  const Game* game_ = nullptr;
};

State rewound(const View& view) {
  constexpr float fade_in_s = 1;
  const State& now = view.state();
  State state = now.checkpoint ? *now.checkpoint : now;
  state.checkpoint = now.checkpoint;
  state.capture.reset();
  state.tick = now.tick;
  state.jitter = now.jitter;
  state.player.held = now.player.held;
  state.attempts = now.attempts + 1;
  for (const ProgressVar var : {view.game().spotted, view.game().caught}) {
    state.globals.progress[var.index] = view.get(var);
  }
  if (state.screen.fade.to == 0) state.screen = {.fade = Tween::between(1, 0, fade_in_s)};
  return state;
}

}  // namespace

State calmed(const View& view) {
  State state = view.state().capture ? rewound(view) : view.state();
  Events unheard;
  for (std::size_t i = 0; i < state.instances.size(); ++i) {
    if (!state.instances[i].level) continue;
    const Play play(view.game(), view.world(), state, unheard, InstanceId::at(i));
    for (const Guard* guard : play.level().guards) guard->calm(play);
    state.instances[i].blackboard = {};
  }
  if (std::exchange(state.mix.alarm, Mood::ambient) == state.mix.mood) {
    state.mix.mood = Mood::ambient;
  }
  state.player.wounds = state.player.healing_ticks = 0;
  state.player.gesture.reset();
  return state;
}

bool mind_checkpoint(const Play& play) {
  State& state = play.state();
  if (state.capture) {
    state.capture->tick();
    if (state.capture->moving()) return false;
    state = rewound(play);
    return true;
  }
  if (std::exchange(state.wants_checkpoint, false)) {
    State kept = calmed(play);
    kept.checkpoint.reset();
    state.checkpoint = std::make_shared<const State>(std::move(kept));
  }
  return false;
}

void add_checkpoint(Vocabulary& vocabulary) {
  vocabulary.actions.add<TakeCheckpoint>(
      "checkpoint",
      "A player who is caught goes back to this moment. Arriving among guards is one too.");
  vocabulary.conditions.add<HasBeen>("spotted", "A guard has ever been alert.", &Game::spotted);
  vocabulary.conditions.add<HasBeen>("was_caught", "A guard has ever caught the player.",
                                     &Game::caught);
}

}  // namespace creak
