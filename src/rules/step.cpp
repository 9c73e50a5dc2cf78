#include "rules/step.hpp"

#include <utility>

#include "rules/instances.hpp"
#include "rules/player/camera.hpp"
#include "rules/player/hands.hpp"
#include "rules/player/movement.hpp"
#include "rules/player/senses.hpp"
#include "rules/story/speech.hpp"
#include "rules/story/story.hpp"
#include "rules/story/travel.hpp"

#include "rules/guards/combat.hpp"
#include "rules/guards/coordinator.hpp"
#include "rules/guards/perception.hpp"
#include "rules/journal/notices.hpp"
#include "rules/player/boom.hpp"
#include "rules/saves/checkpoint.hpp"
#include "rules/things/document.hpp"

namespace creak {
namespace {

template <class Visit>
void each_active_thing(const Play& play, const Visit& visit) {
  for (const InstanceId instance : LiveInstances(play.state())) {
    const Play there = play.in(instance);
    for (const Thing* thing : there.level().active) visit(*thing, there);
  }
}

std::array<Tween*, 5> tweens_of(State& state) {
  Screen& screen = state.screen;
  return {&screen.fade, &screen.card, &screen.glitch_time, &screen.banner_time, &state.mix.muffle};
}

/// The part of a tick that changes only motion. Whatever bears on progress becomes an intent.
void move(const Play& play, const Input& input) {
  State& state = play.state();
  const Buttons pressed =
      input.buttons.pressed_since(std::exchange(state.player.held, input.buttons));
  tick_speech(play, input.text_speed, pressed.use);
  tick_notices(state);
  heal(state);
  tick_camera(state);
  tick_story(play);
  each_active_thing(play, [](const Thing& thing, const Play& there) { thing.tick(there); });
  for (const Item& item : play.game().items) item.tick(play);
  play.world().sync(state);
  move_player(play, input);
  tick_guards(play);
  tick_missiles(play);
  fit_boom(play);
  sense(play);
  work_hands(play, input, pressed);
  tick_hallway(play);
  tick_haunting(play);
}

}  // namespace

State start_game(const Game& game, World& world, Events& events, std::uint64_t seed,
                 const Memory& memory) {
  State state{.globals = game.variables.initial(),
              .xp = {game.finesse.start, game.acuity.start},
              .seed = seed,
              .dice = Random::stream(seed, "dice"),
              .jitter = Random::stream(seed, "jitter")};
  recall(game, memory, state);
  const Play play(game, world, state, events, instance_of(state, *game.start));
  arrive(play, nullptr);
  advance_story(play, Pace::timed);
  world.sync(state);
  fit_boom(play.with_player());
  return state;
}

void step(const Game& game, World& world, State& state, const Input& input, Events& events) {
  events.clear();
  ++state.tick;
  for (Tween* tween : tweens_of(state)) tween->tick();
  world.sync(state);
  const Play play(game, world, state, events);
  if (play.ending() != nullptr) return;

  move(play, input);
  const Pose moved_to{state.player.feet, state.player.look_deg.x};
  for (const Intent& intent : events.intents) apply(play, intent);
  advance_story(play, Pace::timed);
  world.sync(state);
  spread_noises(play);
  if (mind_checkpoint(play)) world.sync(state);
  if (moved_to != Pose{state.player.feet, state.player.look_deg.x}) fit_boom(play.with_player());
}

void apply(const Play& play, const Intent& intent) {
  using Verb = Intent::Verb;
  if (play.ending() != nullptr || !play.state()[intent.instance].level) return;
  const Play there = play.in(intent.instance);
  switch (intent.verb) {
    case Verb::fire: pull_trigger(there, intent.thing); break;
    case Verb::arrive: walk_into(there); break;
    case Verb::seal_behind: seal_behind(there); break;
    case Verb::renew_behind: renew_behind(there); break;
    case Verb::switch_light: switch_light(there); break;
    case Verb::drain_light: drain_light(there); break;
    case Verb::put_down:
      intent.thing ? there.level()[intent.thing].receive(there, intent) : put_down_page(there);
      break;
    case Verb::hurl:
      intent.thing ? there.level()[intent.thing].receive(there, intent) : hurl_missile(there);
      break;
    case Verb::time_out: there.level().story[intent.index].time_out(there); break;
    default: there.level()[intent.thing].receive(there, intent);
  }
  advance_story(play, Pace::timed);
}

void settle(const Play& play) {
  State& state = play.state();
  advance_story(play, Pace::at_once);
  each_active_thing(play, [](const Thing& thing, const Play& there) { thing.settle(there); });
  for (Tween* tween : tweens_of(state)) tween->finish();
  state.speech.queue.clear();
  state.speech.remark.reset();
}

}  // namespace creak
