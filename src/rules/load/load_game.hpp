#pragma once

#include "rules/game.hpp"
#include "rules/vocabulary.hpp"

namespace creak {

/// Reads a game folder, with the kit behind it. Gives null if it finds any problem, having looked
/// for all of them.
std::unique_ptr<const Game> load_game(const Path& folder, const Path& kit,
                                      const Vocabulary& vocabulary, Problems& problems);

/// The fields of game.yaml and of a level file, for the reference manual.
void add_game_fields(Fields& fields);
void add_level_fields(Fields& fields);

}  // namespace creak
