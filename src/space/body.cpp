#include "space/body.hpp"

#include <algorithm>
#include <cmath>

namespace creak {
namespace {

constexpr float foot_radius_m = 0.16F;
constexpr float slack_m = 1e-3F;

Bounds reach_from(vec3 feet) {
  constexpr float reach_m = Body::radius_m + 2 * Body::longest_move_m;
  return {feet - vec3(reach_m, 2 * Body::step_m, reach_m),
          feet + vec3(reach_m, Body::standing_m + Body::step_m, reach_m)};
}

/// A triangle cut by two level planes.
struct Slice {
  std::array<vec3, 5> points{};
  std::size_t size = 0;

  /// The part on which `side * y` is at least `side * level`.
  Slice cut(float level, float side) const {
    Slice kept;
    for (std::size_t i = 0; i < size; ++i) {
      const vec3 from = points[i];
      const vec3 to = points[i + 1 == size ? 0 : i + 1];
      const bool keeps_from = side * (from.y - level) >= 0;
      if (keeps_from) kept.points[kept.size++] = from;
      if (keeps_from != (side * (to.y - level) >= 0)) {
        kept.points[kept.size++] = glm::mix(from, to, (level - from.y) / (to.y - from.y));
      }
    }
    return kept;
  }
};

Slice slice(const Triangle& triangle, float bottom, float top) {
  const auto [lowest, highest] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
  if (highest < bottom || lowest > top) return {};
  return Slice{{triangle[0], triangle[1], triangle[2]}, 3}.cut(bottom, 1).cut(top, -1);
}

/// The point of a slice that is nearest to `target` as seen from above.
vec2 nearest_in_plan(const Slice& slice, vec2 target) {
  vec2 nearest{};
  float least = infinity;
  int turns_left = 0;
  int turns_right = 0;
  for (std::size_t i = 0; i < slice.size; ++i) {
    const vec2 from = plan(slice.points[i]);
    const vec2 edge = plan(slice.points[i + 1 == slice.size ? 0 : i + 1]) - from;
    const vec2 offset = target - from;
    const float length_squared = glm::dot(edge, edge);
    const float share = length_squared > 0 ? glm::dot(offset, edge) / length_squared : 0;
    const vec2 point = from + edge * std::clamp(share, 0.0F, 1.0F);
    if (const float gap = glm::dot(target - point, target - point); gap < least) {
      least = gap;
      nearest = point;
    }
    const float turn = edge.x * offset.y - edge.y * offset.x;
    turns_left += turn > 1e-6F ? 1 : 0;
    turns_right += turn < -1e-6F ? 1 : 0;
  }
  const bool inside = std::min(turns_left, turns_right) == 0 && turns_left + turns_right >= 3;
  return inside ? target : nearest;
}

}  // namespace

void Surroundings::gather(const Space& space, vec3 feet) {
  // No move gets a body this deep into a panel. One that appears on top of it can be walked out of.
  constexpr float engulfed_m = Body::radius_m - Body::longest_move_m - 0.02F;
  space.gather(reach_from(feet), engulfed_m, triangles_);
}

void Surroundings::gather(const Tracer& tracer, vec3 feet) {
  triangles_.clear();
  tracer.gather(reach_from(feet), triangles_);
}

vec2 Surroundings::deepest_push(vec3 feet, float height_m) const {
  vec2 away{};
  float least = Body::radius_m - slack_m;
  bool touches = false;
  for (const Triangle& triangle : triangles_) {
    const Slice part = slice(triangle, feet.y + Body::step_m + slack_m, feet.y + height_m);
    if (part.size == 0) continue;
    const vec2 offset = plan(feet) - nearest_in_plan(part, plan(feet));
    if (const float distance = glm::length(offset); distance < least) {
      least = distance;
      away = offset;
      touches = true;
    }
  }
  if (!touches) return {};
  return least > 0 ? away * (Body::radius_m / least - 1) : vec2(Body::radius_m, 0);
}

std::optional<vec3> Surroundings::resolve(vec3 feet, float height_m) const {
  constexpr int most_pushes = 8;
  constexpr float farthest_m = Body::radius_m - Body::longest_move_m;
  vec3 moved = feet;
  for (int i = 0; i < most_pushes; ++i) {
    const vec2 push = deepest_push(moved, height_m);
    if (push == vec2(0)) return moved;
    moved += raised(push, 0);
    if (glm::distance(moved, feet) > farthest_m) break;
  }
  return std::nullopt;
}

bool Surroundings::fits(vec3 feet, float height_m) const {
  return deepest_push(feet, height_m) == vec2(0);
}

std::optional<Surroundings::Wall> Surroundings::wall_along(const Ray& ray) const {
  constexpr float most_lean = 0.2F;
  constexpr float seam_m = 1e-3F;
  std::optional<Wall> nearest;
  for (const Triangle& triangle : triangles_) {
    const vec3 normal = normal_of(triangle);
    const float closing = -glm::dot(normal, ray.direction);
    if (closing <= 0 || std::abs(normal.y) > most_lean) continue;
    const float distance_m = glm::dot(normal, ray.origin - triangle[0]) / closing;
    if (distance_m < 0 || distance_m > (nearest ? nearest->distance_m : ray.length_m)) continue;
    const auto is_within = [&](std::size_t corner) {
      const vec3 edge = glm::normalize(triangle[(corner + 1) % 3] - triangle[corner]);
      return glm::dot(glm::cross(normal, edge), ray.at(distance_m) - triangle[corner]) > -seam_m;
    };
    if (is_within(0) && is_within(1) && is_within(2)) {
      nearest = {distance_m, glm::normalize(plan(normal))};
    }
  }
  return nearest;
}

std::optional<float> Surroundings::ground(vec3 feet, float drop_m) const {
  static const float least_upright = std::cos(glm::radians(Body::steepest_deg));
  std::optional<float> highest;
  for (const Triangle& triangle : triangles_) {
    const vec3 normal = normal_of(triangle);
    if (normal.y < least_upright) continue;
    const Slice part = slice(triangle, feet.y - drop_m, feet.y + Body::step_m + slack_m);
    if (part.size == 0) continue;
    const vec2 point = nearest_in_plan(part, plan(feet));
    if (glm::distance(point, plan(feet)) > foot_radius_m) continue;
    const float y = triangle[0].y - glm::dot(plan(normal), point - plan(triangle[0])) / normal.y;
    highest = std::max(highest.value_or(y), y);
  }
  return highest;
}

}  // namespace creak
