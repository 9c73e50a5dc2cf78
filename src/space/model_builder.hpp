#pragma once

#include <map>
#include <span>

#include "assets/model.hpp"

namespace creak {

/// Builds a model from flat faces. Textures are projected along the axes, in metres.
class ModelBuilder {
 public:
  /// A convex polygon, anticlockwise from its front. Textures count height from `datum_y`.
  void polygon(std::span<const vec3> points, const Material& material, float datum_y = 0);

  void box(const Box& box, const Material& material);

  /// Draws a cross-section along a line. Its points are (out, up), clockwise, and `out` is level
  /// and square to the line. The section must be wholly visible from its first point.
  void extrude(std::span<const vec2> section, vec3 from, vec3 to, vec3 out,
               const Material& material);

  bool empty() const { return model_.meshes.empty(); }
  Model finish() && { return std::move(model_); }

 private:
  Model model_;
  std::map<const Material*, std::size_t> meshes_;
};

}  // namespace creak
