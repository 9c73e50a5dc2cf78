#pragma once

#include <map>

#include "rules/game.hpp"

namespace creak {

/// The flags that one run leaves to the next, by name. It is an input to a run, like its seed.
using Memory = std::map<std::string, bool>;

/// What a run leaves as it stops. Only a finished one leaves anything: to quit is to forget.
Memory memory_after(const Game& game, const State& state);

void recall(const Game& game, const Memory& memory, State& state);

}  // namespace creak
