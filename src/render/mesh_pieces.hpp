#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "assets/model.hpp"

namespace creak {

struct IndexRange {
  std::size_t first = 0;
  std::size_t count = 0;
};

/// A compact part of a mesh, which can be culled alone, at several levels of detail.
struct MeshPiece {
  /// How far each level may stray from the true surface.
  static constexpr std::array errors_m{0.0F, 0.002F, 0.005F, 0.012F, 0.028F, 0.06F, 0.13F};
  using Levels = std::array<IndexRange, errors_m.size()>;

  Bounds bounds;
  Levels seen;
  Levels cast;  ///< For shadows, with one vertex in each place.

  /// The simplest level that strays no farther than this.
  IndexRange within(float error_m, bool is_for_shadows) const;
};

struct MeshPieces {
  std::vector<MeshPiece> pieces;
  std::vector<std::uint32_t> indices;  ///< Into the mesh's own vertices, for all their levels.
};

MeshPieces cut_into_pieces(const Mesh& mesh);

}  // namespace creak
