#include "space/tracery.hpp"

#include <algorithm>
#include <cmath>

namespace creak {
namespace {

constexpr std::array<vec2, 3> bar_profile{{{-1, 0}, {0, 1.5F}, {1, 0}}};

vec2 spoke(float angle_deg) {
  return {std::sin(glm::radians(angle_deg)), std::cos(glm::radians(angle_deg))};
}

/// Angles are clockwise from the top.
Outline arc(vec2 centre, float radius_m, float from_deg, float to_deg, int steps) {
  Outline points;
  for (const float angle_deg : divide(from_deg, to_deg, steps)) {
    points.push_back(centre + spoke(std::fmod(angle_deg, 360.0F)) * radius_m);
  }
  return points;
}

void add_bar(const Facade& facade, const Outline& line, float bar_m, const Material& material,
             ModelBuilder& model) {
  add_moulding(facade, line, scaled(bar_profile, vec2(bar_m)), material, model);
}

float distance_from(vec2 point, const Outline& line) {
  float nearest_m = infinity;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Ray edge = Ray::between(vec3(line[i - 1], 0), vec3(line[i], 0));
    nearest_m = std::min(nearest_m, edge.distance_to(vec3(point, 0)));
  }
  return nearest_m;
}

/// The height of the circle that touches an arch from within, and rests on the two lights below.
float eye_height_m(const ArchShape& shape, const Outline& light) {
  constexpr int halvings = 12;
  const Outline head = shape.outline();
  float low_m = light.front().y;
  float high_m = shape.apex_m();
  for (int i = 0; i < halvings; ++i) {
    const vec2 centre(0, (low_m + high_m) / 2);
    (distance_from(centre, light) < distance_from(centre, head) ? low_m : high_m) = centre.y;
  }
  return low_m;
}

/// An arch is halved until its lights are narrow.
int lights_in(const ArchShape& shape) {
  constexpr float widest_lancet_m = 0.9F;
  constexpr float widest_light_m = 1.25F;
  constexpr int most = 8;
  const float width_m = 2 * shape.half_m;
  if (width_m <= widest_lancet_m || shape.rise_m == 0) return 1;
  int lights = 2;
  while (lights < most && width_m > widest_light_m * static_cast<float>(lights)) lights *= 2;
  return lights;
}

/// Parts an arch into two smaller ones and an eye, and so on until there are enough lights.
void part_lights(const Facade& facade, const ArchShape& shape, float bar_m, int lights,
                 const Material& material, ModelBuilder& model) {
  if (lights == 1) return;
  constexpr float drop_per_half = 0.3F;
  constexpr float finer = 0.7F;
  const int steps = lights > 2 ? 5 : 3;
  const float drop_m = std::min(shape.half_m * drop_per_half, shape.spring_m / 2);
  const ArchShape light{shape.arches, shape.half_m / 2, shape.spring_m - drop_m, shape.rise_m / 2};
  add_bar(facade, {{0, 0}, {0, light.spring_m}}, bar_m, material, model);
  for (const float hand : {-1.0F, 1.0F}) {
    const Facade half{facade.at({hand * light.half_m, 0}), facade.out};

    add_bar(half, light.curve(steps), bar_m, material, model);
    part_lights(half, light, bar_m * finer, lights / 2, material, model);
  }
  const Outline beneath = scaled(light.curve(steps), vec2(1), {light.half_m, 0});
  const vec2 eye(0, eye_height_m(shape, beneath));
  add_foiled_circle(facade, eye, distance_from(eye, beneath), bar_m, material, model);
}

}  // namespace

void add_tracery(const Facade& facade, const ArchShape& shape, const Material& material,
                 ModelBuilder& model) {
  const float bar_m = std::min(0.03F + 0.02F * shape.half_m, 0.065F);
  part_lights(facade, shape, bar_m, lights_in(shape), material, model);
}

void add_foiled_circle(const Facade& facade, vec2 centre, float radius_m, float bar_m,
                       const Material& material, ModelBuilder& model) {
  constexpr float least_rose_m = 0.75F;
  constexpr float least_quatrefoil_m = 0.33F;
  const bool is_rose = radius_m > least_rose_m;
  const int lobes = is_rose ? 8 : (radius_m > least_quatrefoil_m ? 4 : 3);
  const int sides = is_rose ? 16 : 12;
  add_bar(facade, arc(centre, radius_m, 0, 360, sides), bar_m, material, model);

  // Each lobe touches the circle and its two neighbours, and ends in a cusp where it meets them.
  const float half_deg = 180.0F / static_cast<float>(lobes);
  const float lobe_m = radius_m / (1 + 1 / spoke(half_deg).x);
  const float hub_m = radius_m / 4;
  const float cusp_m = bar_m * 0.6F;
  for (int lobe = 0; lobe < lobes; ++lobe) {
    const float angle_deg = 2 * half_deg * static_cast<float>(lobe);
    const Outline foil = arc(centre + spoke(angle_deg) * (radius_m - lobe_m), lobe_m,
                             angle_deg - 90 - half_deg, angle_deg + 90 + half_deg, is_rose ? 5 : 4);
    add_bar(facade, foil, cusp_m, material, model);
    if (!is_rose) continue;
    add_bar(facade, {centre + spoke(angle_deg + half_deg) * hub_m, foil.back()}, cusp_m, material,
            model);
  }
  if (is_rose) add_bar(facade, arc(centre, hub_m, 0, 360, lobes), cusp_m, material, model);
}

Model pane_of(const OpeningPlan& opening, const Material& glass) {
  constexpr float half_thickness_m = 0.002F;
  const ArchShape shape = ArchShape::of(opening);
  // A glass's image is two lights wide.
  const float stretch =
      static_cast<float>(lights_in(shape)) / (2 * opening.width_m * glass.uv_scale);
  ModelBuilder model;
  for (const float side : {-1.0F, 1.0F}) {
    std::vector<Vertex> corners;
    for (const vec2 point : shape.outline()) {
      corners.push_back({vec3(point, side * half_thickness_m),
                         {0, 0, side},
                         vec2(point.x + shape.half_m, -point.y) * stretch});
    }
    model.facet(corners, glass);
  }
  return std::move(model).finish();
}

}  // namespace creak
