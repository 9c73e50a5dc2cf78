#include "ui/monitor.hpp"

#include <algorithm>

#include "ui/palette.hpp"

namespace creak {
namespace {

constexpr vec3 phosphor(0.5F, 1, 0.62F);
constexpr auto corrupt_characters =
    words("▓", "▒", "░", "Ж", "Ω", "҂", "₪", "¶", "Ѧ", "Ψ", "╬", "▚", "ǂ", "Ϟ", "∴", "Ø");

/// At full distortion, this share of the characters is swapped.
constexpr float most_swapped = 0.35F;

void paint_glass(Painter& painter, const Monitor& monitor, vec2 from, vec2 to) {
  const vec2 size = to - from;
  painter.rectangle({}, painter.size(), {black, monitor.opacity});
  painter.haze(from + 10.0F, to - 10.0F, 46, {phosphor * 0.055F, monitor.opacity});
  painter.haze(from + size * 0.4F, to - size * 0.4F, size.y * 0.45F,
               {phosphor * 0.1F, monitor.opacity});
  if (monitor.reflection == nullptr) return;
  const vec2 corner(to.x - size.y * 0.92F, from.y + size.y * 0.1F);
  painter.emblem(*monitor.reflection, corner, corner + size.y * 0.9F,
                 {0.6F, 0.8F, 0.68F, 0.5F * monitor.reflection_opacity});
}

void paint_scan_lines(Painter& painter, vec2 from, vec2 to, float opacity) {
  constexpr int lines = 150;
  for (int line = 0; line < lines; ++line) {
    const float y = glm::mix(from.y, to.y, static_cast<float>(line) / lines);
    painter.rectangle({from.x - 30, y}, {to.x + 30, y + 1.3F}, {black, 0.22F * opacity});
  }
}

}  // namespace

std::vector<Cell> cells_of(const Monitor& monitor, std::size_t row) {
  Random random{Hash().add(monitor.pattern).add(row).value()};
  std::vector<Cell> cells;
  for (std::string_view left = monitor.text[row]; !left.empty();) {
    const std::string_view character = first_characters(left, 1);
    left.remove_prefix(character.size());
    const bool is_swapped =
        random.between(0, 1) < most_swapped * monitor.distortion && character != " ";
    const std::string_view other = corrupt_characters.at(random.next() % corrupt_characters.size());
    cells.push_back(is_swapped ? Cell{other, Typeface::fallback} : Cell{character});
  }
  return cells;
}

void paint_monitor(Painter& painter, const Monitor& monitor, const mat4& view_projection,
                   float glitch, int tick) {
  if (monitor.opacity == 0) return;
  const vec2 from = painter.place_of(view_projection * vec4(monitor.corners[0], 1));
  const vec2 to = painter.place_of(view_projection * vec4(monitor.corners[1], 1));
  paint_glass(painter, monitor, from, to);

  const vec2 cell = (to - from) / vec2(Monitor::columns + 3, Monitor::rows + 2);
  const float size = std::clamp(std::round(cell.x * 1.8F), 6.0F, 100.0F);
  Random shake = Random::stream(static_cast<std::uint64_t>(tick / 5), "monitor");
  vec2 pen = from + cell * vec2(2, 1);
  for (std::size_t row = 0; row < monitor.text.size(); ++row) {
    const float tear = glitch * shake.between(-1, 1) * shake.between(0, 9);
    pen = from +
          cell * vec2(2 + tear, static_cast<float>(row + 1) + glitch * shake.between(-0.4F, 0.4F));
    for (const Cell& each : cells_of(monitor, row)) {
      const TextBlock& glyph = painter.set(each.character, each.face, size, 200);
      if (glitch > 0) painter.text(glyph, pen + vec2(7 * glitch, 0), {0.9F, 0.2F, 0.3F, 0.6F});
      painter.text(glyph, pen, {phosphor, monitor.opacity});
      pen.x += cell.x;
    }
  }
  const bool shows_cursor = tick / (ticks_per_second / 2) % 2 == 0;
  if (shows_cursor) {
    painter.rectangle(pen + cell * vec2(-0.4F, 0.1F), pen + cell * vec2(0.45F, 0.88F),
                      {phosphor, 0.8F * monitor.opacity});
  }
  paint_scan_lines(painter, from, to, monitor.opacity);
}

}  // namespace creak
