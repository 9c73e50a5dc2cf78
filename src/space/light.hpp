#pragma once

#include "space/space.hpp"

namespace creak {

struct Light {
  vec3 position{};
  vec3 direction{0, -1, 0};
  vec3 colour{1};
  float brightness = 1;
  float range_m = 6;
  float cone_deg = 360;  ///< From edge to edge.
  ThingId owner;         ///< A lamp does not shade its own light.
  float bounce = 1;      ///< Scales what its room throws back.
  float haze = 1;        ///< Scales its glow in the air.

  Light moved(const mat4& matrix) const {
    Light light = *this;
    light.position = transformed(matrix, position);
    light.direction = matrix * vec4(direction, 0);
    return light;
  }

  bool has_cone() const { return cone_deg < 180; }
  float edge_cosine() const { return has_cone() ? std::cos(glm::radians(cone_deg / 2)) : -2; }
};

/// How much of a light arrives at a point, by the same falloff and shadows as in the picture.
/// The point is in the space's coordinates, and belongs to its own instance unless another is
/// named.
float light_at(const Light& light, vec3 point, const Space& space, InstanceId instance = {});

/// How much of it comes back off the room, to a point that its bounce gets to.
float bounce_at(const Light& light, vec3 point);

/// How far that is felt.
float bounce_range_m(const Light& light);

/// Whether light gets to the end of a ray. It passes glass.
bool passes_light(const Space& space, Ray ray, ThingId through = {});

float luminance(vec3 linear_colour);

}  // namespace creak
