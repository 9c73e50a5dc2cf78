#include "space/model_builder.hpp"

#include <algorithm>

namespace creak {
namespace {

vec2 project(vec3 point, vec3 normal, float datum_y) {
  const vec3 size = glm::abs(normal);
  if (size.y > std::max(size.x, size.z)) return plan(point);
  const float across =
      size.x > size.z ? -point.z * glm::sign(normal.x) : point.x * glm::sign(normal.z);
  return {across, datum_y - point.y};
}

vec3 polygon_normal(std::span<const vec3> points) {
  vec3 sum{};
  for (std::size_t i = 2; i < points.size(); ++i) {
    sum += glm::cross(points[i - 1] - points[0], points[i] - points[0]);
  }
  return sum == vec3(0) ? up : glm::normalize(sum);
}

}  // namespace

void ModelBuilder::polygon(std::span<const vec3> points, const Material& material, float datum_y) {
  const auto [entry, is_new] = meshes_.emplace(&material, model_.meshes.size());
  if (is_new) model_.meshes.push_back({.material = material});
  Mesh& mesh = model_.meshes[entry->second];

  const vec3 normal = polygon_normal(points);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const vec3 point : points) {
    mesh.vertices.push_back({point, normal, project(point, normal, datum_y)});
    model_.bounds = model_.bounds.merged(point);
  }
  for (std::uint32_t i = 2; i < points.size(); ++i) {
    mesh.indices.insert(mesh.indices.end(), {first, first + i - 1, first + i});
  }
}

void ModelBuilder::box(const Box& box, const Material& material) {
  auto corners = box.local.corners();
  for (vec3& corner : corners) corner = box.pose.to_outer(corner);
  for (const auto& [a, b, c, d] : box_faces) {
    polygon(std::array{corners[a], corners[b], corners[c], corners[d]}, material);
  }
}

void ModelBuilder::extrude(std::span<const vec2> section, vec3 from, vec3 to, vec3 out,
                           const Material& material) {
  if (glm::dot(glm::cross(out, up), to - from) < 0) std::swap(from, to);
  std::vector<vec3> start;
  std::vector<vec3> end;
  for (const vec2 point : section) {
    start.push_back(from + out * point.x + up * point.y);
    end.push_back(to + out * point.x + up * point.y);
  }
  for (std::size_t i = 0; i < section.size(); ++i) {
    const std::size_t next = (i + 1) % section.size();
    polygon(std::array{start[i], end[i], end[next], start[next]}, material);
  }
  polygon(start, material);
  std::reverse(end.begin() + 1, end.end());
  polygon(end, material);
}

}  // namespace creak
