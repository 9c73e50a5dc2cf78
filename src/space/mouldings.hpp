#pragma once

#include "space/masonry.hpp"
#include "space/model_builder.hpp"

// Profiles drawn along lines: round an outline on a wall, or level along the walls of a room.
namespace creak {

/// Points in a plane: an outline on a wall, or the profile of a moulding.
using Outline = std::vector<vec2>;

Outline scaled(std::span<const vec2> points, vec2 factor, vec2 shift = {});

/// An upright plane, with x to the right and y up as seen from before it.
struct Facade {
  vec3 origin{};
  vec3 out{};

  vec3 right() const { return glm::cross(up, out); }
  vec3 at(vec2 point, float proud_m = 0) const {
    return origin + right() * point.x + up * point.y + out * proud_m;
  }
  Facade advanced(float proud_m) const { return {at({}, proud_m), out}; }

  /// The space from the plane to `proud_m` before a rectangle on it.
  Bounds bounds(vec2 from, vec2 to, float proud_m) const {
    return Bounds::spanning(at(from), at(to, proud_m));
  }
};

/// Draws a profile round an outline, with mitred corners. The outline runs clockwise, and is closed
/// if it ends where it starts. The profile is (outward, proud), from its inner edge.
void add_moulding(const Facade& facade, std::span<const vec2> outline,
                  std::span<const vec2> profile, const Material& material, ModelBuilder& model);

/// Fills a convex outline.
void add_infill(const Facade& facade, std::span<const vec2> outline, const Material& material,
                ModelBuilder& model);

/// An unbroken, level stretch of wall, which runs to the right from its facade's origin.
struct Run {
  Facade facade;
  float length_m = 0;

  vec3 end() const { return facade.at({length_m, 0}); }
};

/// Where some faces cross a height.
std::vector<Run> runs_at(std::span<const Face> faces, float y);

/// What is left of some runs where a profile drawn along them would touch none of `obstructions`.
std::vector<Run> clear_of(std::vector<Run> runs, std::span<const vec2> profile,
                          std::span<const Bounds> obstructions);

/// Draws a profile along runs, mitred where they meet and stopped where they do not. The profile is
/// (proud, up), from the bottom.
void add_course(std::span<const Run> runs, std::span<const vec2> profile, const Material& material,
                ModelBuilder& model);

}  // namespace creak
