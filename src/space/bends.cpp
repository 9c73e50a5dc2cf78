#include "space/bends.hpp"

#include <algorithm>
#include <map>

namespace creak {
namespace {

constexpr float bend_spacing_m = 2;
constexpr float bend_offset_m = 0.07F;
/// An edge juts if, this far beyond it, the surface has fallen away: by a little at the side of a
/// round pillar, and by more than a step at a level edge.
constexpr float beyond_edge_m = 0.25F;
constexpr float least_fall_m = 0.05F;
constexpr float least_level_fall_m = 0.4F;
/// Ears are near floors, so a way between them turns no higher than this, or than the top of a
/// wall.
constexpr float highest_bend_m = 2.6F;
constexpr float highest_wall_m = 5.5F;
constexpr float least_area_m2 = 0.01F;

class BendFinder {
 public:
  BendFinder(const Tracer& tracer, const Fittings& bare) : tracer_(tracer), bare_(bare) {}

  /// Sound goes round a thing's box.
  void add(const Fixture& fixture) {
    owner_ = fixture.owner;
    for (Triangle triangle : Box{{}, fixture.model->bounds}.triangles()) {
      for (vec3& corner : triangle) corner = transformed(fixture.matrix, corner);
      add(triangle);
    }
  }

  void add(const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    if (glm::length(glm::cross(b - a, c - a)) < 2 * least_area_m2) return;
    for (std::size_t i = 0; i < 3; ++i) {
      add_edge(Ray::between(triangle[i], triangle[(i + 1) % 3]), normal_of(triangle));
    }
  }

  std::vector<Bend> finish() && { return std::move(bends_); }

 private:
  struct Found {
    vec3 position;
    vec3 jut;
  };

  void add_edge(const Ray& edge, vec3 normal) {
    const vec3 outward = glm::cross(edge.direction, normal);
    const bool is_level = std::abs(edge.direction.y) < 0.02F;
    const int count = 1 + static_cast<int>(edge.length_m / bend_spacing_m);
    for (int i = 0; i < count; ++i) {
      const vec3 point =
          edge.at(edge.length_m * (static_cast<float>(i) + 0.5F) / static_cast<float>(count));
      const Found found{point + (normal + outward) * bend_offset_m,
                        glm::normalize(normal + outward)};
      if (!juts(point, normal, outward, is_level ? least_level_fall_m : least_fall_m)) continue;
      const bool is_high =
          is_clear({found.position, -up, is_level ? highest_wall_m : highest_bend_m});
      // The lip of a gallery is indoors, and an eave is not.
      if (is_high && (!is_level || is_clear({found.position, up, infinity}))) continue;
      if (is_covered(found, edge.direction)) continue;
      found_[cube_of(found.position)].push_back(found);
      bends_.push_back({found.position, edge.direction});
    }
  }

  /// There is air before the edge and round it, and behind it something that sound must mind.
  bool juts(vec3 point, vec3 normal, vec3 outward, float fall_m) const {
    constexpr float inward_m = 0.1F;
    const vec3 above = point + normal * bend_offset_m;
    return is_clear({above + outward * (bend_offset_m / 2), -normal, bend_offset_m + 0.003F}) &&
           is_clear({above + outward * beyond_edge_m, -normal, bend_offset_m + fall_m}) &&
           is_clear({above - outward * 0.01F, outward, beyond_edge_m + 0.01F}) &&
           is_clear({above - outward * 0.01F, normal, beyond_edge_m}) &&
           (!is_clear({above - outward * 0.01F, -normal, 2 * beyond_edge_m}) ||
            !is_clear({above - outward * inward_m, -normal, 2 * beyond_edge_m}));
  }

  static std::array<int, 3> cube_of(vec3 point) {
    const glm::ivec3 cube = glm::floor(point / bend_spacing_m);
    return {cube.x, cube.y, cube.z};
  }

  /// A bend that juts the same way is close by on the same edge, or on one beside it.
  bool is_covered(const Found& found, vec3 along) const {
    constexpr float beside_m = 0.25F;
    const float along_m = (std::abs(along.y) > 0.5F ? 0.65F : 0.49F) * bend_spacing_m;
    const auto covers = [&](const Found& other) {
      const vec3 gap = other.position - found.position;
      const float shift_m = glm::dot(gap, along);
      return glm::dot(other.jut, found.jut) > 0.6F && std::abs(shift_m) < along_m &&
             glm::length(gap - along * shift_m) < beside_m;
    };
    const Bounds reach{found.position - bend_spacing_m / 2, found.position + bend_spacing_m / 2};
    return std::ranges::any_of(reach.corners(), [&](vec3 corner) {
      const auto cube = found_.find(cube_of(corner));
      return cube != found_.end() && std::ranges::any_of(cube->second, covers);
    });
  }

  bool is_clear(const Ray& ray) const {
    return !tracer_.cast_past(ray, 0,
                              [&](ThingId owner) { return owner != owner_ && bare_.lacks(owner); });
  }

  const Tracer& tracer_;
  const Fittings& bare_;
  ThingId owner_;
  std::map<std::array<int, 3>, std::vector<Found>> found_;
  std::vector<Bend> bends_;
};

}  // namespace

std::vector<Bend> find_bends(const Scenery& structure, const Tracer& tracer, const Fittings& bare) {
  BendFinder finder(tracer, bare);
  for (const Triangle& obstacle : structure.obstacles) finder.add(obstacle);
  for (const Fixture& fixture : structure.fixtures) {
    if (fixture.owner) finder.add(fixture);
  }
  return std::move(finder).finish();
}

}  // namespace creak
