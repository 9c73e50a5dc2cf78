#include "ui/painter.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "ui/palette.hpp"

namespace creak {
namespace {

constexpr float leading = 1.28F;
constexpr float ascent = 0.92F;

}  // namespace

void Painter::begin(glm::ivec2 size_px) {
  constexpr vec2 least_size(900, 720);
  constexpr std::size_t most_kept = 600;
  const float scale = std::min(static_cast<float>(size_px.x) / least_size.x,
                               static_cast<float>(size_px.y) / least_size.y);
  if (scale != pixels_per_unit_ || blocks_.size() > most_kept) blocks_.clear();
  pixels_per_unit_ = scale;
  size_ = vec2(size_px) / scale;
  overlay_.sheet = &fonts_.sheet();
  overlay_.quads.clear();
}

/// How many bytes of a paragraph go on its first line: up to the last space that fits or, with
/// none, the last character.
std::size_t Painter::line_length(std::string_view paragraph, Type type, float width_px) {
  constexpr std::size_t most_characters = 300;
  const std::string_view start = first_characters(paragraph, most_characters);
  ShapedLine line = fonts_.shape(start, type);
  if (line.width_px <= width_px) return start.size();

  std::vector<std::pair<std::size_t, float>> advances;
  for (std::size_t i = 0; i < line.glyphs.size(); ++i) {
    const float next_px =
        i + 1 < line.glyphs.size() ? line.glyphs[i + 1].position.x : line.width_px;
    advances.emplace_back(line.glyphs[i].byte, next_px - line.glyphs[i].position.x);
  }
  std::ranges::sort(advances);
  std::size_t overflow = 0;
  for (const auto& [byte, advance_px] : advances) {
    overflow = byte;
    width_px -= advance_px;
    if (width_px < 0) break;
  }
  const std::size_t space = start.rfind(' ', overflow);
  if (space != std::string_view::npos && space > 0) return space;
  return std::max(overflow, first_characters(start, 1).size());
}

const TextBlock& Painter::set(std::string_view text, Typeface face, float size, float width,
                              Align align) {
  const Type type{face, std::max(static_cast<int>(size * pixels_per_unit_), 4)};
  const float width_px = width * pixels_per_unit_;
  const auto [entry, is_new] = blocks_.try_emplace({std::string(text), type, width_px, align});
  TextBlock& block = entry->second;
  if (!is_new) return block;

  const auto size_px = static_cast<float>(type.size_px);
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view paragraph = text.substr(start, text.find('\n', start) - start);
    const std::size_t length = line_length(paragraph, type, width_px);
    const ShapedLine line = fonts_.shape(paragraph.substr(0, length), type);
    const float line_px = align == Align::centre ? line.width_px : width_px;
    for (Glyph glyph : line.glyphs) {
      glyph.position += vec2(-line_px / 2, std::round(block.size.y + ascent * size_px));
      glyph.byte += start;
      block.glyphs.push_back(glyph);
    }
    block.size = {std::max(block.size.x, line_px),
                  block.size.y + size_px * (length > 0 ? leading : leading / 2)};
    start += length;
    if (start < text.size() && (text[start] == ' ' || text[start] == '\n')) ++start;
  }
  block.size /= pixels_per_unit_;
  return block;
}

const TextBlock& Painter::letter(std::string_view text, Typeface face, float size, float width,
                                 Align align) {
  constexpr float terminal_scale = 0.8F;  // Its letters are wider and taller.
  if (lettering.face == Font::book) return set(text, face, size, width, align);
  return set(text, Typeface::terminal, size * terminal_scale, width, align);
}

float Painter::heading(std::string_view words, float size, float width, Align align, vec2 top,
                       float opacity) {
  TextBlock block = letter(words, Typeface::roman, size, width, align);
  const bool is_one_line = block.size.y < 1.5F * size;
  const auto gaps = static_cast<float>(block.glyphs.size()) - 1;
  const float gap_px = is_one_line ? std::round(lettering.spacing * size * pixels_per_unit_) : 0;
  float shift_px = align == Align::centre ? -std::round(gap_px * gaps / 2) : 0;
  for (Glyph& glyph : block.glyphs) glyph.position.x += std::exchange(shift_px, shift_px + gap_px);
  text(block, top + vec2(1, 2), {black, 0.85F * opacity});
  text(block, top, {bone * glm::sqrt(lettering.headings.linear), opacity});
  return block.size.y;
}

void Painter::text(const TextBlock& block, vec2 top, vec4 colour, std::size_t shown_bytes) {
  const vec2 origin = glm::round(top * pixels_per_unit_);
  for (const Glyph& glyph : block.glyphs) {
    if (glyph.byte >= shown_bytes) continue;
    Quad quad = fonts_.quad(glyph);
    quad.from += origin + glyph.position;
    quad.to += origin + glyph.position;
    quad.colour = colour;
    overlay_.quads.push_back(quad);
  }
}

void Painter::bright_text(const TextBlock& block, vec2 top, vec4 colour, std::size_t shown_bytes) {
  text(block, top + vec2(1, 1.5F), {0, 0, 0, 0.85F * colour.a}, shown_bytes);
  text(block, top, colour * vec4(glm::sqrt(lettering.tint.linear), 1), shown_bytes);
}

void Painter::emblem(const ImageFile& image, vec2 from, vec2 to, vec4 colour) {
  const Quad& stored = fonts_.quad(image);
  overlay_.quads.push_back(
      {from * pixels_per_unit_, to * pixels_per_unit_, stored.texel_from, stored.texel_to, colour});
}

void Painter::rectangle(vec2 from, vec2 to, vec4 colour) {
  overlay_.quads.push_back({from * pixels_per_unit_, to * pixels_per_unit_, Fonts::solid_texel,
                            Fonts::solid_texel, colour});
}

/// Nine pieces of the sheet's round blot: its quarters, stretched apart.
void Painter::haze(vec2 from, vec2 to, float margin, vec4 colour) {
  const std::array<vec2, 4> edges{from - margin, from, to, to + margin};
  const std::array<vec2, 4> texels{Fonts::blot_texel - Fonts::blot_radius, Fonts::blot_texel,
                                   Fonts::blot_texel, Fonts::blot_texel + Fonts::blot_radius};
  for (std::size_t y = 0; y < 3; ++y) {
    for (std::size_t x = 0; x < 3; ++x) {
      overlay_.quads.push_back({vec2(edges[x].x, edges[y].y) * pixels_per_unit_,
                                vec2(edges[x + 1].x, edges[y + 1].y) * pixels_per_unit_,
                                {texels[x].x, texels[y].y},
                                {texels[x + 1].x, texels[y + 1].y},
                                colour});
    }
  }
}

}  // namespace creak
