#include "core/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace creak {

vec3 direction_of(float facing_deg, float pitch_deg) {
  const float facing = glm::radians(facing_deg);
  const float pitch = glm::radians(pitch_deg);
  return {std::sin(facing) * std::cos(pitch), std::sin(pitch), -std::cos(facing) * std::cos(pitch)};
}

float facing_of(vec3 direction) { return glm::degrees(std::atan2(direction.x, -direction.z)); }

float pitch_of(vec3 direction) {
  return glm::degrees(std::atan2(direction.y, glm::length(plan(direction))));
}

quat rotation_of(float facing_deg, float pitch_deg) {
  return glm::angleAxis(glm::radians(-facing_deg), up) *
         glm::angleAxis(glm::radians(pitch_deg), vec3(1, 0, 0));
}

float turn_between(float from_deg, float to_deg) {
  return std::remainder(to_deg - from_deg, 360.0F);
}

float approach(float value, float target, float step) {
  return std::abs(target - value) <= step ? target : value + std::copysign(step, target - value);
}

vec2 approach(vec2 value, vec2 target, float step) {
  const float gap = glm::distance(value, target);
  return gap <= step ? target : glm::mix(value, target, step / gap);
}

vec3 Pose::turn(vec3 direction) const {
  if (facing_deg == 0) return direction;
  const float sine = std::sin(glm::radians(facing_deg));
  const float cosine = std::cos(glm::radians(facing_deg));
  return {direction.x * cosine - direction.z * sine, direction.y,
          direction.x * sine + direction.z * cosine};
}

mat4 Pose::matrix() const {
  const vec3 right = turn({1, 0, 0});
  return {vec4(right, 0), vec4(up, 0), vec4(-right.z, 0, right.x, 0), vec4(position, 1)};
}

Ray Ray::between(vec3 from, vec3 to) {
  const float length = glm::distance(from, to);
  return {from, length > 0 ? (to - from) / length : up, length};
}

Ray Ray::seen_from(const Pose& frame) const {
  return {frame.to_inner(origin), Pose{{}, -frame.facing_deg}.turn(direction), length_m};
}

float Ray::distance_to(vec3 point) const {
  return glm::distance(point, at(std::clamp(glm::dot(point - origin, direction), 0.0F, length_m)));
}

Bounds Bounds::transformed(const mat4& matrix) const {
  const vec3 half = size() / 2.0F;
  const vec3 middle = creak::transformed(matrix, centre());
  const vec3 reach = glm::abs(vec3(matrix[0])) * half.x + glm::abs(vec3(matrix[1])) * half.y +
                     glm::abs(vec3(matrix[2])) * half.z;
  return {middle - reach, middle + reach};
}

std::array<vec3, 8> Bounds::corners() const {
  return {{{min.x, min.y, min.z},
           {max.x, min.y, min.z},
           {min.x, max.y, min.z},
           {max.x, max.y, min.z},
           {min.x, min.y, max.z},
           {max.x, min.y, max.z},
           {min.x, max.y, max.z},
           {max.x, max.y, max.z}}};
}

std::optional<float> Bounds::entry(const Ray& ray) const {
  float enters = 0;
  float leaves = ray.length_m;
  for (int axis = 0; axis < 3; ++axis) {
    if (ray.direction[axis] == 0) {
      if (ray.origin[axis] < min[axis] || ray.origin[axis] > max[axis]) return std::nullopt;
      continue;
    }
    const float to_min = (min[axis] - ray.origin[axis]) / ray.direction[axis];
    const float to_max = (max[axis] - ray.origin[axis]) / ray.direction[axis];
    enters = std::max(enters, std::min(to_min, to_max));
    leaves = std::min(leaves, std::max(to_min, to_max));
  }
  return enters <= leaves ? std::optional(enters) : std::nullopt;
}

bool Box::near(vec3 point, float reach_m) const {
  const vec3 extent = glm::max(-local.min, local.max);
  const vec3 gap = glm::abs(point - pose.position) - reach_m;
  return gap.y <= extent.y && std::max(gap.x, gap.z) <= extent.x + extent.z;
}

std::array<Triangle, 12> Box::triangles() const {
  const mat4 matrix = pose.matrix();
  auto corners = local.corners();
  for (vec3& corner : corners) corner = transformed(matrix, corner);
  std::array<Triangle, 12> result{};
  std::size_t count = 0;
  for (const auto& [a, b, c, d] : box_faces) {
    result[count++] = {corners[a], corners[b], corners[c]};
    result[count++] = {corners[a], corners[c], corners[d]};
  }
  return result;
}

vec3 normal_of(const Triangle& triangle) {
  const vec3 cross = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
  const float length = glm::length(cross);
  return length > 0 ? cross / length : vec3(0);
}

}  // namespace creak
