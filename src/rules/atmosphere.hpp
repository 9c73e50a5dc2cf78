#pragma once

#include "assets/sound.hpp"
#include "core/codecs.hpp"
#include "rules/hallway/haunting.hpp"

namespace creak {

/// It casts shadows outdoors, and a shaft through each window that faces it.
struct Moon {
  Facing bearing{140};
  float height_deg = 35;
  Colour colour{};
  float brightness = 0.1F;
  float indoors = 0.45F;

  vec3 toward() const { return direction_of(bearing.degrees, height_deg); }
  void declare(Fields& fields);
};

struct Sky {
  Colour zenith{};
  Colour horizon{};
  Colour light{};
  float clouds = 0.5F;
  float stars = 0;
  std::optional<Moon> moon;

  void declare(Fields& fields);
};

/// How light becomes a picture. It has no bearing on the light level.
struct Grade {
  float exposure = 1;
  float contrast = 1;
  float saturation = 1;
  Colour shadows{};
  Colour highlights{};
  float bloom = 1;
  float vignette = 1;
  float grain = 1;

  void declare(Fields& fields);
};

/// A level's light, air and background sound.
struct Atmosphere {
  const Sky* sky = nullptr;
  Colour ambient{};
  Colour fog{};
  float fog_per_m = 0.025F;
  float haze = 1;
  float dust = 1;
  float rain = 0;
  std::optional<Moon> own_moon;
  std::optional<Grade> grade;
  const Sound* ambience = nullptr;
  float ambience_volume = 1;
  std::optional<RandomSounds> random_sounds;
  std::optional<GhostSteps> ghost_steps;

  /// Its own, or its sky's.
  const std::optional<Moon>& moon() const { return own_moon ? own_moon : sky->moon; }
  void declare(Fields& fields);
};

}  // namespace creak
