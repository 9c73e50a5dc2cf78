#pragma once

#include <vector>

#include "space/space.hpp"

namespace creak {

/// A point in the air beside a jutting edge, at which a sound may turn.
struct Bend {
  vec3 position{};
  vec3 along{};  ///< The edge's direction.
};

/// Finds bends from triangles alone, so they need not be joined, closed or in any order. It looks
/// along the edges of obstacles, which have no ornament. `bare` lacks whatever may vanish, so that
/// no such thing hides the edges of what it lies against.
std::vector<Bend> find_bends(const Scenery& structure, const Tracer& tracer, const Fittings& bare);

}  // namespace creak
