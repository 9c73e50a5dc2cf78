#pragma once

#include "rules/load/game_reader.hpp"

namespace creak {

enum class Acoustic { stone, wood, curtain };
constexpr auto words_of(Acoustic /*any*/) { return words("stone", "wood", "curtain"); }

struct MaterialRecord {
  Name texture;
  float size_m = 2;
  Colour tint;
  float glow = 0;
  bool see_through = false;
  float mottle = 1;
  float roughness = 1;
  float metallic = 0;
  Acoustic acoustic = Acoustic::wood;
  const Sound* footsteps = nullptr;
  float loudness = 1;

  void declare(Fields& fields);
};

Material read_material(const Node& entry, Library& library, Reader& reader);

}  // namespace creak
