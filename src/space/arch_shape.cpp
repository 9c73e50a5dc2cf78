#include "space/arch_shape.hpp"

#include <algorithm>
#include <cmath>

namespace creak {
namespace {

/// The arcs of an arch whose half width is 1. A low arch is a taller one, flattened, so that it
/// keeps its point.
struct Arcs {
  float rise;
  float radius;
};

Arcs arcs_of(const ArchShape& shape) {
  constexpr float bluntest = 1.4F;
  const float rise =
      shape.arches == Arches::round ? 1 : std::max(shape.rise_m / shape.half_m, bluntest);
  return {rise, (1 + rise * rise) / 2};
}

}  // namespace

ArchShape ArchShape::of(const OpeningPlan& opening) {
  const float spring_m = opening.height_m - (opening.is_door ? 0 : opening.rise_m);
  return {opening.arches, opening.width_m / 2, spring_m, opening.rise_m};
}

float ArchShape::natural_rise_m(Arches arches, float width_m) {
  constexpr std::array rise_per_width{0.0F, 0.8F, 0.5F};
  return width_m * rise_per_width.at(static_cast<std::size_t>(arches));
}

Outline ArchShape::curve(int steps) const {
  if (rise_m == 0) return {{-half_m, spring_m}, {half_m, spring_m}};
  const auto [rise, radius] = arcs_of(*this);
  const auto angles = divide(0, std::asin(rise / radius), steps);
  Outline points;
  for (const float angle : std::span(angles).first(angles.size() - 1)) {
    points.emplace_back(half_m * (radius - 1 - radius * std::cos(angle)),
                        spring_m + rise_m * radius * std::sin(angle) / rise);
  }
  const Outline mirrored = scaled(points, {-1, 1});
  points.emplace_back(0, apex_m());
  points.insert(points.end(), mirrored.rbegin(), mirrored.rend());
  return points;
}

Outline ArchShape::outline(int steps) const {
  Outline points = curve(steps);
  if (spring_m <= 0) return points;
  points.emplace(points.begin(), -half_m, 0);
  points.emplace_back(half_m, 0);
  return points;
}

float ArchShape::height_at(float x_m) const {
  const auto [rise, radius] = arcs_of(*this);
  const float from_centre = std::abs(x_m) / half_m + radius - 1;
  const float squared = std::max(radius * radius - from_centre * from_centre, 0.0F);
  return spring_m + rise_m * std::sqrt(squared) / rise;
}

std::array<Facade, 2> sides_of(const OpeningPlan& opening) {
  const vec3 through = glm::round(direction_of(opening.pose.facing_deg));
  return {{{opening.pose.position, through}, {opening.pose.position, -through}}};
}

}  // namespace creak
