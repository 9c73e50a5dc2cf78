#include "render/mesh_pieces.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <cstring>
#include <span>

namespace creak {
namespace {

using Corners = std::array<std::uint32_t, 3>;
using Indices = std::vector<std::uint32_t>;

/// A part is halved for as long as it is over both of these.
constexpr std::size_t most_piece_triangles = 600;
constexpr float widest_piece_m = 3;

/// Some triangles with vertices of their own, since simplifying takes time for every vertex.
struct Patch {
  Indices originals;  ///< The mesh's number for each vertex.
  std::vector<vec3> positions;
  Indices indices;

  Patch(const Mesh& mesh, std::span<const Corners> triangles) {
    for (const Corners& each : triangles) indices.insert(indices.end(), each.begin(), each.end());
    originals = indices;
    std::ranges::sort(originals);
    originals.erase(std::ranges::unique(originals).begin(), originals.end());
    for (const std::uint32_t index : originals) positions.push_back(mesh.vertices[index].position);
    for (std::uint32_t& index : indices) {
      index = static_cast<std::uint32_t>(std::ranges::lower_bound(originals, index) -
                                         originals.begin());
    }
  }

  /// Makes vertices that are in the same place into one.
  void weld() {
    meshopt_generateShadowIndexBuffer(indices.data(), indices.data(), indices.size(),
                                      positions.data(), positions.size(), sizeof(vec3),
                                      sizeof(vec3));
  }

  /// Its edges stay put, so that no crack opens between it and the next.
  Indices simplified(const Indices& finer, float error_m) const {
    const float scale_m = meshopt_simplifyScale(&positions[0].x, positions.size(), sizeof(vec3));
    Indices simpler(finer.size());
    simpler.resize(meshopt_simplify(simpler.data(), finer.data(), finer.size(), &positions[0].x,
                                    positions.size(), sizeof(vec3), 0, error_m / scale_m,
                                    meshopt_SimplifyLockBorder, nullptr));
    return simpler;
  }
};

MeshPiece::Levels add_levels(const Patch& patch, Indices& all) {
  constexpr std::size_t fewest_worth_it = 72;
  MeshPiece::Levels levels;
  Indices indices = patch.indices;
  for (std::size_t level = 0; level < levels.size(); ++level) {
    if (level > 0) {
      levels[level] = levels[level - 1];
      if (indices.size() < fewest_worth_it) continue;
      indices = patch.simplified(indices, MeshPiece::errors_m[level]);
      if (indices.size() == levels[level].count) continue;
    }
    levels[level] = {all.size(), indices.size()};
    for (const std::uint32_t index : indices) all.push_back(patch.originals[index]);
  }
  return levels;
}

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
  Patch patch(mesh, triangles);
  MeshPiece& piece = cut.pieces.emplace_back();
  for (const vec3 position : patch.positions) piece.bounds = piece.bounds.merged(position);
  piece.seen = add_levels(patch, cut.indices);
  patch.weld();
  piece.cast = add_levels(patch, cut.indices);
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
