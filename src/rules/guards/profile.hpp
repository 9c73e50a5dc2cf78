#pragma once

#include "rules/figure.hpp"
#include "rules/guards/mind.hpp"
#include "rules/guards/vision.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/things/lamp.hpp"

namespace creak {

struct Bark {
  std::string text;
  const Sound* clip = nullptr;

  void declare(Fields& fields);
};

struct Barks {
  std::array<std::vector<Bark>, 7> by_occasion;

  void declare(Fields& fields);
  const std::vector<Bark>& of(Occasion occasion) const {
    return by_occasion[static_cast<std::size_t>(occasion) % by_occasion.size()];
  }
};

/// The suspicion that a noise of each kind raises at full strength.
struct NoiseWeights {
  std::array<float, 6> by_noise{0.7F, 0.45F, 1.8F, 1.5F, 10, 4};

  void declare(Fields& fields);
  float of(Noise noise) const { return by_noise[static_cast<std::size_t>(noise)]; }
};

/// A kind of guard: every threshold of his senses and his conduct.
struct Profile {
  const Model* model = nullptr;
  Vision vision;
  float touch_m = 0.7F;
  NoiseWeights weights;

  float suspicious_at = 0.25F;
  float search_at = 0.6F;
  float decay_per_s = 0.04F;
  float memory_s = 2;

  float walk_speed = 1.2F;
  float search_speed = 1.6F;
  float run_speed = 4.2F;
  float turn_speed = 300;
  float search_m = 7;
  float thoroughness = 0.4F;
  float shout_m = 22;
  float reach_m = 1.2F;
  float blow_s = 1;

  std::optional<Lamp> lantern;
  const Sound* footsteps = nullptr;
  const Sound* swing = nullptr;
  const Sound* fall = nullptr;
  Barks barks;

  Figure figure;
  vec3 lantern_place{};  ///< From his feet, as he faces.

  void declare(Fields& fields);
};

}  // namespace creak
