#pragma once

#include <map>

#include "rules/scene.hpp"

namespace creak {

/// Keeps each light under three flashes a second, where a flash is a marked rise and fall in its
/// brightness. A light may turn back only so often, and until then it holds.
class FlashLimiter {
 public:
  /// Limits the scene's lights, and the glow of the models that they come from.
  void apply(Scene& scene);

 private:
  struct Track {
    float shown = 0;
    float turned_at_s = -infinity;
    float direction = 0;
    float seen_at_s = 0;
    Light light;
  };

  void apply(Stage& stage, float time_s);
  static float follow(Track& track, float wanted, float time_s);

  std::map<SceneKey, Track> tracks_;
};

}  // namespace creak
