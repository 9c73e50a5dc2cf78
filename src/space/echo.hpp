#pragma once

#include "space/space.hpp"

namespace creak {

/// How a place rings.
struct Echo {
  float decay_s = 0.5F;  ///< To a thousandth of the amplitude.
  float span_m = 3;      ///< How far a sound goes between reflections.
  float enclosure = 1;   ///< The share of directions that end at a surface, not the sky.
};

/// From the size and the materials of whatever is round a point, by Eyring's formula.
Echo echo_at(const Space& space, vec3 point);

}  // namespace creak
