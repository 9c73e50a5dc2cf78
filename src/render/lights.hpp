#pragma once

#include "render/draw_list.hpp"

namespace creak {

/// A view from a light: one side of its cube, or its whole cone.
struct ShadowFace {
  mat4 view_projection{1};
  std::vector<Window> windows;
};

/// A light that bears on the picture, in the frame of the player's instance.
struct ActiveLight {
  static constexpr float near_m = 0.04F;

  SceneKey key;
  Light light;
  bool is_held = false;
  glm::mat3 axes{1};  ///< Right, up and forward of a light with one face.
  float spread = 1;   ///< The tangent of half a face's angle.
  std::vector<ShadowFace> faces;
  std::vector<std::size_t> own_cells;
  vec4 tile{};  ///< Its first face in the shadow atlas: a corner and a size, as shares of it.

  bool shines_into(std::size_t cell) const;

  /// Whether its light bounces round the thing: it is in the same cell, or in the player's hand.
  bool surrounds(const Drawn& drawn) const;
  bool reaches(const Drawn& drawn) const;
};

/// The lights that reach something visible, those that matter most first.
std::vector<ActiveLight> find_lights(const Scene& scene, const DrawList& list,
                                     std::span<const Drawn* const> visible);

}  // namespace creak
