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
  if (share == 0 || !ends_there || space.cast(ray, RayFilter::sight(light.owner))) return 0;
  return share * light.brightness * luminance(light.colour);
}

float luminance(vec3 linear_colour) {
  return glm::dot(linear_colour, vec3(0.2126F, 0.7152F, 0.0722F));
}

}  // namespace creak
