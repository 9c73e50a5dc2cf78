#include "space/light.hpp"

namespace creak {
namespace {

using glm::min;
using glm::mix;
using glm::smoothstep;

#include "space/light.glsl"

}  // namespace

float light_at(const Light& light, vec3 point, const Space& space, InstanceId instance) {
  const Ray ray = Ray::between(light.position, point);
  const float share = light_falloff(ray.length_m, light.range_m) *
                      light_cone(glm::dot(ray.direction, light.direction), light.edge_cosine());
  const auto [first, second] = space.legs(ray);
  const bool ends_there =
      !instance || (second.part != nullptr ? second : first).part->instance == instance;
  if (share == 0 || !ends_there || !passes_light(space, ray, light.owner)) return 0;
  return share * light.brightness * luminance(light.colour);
}

float bounce_at(const Light& light, vec3 point) {
  return light_bounce(glm::distance(light.position, point), light.range_m, light.edge_cosine()) *
         light.bounce * light.brightness * luminance(light.colour);
}

float bounce_range_m(const Light& light) {
  return light_bounce_range(light.range_m, light.edge_cosine());
}

bool passes_light(const Space& space, Ray ray, ThingId through) {
  constexpr float pane_m = 0.005F;
  while (const auto hit = space.cast(ray, RayFilter::sight(through))) {
    if (!hit->material->see_through) return false;
    const float passed_m = hit->distance_m + pane_m;
    if (passed_m >= ray.length_m) break;
    ray = {ray.at(passed_m), ray.direction, ray.length_m - passed_m};
  }
  return true;
}

float luminance(vec3 linear_colour) {
  return glm::dot(linear_colour, vec3(0.2126F, 0.7152F, 0.0722F));
}

}  // namespace creak
