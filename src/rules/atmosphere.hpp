#pragma once

#include "assets/sound.hpp"
#include "core/codecs.hpp"
#include "rules/hallway/haunting.hpp"

namespace creak {

struct Sky {
  Colour zenith{};
  Colour horizon{};
  Colour light{};

  void declare(Fields& fields);
};

/// A level's light, air and background sound.
struct Atmosphere {
  const Sky* sky = nullptr;
  Colour ambient{};
  Colour fog{};
  float fog_per_m = 0.025F;
  const Sound* ambience = nullptr;
  float ambience_volume = 1;
  std::optional<RandomSounds> random_sounds;
  std::optional<GhostSteps> ghost_steps;

  void declare(Fields& fields);
};

}  // namespace creak
