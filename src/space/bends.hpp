#pragma once

#include <vector>

#include "space/space.hpp"

namespace creak {

/// A point in the air beside a jutting edge, at which a sound may turn.
struct Bend {
  vec3 position{};
  vec3 along{};  ///< The edge's direction.
};

/// Finds bends from triangles alone, so they need not be joined, closed or in any order. `bare`
/// lacks whatever may vanish, so that no such thing hides the edges of what it lies against.
std::vector<Bend> find_bends(const std::vector<Fixture>& fixtures, const Tracer& tracer,
                             const Fittings& bare);

}  // namespace creak
