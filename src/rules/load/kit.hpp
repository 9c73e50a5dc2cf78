#pragma once

#include "rules/load/game_reader.hpp"

namespace creak {

/// The sections that game.yaml shares with the kit's own file.
struct KitFile {
  Section materials;
  Section styles;
  Section skies;

  void declare(Fields& fields);
};

enum class Acoustic { stone, wood, curtain };
constexpr auto words_of(Acoustic /*any*/) { return words("stone", "wood", "curtain"); }

struct MaterialRecord {
  Name texture;
  float size_m = 2;
  Colour tint;
  float glow = 0;
  float roughness = 1;
  float metallic = 0;
  Acoustic acoustic = Acoustic::wood;
  const Sound* footsteps = nullptr;

  void declare(Fields& fields);
};

/// An entry in an earlier file hides one of the same name in a later file.
void read_kit(std::initializer_list<const KitFile*> files, Game& game, Reader& reader);

}  // namespace creak
