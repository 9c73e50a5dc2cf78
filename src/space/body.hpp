#pragma once

#include "space/space.hpp"

namespace creak {

/// The size of whoever walks. Only the part above `step_m` collides, as an upright cylinder.
struct Body {
  static constexpr float radius_m = 0.32F;
  static constexpr float step_m = 0.35F;
  static constexpr float standing_m = 1.75F;
  static constexpr float crouching_m = 1.1F;
  static constexpr float steepest_deg = 46;

  /// The farthest that one call of `Surroundings::resolve` may be from where the body last fitted.
  /// Being less than the radius, it never carries the body's centre across a surface.
  static constexpr float longest_move_m = 0.14F;
};

/// The triangles round one point, gathered once for all of a tick's questions about a body there.
/// A body is only ever pushed level, away from its nearest point of contact, so it slides round
/// corners and over seams without catching.
class Surroundings {
 public:
  void gather(const Space& space, vec3 feet);

  /// From fixed obstacles alone: for checks on a level that is being built.
  void gather(const Tracer& tracer, vec3 feet);

  /// The nearest place at which a body fits, if there is one close by.
  std::optional<vec3> resolve(vec3 feet, float height_m) const;

  bool fits(vec3 feet, float height_m) const;

  /// The height of the highest footing from a step above the feet to `drop_m` below them.
  std::optional<float> ground(vec3 feet, float drop_m) const;

  struct Wall {
    float distance_m = 0;
    vec2 normal{};
  };

  /// The first upright surface that a ray meets.
  std::optional<Wall> wall_along(const Ray& ray) const;

 private:
  /// The shortest level move that frees the body from whatever it is deepest in.
  vec2 deepest_push(vec3 feet, float height_m) const;

  std::vector<Triangle> triangles_;
};

}  // namespace creak
