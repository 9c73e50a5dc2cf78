#pragma once

#include "rules/play.hpp"

namespace creak {

/// How a sound gets to the player's ears.
struct Hearing {
  vec3 apparent{};  ///< Where it seems to be, in the frame of the player's instance.
  float distance_m = 0;
  float share = 1;  ///< What the obstacles on the way leave of it.
};

/// For a sound in the view's instance. From another instance it comes by way of their doorway.
Hearing hear(const View& view, vec3 position, ThingId source);

}  // namespace creak
