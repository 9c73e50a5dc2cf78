#include "rules/memory.hpp"

namespace creak {

Memory memory_after(const Game& game, const State& state) {
  Memory memory;
  if (state.globals.progress[game.ending.index] == 0) return memory;
  for (const Flag* flag : game.remembered) {
    memory[folded(flag->name)] = state.globals.progress[flag->var.index] != 0;
  }
  return memory;
}

void recall(const Game& game, const Memory& memory, State& state) {
  for (const Flag* flag : game.remembered) {
    const auto kept = memory.find(folded(flag->name));
    if (kept != memory.end()) state.globals.progress[flag->var.index] = kept->second ? 1 : 0;
  }
}

}  // namespace creak
