#pragma once

#include "rules/game.hpp"

namespace creak {

/// A state as JSON. Variables, levels, steps and scripts are named rather than numbered, and
/// reading it back into the same game gives exactly the same state.
std::string write_snapshot(const Game& game, const State& state);

/// What the game no longer has is dropped, and what it has gained starts fresh. Throws `Fault`.
State read_snapshot(const Game& game, std::string_view text);

/// Sixteen hexadecimal digits that stand for the whole of a state.
std::string hash_of(const Game& game, const State& state);

}  // namespace creak
