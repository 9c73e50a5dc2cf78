#pragma once

#include "rules/events.hpp"
#include "rules/game.hpp"
#include "rules/world.hpp"

namespace creak {

/// A game's state as seen from one instance, whose variables and coordinates it uses.
class View {
 public:
  View(const Game& game, World& world, const State& state, InstanceId instance)
      : game_(&game), world_(&world), state_(&state), instance_(instance) {}

  /// From wherever the player is now.
  View(const Game& game, World& world, const State& state)
      : View(game, world, state, state.player.instance) {}

  View in(InstanceId other) const { return {*game_, *world_, *state_, other}; }

  View with_player() const { return in(state_->player.instance); }

  const Game& game() const { return *game_; }
  World& world() const { return *world_; }
  const State& state() const { return *state_; }
  InstanceId instance() const { return instance_; }
  const Level& level() const { return game()[state()[instance_].level]; }
  const Space& space() const { return world_->space(instance_); }

  int get(ProgressVar var) const { return store(var.global).progress[var.index]; }
  bool is(ProgressVar var) const { return get(var) != 0; }

  template <class T>
  T get(MotionVar<T> var) const {
    return store(var.global).get(var);
  }

  /// The player's instance's frame, in this one's.
  Pose player_frame() const;
  vec3 player_feet() const { return player_frame().to_outer(state().player.feet); }

  /// The level's own, or its hallway's.
  const Atmosphere& atmosphere() const;

  /// The thing that has the player's attention, if any. It is in the player's instance.
  const Thing* engaged_thing() const;

  /// Whether the player's eye has a clear line to a point of one of this instance's things.
  bool eye_reaches(const Thing& thing, vec3 point) const;

  /// The ending that has been reached, if any.
  const Ending* ending() const;

  /// What each gate of the level means to the player, a chaser or a guard.
  Walker walker(Who who) const;

 private:
  const Store& store(bool global) const {
    return global ? state().globals : state()[instance_].store;
  }

  const Game* game_;
  World* world_;
  const State* state_;
  InstanceId instance_;
};

/// A view through which the rules change the state and yield events.
class Play : public View {
 public:
  Play(const Game& game, World& world, State& state, Events& events, InstanceId instance)
      : View(game, world, state, instance), state_(&state), events_(&events) {}

  Play(const Game& game, World& world, State& state, Events& events)
      : Play(game, world, state, events, state.player.instance) {}

  Play in(InstanceId other) const { return {game(), world(), *state_, *events_, other}; }
  Play with_player() const { return in(state_->player.instance); }

  State& state() const { return *state_; }
  Events& events() const { return *events_; }

  void set(ProgressVar var, int value) const { store(var.global).progress[var.index] = value; }
  void set(ProgressVar var, bool value) const { set(var, value ? 1 : 0); }

  template <class T>
  void set(MotionVar<T> var, const T& value) const {
    store(var.global).set(var, value);
  }

  /// Queues an intent, to be applied when the tick's motion is over.
  void intend(Intent::Verb verb, ThingId thing = {}, std::size_t index = 0) const {
    events_->intents.push_back({verb, instance(), thing, index});
  }

  /// Tells the steps that are listening in this instance. True if any was, for this.
  bool raise(const EventKind& kind, ThingId thing = {}) const;

  /// Does nothing for a cue without a sound or a noise.
  void sound(Cue cue) const;

 private:
  Store& store(bool global) const { return global ? state_->globals : (*state_)[instance()].store; }

  State* state_;
  Events* events_;
};

}  // namespace creak
