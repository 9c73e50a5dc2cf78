#include "render/tongues.hpp"

#include <algorithm>

namespace creak {
namespace {

/// The boxes round the groups of triangles that touch one another.
std::vector<Bounds> parts_of(const Mesh& mesh) {
  std::vector<Bounds> parts;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[i + n]].position; };
    Bounds part = Bounds::around({corner(0), corner(1), corner(2)});
    std::erase_if(parts, [&](const Bounds& other) {
      const bool touches = other.overlaps(part);
      if (touches) part = part.merged(other);
      return touches;
    });
    parts.push_back(part);
  }
  return parts;
}

bool is_tongue(const Bounds& part, const Mesh& mesh) {
  constexpr float least_slenderness = 1.5F;
  constexpr float tip_share = 0.05F;
  const vec3 size = part.size();
  Bounds tip;
  for (const Vertex& vertex : mesh.vertices) {
    const bool is_high = vertex.position.y > part.max.y - tip_share * size.y;
    if (is_high && part.contains(vertex.position)) tip = tip.merged(vertex.position);
  }
  const float width_m = std::max(size.x, size.z);
  return size.y > least_slenderness * width_m && glm::length(plan(tip.size())) < width_m / 4;
}

}  // namespace

std::vector<Tongue> tongues_of(const Mesh& mesh) {
  if (!mesh.material.is_flame || mesh.skin) return {};
  std::vector<Tongue> tongues;
  for (const Bounds& part : parts_of(mesh)) {
    if (!is_tongue(part, mesh)) return {};
    const vec3 size = part.size();
    tongues.push_back(
        {mesh.node, raised(plan(part.centre()), part.min.y), size.y, std::max(size.x, size.z)});
  }
  return tongues;
}

}  // namespace creak
