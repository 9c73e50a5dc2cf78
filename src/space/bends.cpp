#include "space/bends.hpp"

#include <algorithm>
#include <map>

namespace creak {
namespace {

constexpr float bend_spacing_m = 1.2F;
constexpr float bend_offset_m = 0.06F;
/// An edge juts if, this far beyond it, the surface has fallen away by more than a moulding would.
constexpr float beyond_edge_m = 0.25F;
constexpr float least_fall_m = 0.05F;
/// Above this, only a level edge can be on the way between ears that are near floors.
constexpr float highest_bend_m = 3;
constexpr float least_area_m2 = 0.004F;
/// Bends in one cube of this size that jut the same way are one.
constexpr float merging_m = 0.7F;

class BendFinder {
 public:
  BendFinder(const Tracer& tracer, const Fittings& bare) : tracer_(tracer), bare_(bare) {}

  void add(const Fixture& fixture) {
    owner_ = fixture.owner;
    for (Triangle triangle : fixture.model->triangles()) {
      for (vec3& corner : triangle) corner = transformed(fixture.matrix, corner);
      const auto& [a, b, c] = triangle;
      if (glm::length(glm::cross(b - a, c - a)) < 2 * least_area_m2) continue;
      for (std::size_t i = 0; i < 3; ++i) {
        add_edge(Ray::between(triangle[i], triangle[(i + 1) % 3]), normal_of(triangle));
      }
    }
  }

  std::vector<Bend> finish() && { return std::move(bends_); }

 private:
  void add_edge(const Ray& edge, vec3 normal) {
    const vec3 outward = glm::cross(edge.direction, normal);
    const vec3 jut = glm::normalize(normal + outward);
    const int count = 1 + static_cast<int>(edge.length_m / bend_spacing_m);
    for (int i = 0; i < count; ++i) {
      const vec3 point =
          edge.at(edge.length_m * (static_cast<float>(i) + 0.5F) / static_cast<float>(count));
      const vec3 position = point + (normal + outward) * bend_offset_m;
      const glm::ivec3 cube = glm::floor(position / merging_m);
      std::vector<vec3>& juts_here = juts_[{cube.x, cube.y, cube.z}];
      const auto is_alike = [&](vec3 other) { return glm::dot(other, jut) > 0.6F; };
      if (std::ranges::any_of(juts_here, is_alike) || !juts(point, normal, outward)) continue;
      const bool is_level = std::abs(edge.direction.y) < 0.02F;
      if (!is_level && is_clear({position, -up, highest_bend_m})) continue;
      juts_here.push_back(jut);
      bends_.push_back({position, edge.direction});
    }
  }

  bool juts(vec3 point, vec3 normal, vec3 outward) const {
    const vec3 above = point + normal * bend_offset_m;
    const vec3 inside = point - outward * 0.01F;
    return is_clear({above + outward * beyond_edge_m, -normal, bend_offset_m + least_fall_m}) &&
           is_clear({above - outward * 0.01F, outward, beyond_edge_m + 0.01F}) &&
           is_clear({inside + normal * 0.002F, normal, beyond_edge_m});
  }

  bool is_clear(const Ray& ray) const {
    return !tracer_.cast_past(ray, 0,
                              [&](ThingId owner) { return owner != owner_ && bare_.lacks(owner); });
  }

  const Tracer& tracer_;
  const Fittings& bare_;
  ThingId owner_;
  std::map<std::array<int, 3>, std::vector<vec3>> juts_;
  std::vector<Bend> bends_;
};

}  // namespace

std::vector<Bend> find_bends(const std::vector<Fixture>& fixtures, const Tracer& tracer,
                             const Fittings& bare) {
  BendFinder finder(tracer, bare);
  for (const Fixture& fixture : fixtures) finder.add(fixture);
  return std::move(finder).finish();
}

}  // namespace creak
