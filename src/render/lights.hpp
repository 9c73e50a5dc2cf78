#pragma once

#include <span>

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
  std::size_t stage = 0;
  Light local;        ///< In its own stage's frame, which a change of segment leaves as it was.
  glm::mat3 axes{1};  ///< Right, up and back.
  float spread = 1;   ///< The tangent of half a face's angle.
  std::vector<ShadowFace> faces;
  std::vector<std::size_t> own_cells;
  vec4 tile{};  ///< Its first face in the shadow atlas: a corner and a size, as shares of it.

  bool shines_into(std::size_t cell) const;

  /// How its room throws its light onto a thing: 1 from all sides, -1 only where it shines, as
  /// with a door, and 0 not at all.
  float bounce_on(const Drawn& drawn) const;
  bool reaches(const Drawn& drawn) const;
};

struct Lights {
  std::vector<ActiveLight> shining;  ///< On something visible, those that matter most first.
  std::vector<ActiveLight> waiting;  ///< Near, but behind a door or a corner.
};

Lights find_lights(const Scene& scene, const DrawList& list, std::span<const Drawn* const> visible);

}  // namespace creak
