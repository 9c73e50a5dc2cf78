#include "render/mesh_pieces.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <cstring>
#include <iterator>
#include <span>

namespace creak {
namespace {

using Corners = std::array<std::uint32_t, 3>;
using Indices = std::vector<std::uint32_t>;

/// A part is halved for as long as it is over both of these.
constexpr std::size_t most_piece_triangles = 600;
constexpr float widest_piece_m = 3;

/// Levels that may stray this far are so small in view that they need not keep their seams.
constexpr float seamless_m = 0.01F;

constexpr std::size_t fewest_worth_simplifying = 72;  // Indices.

/// Whether a triangle would be missed if its corners were merged with those this near.
bool stands_out(const Triangle& triangle, float error_m) {
  constexpr vec2 errors_across_and_along(3, 20);
  const auto& [a, b, c] = triangle;
  const float length_m = std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
  const vec2 size_m(glm::length(glm::cross(b - a, c - a)) / length_m, length_m);
  return glm::any(glm::greaterThan(size_m, errors_across_and_along * error_m));
}

/// Some triangles with vertices of their own, since simplifying takes time for every vertex.
class Patch {
 public:
  Patch(const Mesh& mesh, std::span<const Corners> triangles) : mesh_(mesh) {
    for (const Corners& each : triangles) indices_.insert(indices_.end(), each.begin(), each.end());
    originals_ = indices_;
    std::ranges::sort(originals_);
    originals_.erase(std::ranges::unique(originals_).begin(), originals_.end());
    for (const std::uint32_t index : originals_) places_.push_back(mesh.vertices[index].position);
    for (std::uint32_t& index : indices_) {
      index = static_cast<std::uint32_t>(std::ranges::lower_bound(originals_, index) -
                                         originals_.begin());
    }
  }

  MeshPiece add_to(Indices& all) const {
    MeshPiece piece;
    for (const vec3 place : places_) piece.bounds = piece.bounds.merged(place);
    Indices seen = indices_;
    Indices cast(indices_.size());
    meshopt_generateShadowIndexBuffer(cast.data(), indices_.data(), indices_.size(), places_.data(),
                                      places_.size(), sizeof(vec3), sizeof(vec3));
    std::vector<Indices> twins(places_.size());
    Indices welds(places_.size());
    for (std::size_t i = 0; i < cast.size(); ++i) welds[indices_[i]] = cast[i];
    for (std::uint32_t i = 0; i < welds.size(); ++i) twins[welds[i]].push_back(i);

    for (std::size_t level = 0; level < MeshPiece::errors_m.size(); ++level) {
      const float error_m = MeshPiece::errors_m[level];
      simplify(cast, error_m);
      if (error_m < seamless_m) {
        simplify(seen, error_m);
      } else if (const Indices rough = clustered(cast, error_m, welds);
                 rough.size() < seen.size()) {
        seen = unwelded(rough, twins);
      }
      add_level(seen, level, piece.seen, all);
      add_level(cast, level, piece.cast, all);
    }
    return piece;
  }

 private:
  /// Its edges stay put, so that no crack opens between it and the next.
  void simplify(Indices& indices, float error_m) const {
    // Its measure is a mean over planes, by which a rod may vanish for less than its own width.
    constexpr float understated = 0.4F;
    if (error_m == 0 || indices.size() < fewest_worth_simplifying) return;
    indices.resize(meshopt_simplify(
        indices.data(), indices.data(), indices.size(), &places_[0].x, places_.size(), sizeof(vec3),
        0, understated * as_share(error_m), meshopt_SimplifyLockBorder, nullptr));
  }

  /// Merges the corners of small triangles on a grid, whatever they belong to. That thins out
  /// tracery and mouldings, which have no edge that could be collapsed alone.
  Indices clustered(const Indices& indices, float error_m, const Indices& welds) const {
    if (mesh_.material.emission != vec3(0)) return indices;
    Indices kept;
    Indices small;
    for (auto first = indices.begin(); first != indices.end(); first += 3) {
      const bool is_kept = stands_out(triangle_at(&*first), error_m);
      std::copy_n(first, 3, std::back_inserter(is_kept ? kept : small));
    }
    if (small.size() < fewest_worth_simplifying) return indices;
    small.resize(meshopt_simplifySloppy(small.data(), small.data(), small.size(), &places_[0].x,
                                        places_.size(), sizeof(vec3), 0, as_share(error_m),
                                        nullptr));
    for (const std::uint32_t index : small) kept.push_back(welds[index]);
    return 4 * kept.size() < 3 * indices.size() ? kept : indices;
  }

  float as_share(float length_m) const {
    return length_m / meshopt_simplifyScale(&places_[0].x, places_.size(), sizeof(vec3));
  }

  Triangle triangle_at(const std::uint32_t* first) const {
    return {places_[first[0]], places_[first[1]], places_[first[2]]};
  }

  /// Gives each corner whichever of the vertices in its place best faces the way its triangle does.
  Indices unwelded(const Indices& welded, const std::vector<Indices>& twins) const {
    Indices indices;
    for (std::size_t i = 0; i < welded.size(); ++i) {
      const vec3 normal = normal_of(triangle_at(&welded[i - i % 3]));
      indices.push_back(std::ranges::max(twins[welded[i]], {}, [&](std::uint32_t twin) {
        return glm::dot(normal, mesh_.vertices[originals_[twin]].normal);
      }));
    }
    return indices;
  }

  void add_level(const Indices& indices, std::size_t level, MeshPiece::Levels& levels,
                 Indices& all) const {
    const bool is_new = level == 0 || indices.size() < levels[level - 1].count;
    levels[level] = is_new ? IndexRange{all.size(), indices.size()} : levels[level - 1];
    if (!is_new) return;
    for (const std::uint32_t index : indices) all.push_back(originals_[index]);
  }

  const Mesh& mesh_;
  Indices originals_;  ///< The mesh's number for each vertex.
  std::vector<vec3> places_;
  Indices indices_;
};

void add_pieces(const Mesh& mesh, std::span<Corners> triangles, MeshPieces& cut) {
  const auto middle_of = [&](const Corners& corners) {
    return (mesh.vertices[corners[0]].position + mesh.vertices[corners[1]].position +
            mesh.vertices[corners[2]].position) /
           3.0F;
  };
  Bounds middles;
  for (const Corners& corners : triangles) middles = middles.merged(middle_of(corners));
  const vec3 size = middles.size();
  const int axis = size.x > std::max(size.y, size.z) ? 0 : (size.y > size.z ? 1 : 2);
  if (!mesh.skin && triangles.size() > most_piece_triangles && size[axis] > widest_piece_m) {
    const auto beyond = std::ranges::stable_partition(triangles, [&](const Corners& corners) {
      return middle_of(corners)[axis] < middles.centre()[axis];
    });
    add_pieces(mesh, triangles.first(triangles.size() - beyond.size()), cut);
    return add_pieces(mesh, beyond, cut);
  }
  cut.pieces.push_back(Patch(mesh, triangles).add_to(cut.indices));
}

}  // namespace

IndexRange MeshPiece::within(float error_m, bool is_for_shadows) const {
  const auto too_coarse = std::upper_bound(errors_m.begin() + 1, errors_m.end(), error_m);
  return (is_for_shadows ? cast
                         : seen)[static_cast<std::size_t>(too_coarse - errors_m.begin() - 1)];
}

MeshPieces cut_into_pieces(const Mesh& mesh) {
  MeshPieces cut;
  if (mesh.indices.empty()) return cut;
  std::vector<Corners> triangles(mesh.indices.size() / 3);
  std::memcpy(triangles.data(), mesh.indices.data(), triangles.size() * sizeof(Corners));
  add_pieces(mesh, triangles, cut);
  return cut;
}

}  // namespace creak
