#pragma once

#include "rules/settings.hpp"
#include "ui/fonts.hpp"

namespace creak {

enum class Align { left, centre };

/// Text broken into lines, from its top left corner.
struct TextBlock {
  std::vector<Glyph> glyphs;
  vec2 size{};
};

/// Puts text and shapes on an overlay. It measures in units of which the picture is 720 high, so
/// that one layout is crisp at every size.
class Painter {
 public:
  explicit Painter(const Path& font_folder) : fonts_(font_folder) {}

  /// Decodes an image now, so that showing it later costs nothing.
  void prepare(const ImageFile& image) { fonts_.quad(image); }

  void begin(glm::ivec2 size_px);
  const Overlay& overlay() const { return overlay_; }
  vec2 size() const { return size_; }

  /// Where a point of the scene is, given its clip coordinates.
  vec2 place_of(vec4 clip) const { return (vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * size_; }

  /// Breaks text at its line ends and, to fit `width`, at spaces. It lasts until the next `begin`.
  const TextBlock& set(std::string_view text, Typeface face, float size, float width,
                       Align align = Align::centre);

  /// The same in the game's own lettering, for text that is not on paper.
  const TextBlock& letter(std::string_view text, Typeface face, float size, float width,
                          Align align = Align::centre);
  /// A title in that lettering, spaced out and in its colour. `top` is as for `text`, and the
  /// result is its height.
  float heading(std::string_view words, float size, float width, Align align, vec2 top,
                float opacity);

  /// `top` is the middle of the block's top edge. Only glyphs within `shown_bytes` are drawn.
  void text(const TextBlock& block, vec2 top, vec4 colour, std::size_t shown_bytes = SIZE_MAX);

  /// The same over a shadow, to be read against any picture.
  void bright_text(const TextBlock& block, vec2 top, vec4 colour,
                   std::size_t shown_bytes = SIZE_MAX);

  void emblem(const ImageFile& image, vec2 from, vec2 to, vec4 colour);
  void rectangle(vec2 from, vec2 to, vec4 colour);

  /// A rectangle whose edges fade out over `margin`.
  void haze(vec2 from, vec2 to, float margin, vec4 colour);

  Lettering lettering;

 private:
  using Key = std::tuple<std::string, Type, int, Align>;

  std::size_t line_length(std::string_view paragraph, Type type, float width_px);

  Fonts fonts_;
  Overlay overlay_;
  float pixels_per_unit_ = 1;
  vec2 size_{};
  std::map<Key, TextBlock> blocks_;
};

}  // namespace creak
