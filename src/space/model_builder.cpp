#include "space/model_builder.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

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

/// What is left of a polygon on one side of a plane: above `at` if `sign` is 1, below it if -1.
std::vector<Vertex> clipped(const std::vector<Vertex>& corners, int axis, float at, float sign) {
  std::vector<Vertex> kept;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vertex& a = corners[i];
    const Vertex& b = corners[(i + 1) % corners.size()];
    const float a_m = (a.position[axis] - at) * sign;
    const float b_m = (b.position[axis] - at) * sign;
    if (a_m >= 0) kept.push_back(a);
    if (a_m * b_m >= 0) continue;
    const float share = a_m / (a_m - b_m);
    kept.push_back({a.position + (b.position - a.position) * share,
                    glm::normalize(glm::mix(a.normal, b.normal, share)),
                    glm::mix(a.uv, b.uv, share), glm::mix(a.colour, b.colour, share)});
    kept.back().position[axis] = at;
  }
  return kept.size() < 3 ? std::vector<Vertex>() : kept;
}

Bounds bounds_of(const std::vector<Vertex>& corners) {
  Bounds bounds;
  for (const Vertex& corner : corners) bounds = bounds.merged(corner.position);
  return bounds;
}

/// The grid of four-sided faces between the rows of a loft.
class Lattice {
 public:
  explicit Lattice(std::span<const ModelBuilder::Row> rows)
      : rows_(rows), is_closed_(rows.front().front() == rows.front().back()) {
    for (std::size_t row = 1; row < rows.size(); ++row) {
      down_m_.push_back(down_m_.back() - glm::distance(rows[row - 1][0], rows[row][0]));
    }
    for (std::size_t column = 1; column < rows.front().size(); ++column) {
      float widest_m = 0;
      for (const auto& row : rows) {
        widest_m = std::max(widest_m, glm::distance(row[column - 1], row[column]));
      }
      across_m_.push_back(across_m_.back() + widest_m);
    }
  }

  /// A corner of the face at `face`, which is (column, row), as `corner` is.
  Vertex vertex(glm::ivec2 face, glm::ivec2 corner, float crease_deg) const {
    const vec3 own = normal(face);
    const float least_cosine = std::cos(glm::radians(crease_deg));
    vec3 sum{};
    for (const glm::ivec2 back : {glm::ivec2(1, 1), {0, 1}, {1, 0}, {0, 0}}) {
      const vec3 other = normal(corner - back);
      if (glm::dot(own, other) > least_cosine) sum += other;
    }
    const glm::uvec2 index(corner);
    return {point(corner), glm::normalize(sum),
            project(point({0, 0}), normal({0, 0}), 0) + vec2(across_m_[index.x], down_m_[index.y])};
  }

  /// Zero beyond the edges, and for a face with no area.
  vec3 normal(glm::ivec2 face) const {
    if (is_closed_) face.x = (face.x + size().x) % size().x;
    if (face != glm::clamp(face, {0, 0}, size() - 1)) return {};
    const vec3 sum = glm::cross(point(face + 1) - point(face),
                                point(face + glm::ivec2(0, 1)) - point(face + glm::ivec2(1, 0)));
    return sum == vec3(0) ? sum : glm::normalize(sum);
  }

  glm::ivec2 size() const { return glm::ivec2(rows_.front().size(), rows_.size()) - 1; }

 private:
  vec3 point(glm::uvec2 corner) const { return rows_[corner.y][corner.x]; }

  std::span<const ModelBuilder::Row> rows_;
  bool is_closed_;
  std::vector<float> across_m_{0};
  std::vector<float> down_m_{0};
};

/// Gathers polygons into a mesh in which equal vertices are one.
class Welder {
 public:
  explicit Welder(const Material& material) : mesh_{.material = material} {}

  void add(const std::vector<Vertex>& corners) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
      const Triangle triangle{corners[0].position, corners[i - 1].position, corners[i].position};
      if (normal_of(triangle) == vec3(0)) continue;
      for (const std::size_t corner : {std::size_t{0}, i - 1, i}) add(corners[corner]);
    }
  }

  Mesh finish() && { return std::move(mesh_); }

 private:
  void add(const Vertex& vertex) {
    const std::array key{vertex.position.x, vertex.position.y, vertex.position.z,
                         vertex.normal.x,   vertex.normal.y,   vertex.normal.z,
                         vertex.uv.x,       vertex.uv.y,       vertex.colour.x};
    const auto [entry, is_new] = indices_.emplace(key, mesh_.vertices.size());
    if (is_new) mesh_.vertices.push_back(vertex);
    mesh_.indices.push_back(entry->second);
  }

  Mesh mesh_;
  std::map<std::array<float, 9>, std::uint32_t> indices_;
};

}  // namespace

void ModelBuilder::polygon(std::span<const vec3> points, const Material& material, float datum_y) {
  const vec3 normal = polygon_normal(points);
  Facet& added = facets_.emplace_back(Facet{.material = &material});
  for (const vec3 point : points) {
    added.corners.push_back({point, normal, project(point, normal, datum_y)});
  }
}

void ModelBuilder::facet(std::vector<Vertex> corners, const Material& material) {
  Row points;
  for (const Vertex& corner : corners) points.push_back(corner.position);
  if (glm::dot(polygon_normal(points), corners[0].normal) < 0) std::ranges::reverse(corners);
  facets_.push_back({std::move(corners), &material});
}

void ModelBuilder::sheet(Row points, vec3 front, const Material& material) {
  if (glm::dot(polygon_normal(points), front) < 0) std::reverse(points.begin() + 1, points.end());
  polygon(points, material);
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

void ModelBuilder::loft(std::span<const Row> rows, const Material& material, float crease_deg,
                        std::span<const float> shades) {
  const Lattice lattice(rows);
  for (glm::ivec2 face{}; face.y < lattice.size().y; ++face.y) {
    for (face.x = 0; face.x < lattice.size().x; ++face.x) {
      if (lattice.normal(face) == vec3(0)) continue;
      Facet& added = facets_.emplace_back(Facet{.material = &material});
      for (const glm::ivec2 step : {glm::ivec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
        added.corners.push_back(lattice.vertex(face, face + step, crease_deg));
        if (!shades.empty()) added.corners.back().colour *= shades[glm::uvec2(face + step).y];
      }
    }
  }
}

void ModelBuilder::lathe(std::span<const vec2> profile, const Pose& foot, int sides,
                         const Material& material, float crease_deg) {
  const float step_deg = 360.0F / static_cast<float>(sides);
  const float to_corner = 1 / std::cos(glm::radians(step_deg / 2));
  std::vector<Row> rows;
  for (const vec2 point : profile) {
    Row& row = rows.emplace_back();
    for (int side = 0; side <= sides; ++side) {
      const float angle = glm::radians(step_deg * (static_cast<float>(side % sides) - 0.5F));
      const vec2 spoke = vec2(std::sin(angle), std::cos(angle)) * point.x * to_corner;
      row.push_back(foot.to_outer(raised(spoke, point.y)));
    }
  }
  loft(rows, material, crease_deg);
}

void ModelBuilder::darken(float shade) {
  for (Facet& each : facets_) {
    for (Vertex& corner : each.corners) corner.colour *= shade;
  }
}

void ModelBuilder::take(ModelBuilder other, const Bounds& within) {
  for (Facet& taken : other.facets_) {
    const Bounds bounds = bounds_of(taken.corners);
    for (int axis = 0; axis < 3; ++axis) {
      if (bounds.min[axis] < within.min[axis]) {
        taken.corners = clipped(taken.corners, axis, within.min[axis], 1);
      }
      if (bounds.max[axis] > within.max[axis]) {
        taken.corners = clipped(taken.corners, axis, within.max[axis], -1);
      }
    }
    if (!taken.corners.empty()) facets_.push_back(std::move(taken));
  }
}

Model ModelBuilder::finish() && {
  Model model;
  std::map<const Material*, std::size_t> slots;
  std::vector<Welder> welders;
  for (const auto& [corners, material] : facets_) {
    const auto [slot, is_new] = slots.emplace(material, welders.size());
    if (is_new) welders.emplace_back(*material);
    welders[slot->second].add(corners);
    model.bounds = model.bounds.merged(bounds_of(corners));
  }
  for (Welder& welder : welders) model.meshes.push_back(std::move(welder).finish());
  std::erase_if(model.meshes, [](const Mesh& mesh) { return mesh.indices.empty(); });
  return model;
}

std::vector<ModelBuilder> ModelBuilder::split(float chunk_m) && {
  std::vector<ModelBuilder> chunks;
  for (ModelBuilder& strip : std::move(*this).slice(0, chunk_m)) {
    std::ranges::move(std::move(strip).slice(2, chunk_m), std::back_inserter(chunks));
  }
  return chunks;
}

std::vector<ModelBuilder> ModelBuilder::slice(int axis, float chunk_m) && {
  constexpr float most_slices = 12;
  if (empty()) return {};
  Bounds whole;
  for (const Facet& each : facets_) whole = whole.merged(bounds_of(each.corners));
  const float count = std::clamp(std::round(whole.size()[axis] / chunk_m), 1.0F, most_slices);
  const float slice_m = std::max(whole.size()[axis] / count, chunk_m / 2);
  const auto slice_at = [&](float at) {
    return static_cast<std::size_t>(std::clamp((at - whole.min[axis]) / slice_m, 0.0F, count - 1));
  };
  std::vector<ModelBuilder> slices(static_cast<std::size_t>(count));
  for (Facet& rest : facets_) {
    // A face may overhang its slice a little, which spares the small ones from being cut.
    const Bounds core = bounds_of(rest.corners).grown(-slice_m / 8);
    const std::size_t last = slice_at(std::max(core.max[axis], core.centre()[axis]));
    for (auto i = slice_at(std::min(core.min[axis], core.centre()[axis])); i < last; ++i) {
      const float at = whole.min[axis] + slice_m * static_cast<float>(i + 1);
      slices[i].facets_.push_back({clipped(rest.corners, axis, at, -1), rest.material});
      rest.corners = clipped(rest.corners, axis, at, 1);
    }
    slices[last].facets_.push_back(std::move(rest));
  }
  std::erase_if(slices, [](const ModelBuilder& each) { return each.empty(); });
  return slices;
}

}  // namespace creak
