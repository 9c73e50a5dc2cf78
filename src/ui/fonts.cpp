#include "ui/fonts.hpp"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <hb-ft.h>

#include <algorithm>
#include <span>

#include "core/diagnostics.hpp"

namespace creak {
namespace {

constexpr float subpixels = 64;
constexpr std::array font_files{"EBGaramond12-Regular.otf", "EBGaramond12-Italic.otf",
                                "3270-Regular.ttf", "DejaVuSans.ttf"};

using Buffer = std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)>;

Buffer buffer_of(std::string_view text, std::size_t from, std::size_t to) {
  Buffer buffer(hb_buffer_create(), hb_buffer_destroy);
  hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()),
                     static_cast<unsigned>(from), static_cast<int>(to - from));
  hb_buffer_guess_segment_properties(buffer.get());
  return buffer;
}

std::span<const hb_glyph_info_t> entries_of(const Buffer& buffer) {
  return {hb_buffer_get_glyph_infos(buffer.get(), nullptr), hb_buffer_get_length(buffer.get())};
}

std::uint8_t& texel_at(GlyphSheet& sheet, glm::ivec2 place) {
  return sheet.texels[static_cast<std::size_t>(place.y) * GlyphSheet::size +
                      static_cast<std::size_t>(place.x)];
}

}  // namespace

struct Fonts::Library {
  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> freetype{nullptr, FT_Done_FreeType};
  std::array<FT_Face, font_files.size()> faces{};  ///< FreeType frees these with itself.

  FT_Face sized(Type type) const {
    constexpr float fallback_scale = 0.8F;  // Its letters are that much larger than the others'.
    FT_Face face = faces.at(static_cast<std::size_t>(type.face));
    const float size_px =
        static_cast<float>(type.size_px) * (type.face == Typeface::fallback ? fallback_scale : 1);
    FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(size_px));
    return face;
  }
};

Fonts::Fonts(const Path& folder) : library_(std::make_unique<Library>()) {
  FT_Library freetype = nullptr;
  FT_Init_FreeType(&freetype);
  library_->freetype.reset(freetype);
  for (std::size_t i = 0; i < font_files.size(); ++i) {
    const std::string path = (folder / font_files.at(i)).string();
    if (FT_New_Face(freetype, path.c_str(), 0, &library_->faces.at(i)) != 0) {
      throw Fault(fmt::format("Cannot read the font {}.", path));
    }
  }
  clear_sheet();
}

Fonts::~Fonts() = default;

ShapedLine Fonts::shape(std::string_view text, Type type) {
  FT_Face own = library_->sized(type);
  const Buffer characters = buffer_of(text, 0, text.size());
  const auto is_lacking = [&](const hb_glyph_info_t& each) {
    return FT_Get_Char_Index(own, each.codepoint) == 0;
  };
  const auto entries = entries_of(characters);

  // One run in the fallback face, from the first character that needs it to the last, keeps a
  // right-to-left phrase in order.
  const auto first = std::ranges::find_if(entries, is_lacking);
  const auto last = std::find_if(entries.rbegin(), entries.rend(), is_lacking).base();
  const auto byte_of = [&](auto entry) {
    return entry == entries.end() ? text.size() : entry->cluster;
  };
  const std::size_t start = byte_of(first);
  const std::size_t end = std::max(start, byte_of(last));
  ShapedLine line;
  shape_run(text, 0, start, type, line);
  shape_run(text, start, end, {Typeface::fallback, type.size_px}, line);
  shape_run(text, end, text.size(), type, line);
  return line;
}

void Fonts::shape_run(std::string_view text, std::size_t from, std::size_t to, Type type,
                      ShapedLine& line) {
  if (from == to) return;
  const Buffer buffer = buffer_of(text, from, to);
  const std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> font(
      hb_ft_font_create(library_->sized(type), nullptr), hb_font_destroy);
  hb_shape(font.get(), buffer.get(), nullptr, 0);
  const hb_glyph_position_t* place = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  for (const hb_glyph_info_t& entry : entries_of(buffer)) {
    const vec2 offset = vec2(place->x_offset, -place->y_offset) / subpixels;
    line.glyphs.push_back({type, entry.codepoint, vec2(line.width_px, 0) + offset, entry.cluster});
    line.width_px += static_cast<float>(place++->x_advance) / subpixels;
  }
}

const Quad& Fonts::quad(const Glyph& glyph) {
  const std::pair key(glyph.type, glyph.index);
  if (const auto known = quads_.find(key); known != quads_.end()) return known->second;

  FT_Face face = library_->sized(glyph.type);
  FT_Load_Glyph(face, glyph.index, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT);
  const FT_Bitmap& bitmap = face->glyph->bitmap;
  const glm::ivec2 size(bitmap.width, bitmap.rows);
  const glm::ivec2 corner = make_room(size + 2) + 1;
  for (int y = 0; y < size.y; ++y) {
    std::copy_n(bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch, size.x,
                &texel_at(sheet_, corner + glm::ivec2(0, y)));
  }
  ++sheet_.version;
  const vec2 bearing(face->glyph->bitmap_left, -face->glyph->bitmap_top);
  return quads_[key] = {bearing - 1.0F, bearing + vec2(size + 1), corner - 1, corner + size + 1};
}

const Quad& Fonts::quad(const ImageFile& emblem) {
  constexpr int side = 256;
  if (const auto known = emblems_.find(&emblem); known != emblems_.end()) return known->second;
  const Image image = resized(decode_image(emblem), side, side);
  const glm::ivec2 corner = make_room(glm::ivec2(side + 2)) + 1;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const glm::u8vec4 pixel = image.at(x, y);
      texel_at(sheet_, corner + glm::ivec2(x, y)) =
          static_cast<std::uint8_t>(pixel.g * pixel.a / 255);
    }
  }
  ++sheet_.version;
  return emblems_[&emblem] = {{}, vec2(side), corner, corner + side};
}

/// Fills the sheet shelf by shelf, and starts it afresh when it is full.
glm::ivec2 Fonts::make_room(glm::ivec2 size) {
  if (pen_.x + size.x > GlyphSheet::size) pen_ = {0, sheet_.rows_used};
  if (pen_.y + size.y > GlyphSheet::size) clear_sheet();
  sheet_.rows_used = std::max(sheet_.rows_used, pen_.y + size.y);
  pen_.x += size.x;
  return {pen_.x - size.x, pen_.y};
}

void Fonts::clear_sheet() {
  quads_.clear();
  emblems_.clear();
  std::ranges::fill(sheet_.texels, 0);
  const glm::ivec2 corner = blot_texel + blot_radius + 1.0F;
  for (int y = 0; y < corner.y; ++y) {
    for (int x = 0; x < corner.x; ++x) {
      const vec2 centre = vec2(x, y) + 0.5F;
      const float blot =
          1 - glm::smoothstep(0.25F * blot_radius, blot_radius, glm::distance(centre, blot_texel));
      texel_at(sheet_, {x, y}) =
          static_cast<std::uint8_t>(255 * (glm::distance(centre, solid_texel) < 3 ? 1 : blot));
    }
  }
  pen_ = {corner.x + 1, 0};
  sheet_.rows_used = corner.y + 1;
  ++sheet_.version;
}

}  // namespace creak
