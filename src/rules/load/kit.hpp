#pragma once

#include "rules/load/game_reader.hpp"

namespace creak {

/// The sections that game.yaml shares with the kit's own files.
struct KitFile {
  Section materials;
  Section styles;
  Section skies;
  Section tiers;
  Section profiles;

  void declare(Fields& fields);
};

/// The sections of all the kit's files, as one map.
std::optional<Node> read_kit_files(const Path& folder, Problems& problems);

/// An entry in an earlier file hides one of the same name in a later file.
void read_kit(std::initializer_list<const KitFile*> files, Game& game, Reader& reader);

}  // namespace creak
