#pragma once

#include "rules/story/action.hpp"

namespace creak {

/// What the player may do just now.
struct Controls {
  bool movement = true;
  bool looking = true;
  bool hands = true;
};

Controls controls_of(const State& state);

/// Notes that a holder has finished, so that anyone may lift its lock.
void abandon_controls(State& state, std::uint64_t holder);

/// An action that takes or gives back all the controls for its own script alone, whatever the
/// sequence around it holds.
std::unique_ptr<Action> make_hold(bool holds);

}  // namespace creak
