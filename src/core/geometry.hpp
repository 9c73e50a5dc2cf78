#pragma once

#include <array>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <limits>
#include <optional>

// Metres. +Y is up, north is -Z, east is +X. A facing is degrees clockwise from north.
namespace creak {

using glm::mat4;
using glm::quat;
using glm::vec2;
using glm::vec3;
using glm::vec4;

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr vec3 up{0, 1, 0};

inline vec2 plan(vec3 point) { return {point.x, point.z}; }
inline vec3 raised(vec2 point, float y) { return {point.x, y, point.y}; }
inline vec3 transformed(const mat4& matrix, vec3 point) { return matrix * vec4(point, 1); }

vec3 direction_of(float facing_deg, float pitch_deg = 0);
float facing_of(vec3 direction);
float pitch_of(vec3 direction);
quat rotation_of(float facing_deg, float pitch_deg);

/// The shortest turn from one facing to another, in -180..180.
float turn_between(float from_deg, float to_deg);

/// Moves a value toward a target by at most `step`, landing on it exactly.
float approach(float value, float target, float step);
vec2 approach(vec2 value, vec2 target, float step);

/// An upright frame: a position and a facing. Its own -Z points forward.
struct Pose {
  vec3 position{};
  float facing_deg = 0;

  vec3 turn(vec3 direction) const;
  vec3 to_outer(vec3 point) const { return position + turn(point); }
  vec3 to_inner(vec3 point) const { return Pose{{}, -facing_deg}.turn(point - position); }
  Pose inverse() const { return {to_inner({}), -facing_deg}; }
  Pose about_face() const { return {position, facing_deg + 180}; }
  mat4 matrix() const;

  Pose operator*(const Pose& inner) const {
    return {to_outer(inner.position), facing_deg + inner.facing_deg};
  }
  bool operator==(const Pose&) const = default;
};

struct Ray {
  vec3 origin{};
  vec3 direction{};  ///< Unit length.
  float length_m = 0;

  static Ray between(vec3 from, vec3 to);
  vec3 at(float distance_m) const { return origin + direction * distance_m; }
  Ray seen_from(const Pose& frame) const;

  /// How far the ray passes from a point.
  float distance_to(vec3 point) const;
};

using Triangle = std::array<vec3, 3>;

/// A box along the axes. The default one is empty.
struct Bounds {
  vec3 min{infinity};
  vec3 max{-infinity};

  static Bounds spanning(vec3 a, vec3 b) { return {glm::min(a, b), glm::max(a, b)}; }
  static Bounds around(const Triangle& t) { return spanning(t[0], t[1]).merged(t[2]); }
  bool empty() const { return min.x > max.x; }
  vec3 centre() const { return (min + max) / 2.0F; }
  vec3 size() const { return max - min; }
  Bounds grown(vec3 margin) const { return {min - margin, max + margin}; }
  Bounds grown(float margin) const { return grown(vec3(margin)); }
  Bounds merged(const Bounds& other) const {
    return {glm::min(min, other.min), glm::max(max, other.max)};
  }
  Bounds merged(vec3 point) const { return merged({point, point}); }
  Bounds transformed(const mat4& matrix) const;
  std::array<vec3, 8> corners() const;

  bool contains(vec3 point) const { return overlaps({point, point}); }
  bool overlaps(const Bounds& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.z <= other.max.z &&
           other.min.z <= max.z && min.y <= other.max.y && other.min.y <= max.y;
  }
  float distance_to(vec3 point) const { return glm::distance(point, glm::clamp(point, min, max)); }

  /// How far along the ray it enters: 0 if it starts inside.
  std::optional<float> entry(const Ray& ray) const;
};

/// A box turned about the vertical.
struct Box {
  Pose pose;
  Bounds local;

  vec3 centre() const { return pose.to_outer(local.centre()); }
  Bounds bounds() const { return local.transformed(pose.matrix()); }
  bool contains(vec3 point) const { return local.contains(pose.to_inner(point)); }
  std::optional<float> entry(const Ray& ray) const { return local.entry(ray.seen_from(pose)); }

  /// A quick and conservative test: false means that no part is within `reach_m` of the point.
  bool near(vec3 point, float reach_m) const;
  std::array<Triangle, 12> triangles() const;
};

/// The faces of a box as indices into `Bounds::corners`, anticlockwise from outside.
inline constexpr std::array<std::array<std::size_t, 4>, 6> box_faces{
    {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};

/// The unit normal, or zero for a triangle with no area.
vec3 normal_of(const Triangle& triangle);

}  // namespace creak
