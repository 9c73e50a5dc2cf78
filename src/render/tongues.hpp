#pragma once

#include <vector>

#include "assets/model.hpp"

namespace creak {

/// One flame of a model, in the frame of a node.
struct Tongue {
  std::size_t node = 0;
  vec3 foot{};
  float height_m = 0;
  float width_m = 0;
};

/// The separate parts of a mesh of flame. There are none unless each is tall and comes to a point,
/// so a bulb of the same material is left as it is.
std::vector<Tongue> tongues_of(const Mesh& mesh);

}  // namespace creak
