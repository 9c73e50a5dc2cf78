#pragma once

#include <map>
#include <memory>

#include "assets/image.hpp"
#include "render/overlay.hpp"

namespace creak {

enum class Typeface { roman, italic, terminal, fallback };

struct Type {
  Typeface face = Typeface::roman;
  int size_px = 24;

  auto operator<=>(const Type&) const = default;
};

struct Glyph {
  Type type;
  unsigned index = 0;
  vec2 position{};       ///< On the baseline.
  std::size_t byte = 0;  ///< Where its characters start in the text.
};

struct ShapedLine {
  std::vector<Glyph> glyphs;
  float width_px = 0;
};

/// Shapes text with HarfBuzz, and draws its glyphs onto a sheet with FreeType.
class Fonts {
 public:
  /// Throws `Fault` if a font is missing from the folder.
  explicit Fonts(const Path& folder);
  ~Fonts();

  /// Characters that the type lacks come from the fallback face.
  ShapedLine shape(std::string_view text, Type type);

  /// A glyph's quad, from its own origin. It is put on the sheet the first time.
  const Quad& quad(const Glyph& glyph);

  /// The same for an image, whose brightness is its coverage. Throws `Fault`.
  const Quad& quad(const ImageFile& emblem);

  /// The middle of a solid patch of the sheet, and of a soft round one with this radius in texels.
  static constexpr vec2 solid_texel{2, 2};
  static constexpr vec2 blot_texel{40, 32};
  static constexpr float blot_radius = 31;

  const GlyphSheet& sheet() const { return sheet_; }

 private:
  struct Library;

  void shape_run(std::string_view text, std::size_t from, std::size_t to, Type type,
                 ShapedLine& line);
  void clear_sheet();
  glm::ivec2 make_room(glm::ivec2 size);

  std::unique_ptr<Library> library_;
  GlyphSheet sheet_;
  std::map<std::pair<Type, unsigned>, Quad> quads_;
  std::map<const ImageFile*, Quad> emblems_;
  glm::ivec2 pen_{};
};

}  // namespace creak
