#pragma once

#include "rules/memory.hpp"
#include "rules/play.hpp"

namespace creak {

/// A game at its first moment, with its `start` steps begun.
State start_game(const Game& game, World& world, Events& events, std::uint64_t seed,
                 const Memory& memory = {});

/// Advances a state by one tick. `events` is replaced by what the tick yields.
void step(const Game& game, World& world, State& state, const Input& input, Events& events);

/// Makes an intent's change to progress, and lets the story answer.
void apply(const Play& play, const Intent& intent);

/// Runs every action that has started, and every step that then becomes due, to its end without
/// ticking. Steps that wait on a timer go on waiting.
void settle(const Play& play);

/// A game being played: all that `step` needs, in one place.
struct Session {
  explicit Session(const Game& played, std::uint64_t seed = 0)
      : game(played), world(played), state(start_game(game, world, events, seed)) {}

  void tick(const Input& input = {}) { step(game, world, state, input, events); }

  /// Starts a new run.
  void restart(std::uint64_t seed, const Memory& memory = {}) {
    events.clear();
    state = start_game(game, world, events, seed, memory);
  }

  /// Goes on from another state of the same game.
  void restore(State other) {
    state = std::move(other);
    events.clear();
    world.sync(state);
  }

  View view() { return {game, world, state}; }
  Play play() { return {game, world, state, events}; }

  const Game& game;
  World world;
  Events events;
  State state;
};

}  // namespace creak
