#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace creak {

/// Coverage for glyphs and shapes. `version` changes whenever the texels do.
struct GlyphSheet {
  static constexpr int size = 2048;

  std::vector<std::uint8_t> texels = std::vector<std::uint8_t>(std::size_t{size} * size);
  int rows_used = 0;
  int version = 0;
};

/// A tinted rectangle of the sheet. Pixels and texels count from the top left.
struct Quad {
  vec2 from{};
  vec2 to{};
  vec2 texel_from{};
  vec2 texel_to{};
  vec4 colour{1};
};

/// What is drawn flat over the picture.
struct Overlay {
  const GlyphSheet* sheet = nullptr;
  std::vector<Quad> quads;
};

}  // namespace creak
