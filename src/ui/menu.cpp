#include "ui/menu.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "ui/palette.hpp"

namespace creak {
namespace {

constexpr float margin = 110;
constexpr float line_width = 790;
constexpr float row_height = 43;
constexpr float slider_left = margin + 270;
constexpr float slider_width = 240;
constexpr float slider_step = 0.05F;

float top_of(const MenuPage& page, int item, vec2 size) {
  const float first = size.y / 2 - (page.items.size() > 6 ? 120.0F : 10.0F);
  return first + row_height * static_cast<float>(item);
}

void write(Painter& painter, std::string_view text, Typeface face, float size, vec2 corner,
           vec4 colour) {
  painter.bright_text(painter.letter(text, face, size, line_width, Align::left),
                      corner + vec2(line_width / 2, 0), colour);
}

void paint_item(Painter& painter, const MenuItem& item, float top, bool is_chosen) {
  const vec4 colour = is_chosen ? vec4(bone, 1) : vec4(ash, 0.75F);
  if (is_chosen) painter.rectangle({margin - 34, top + 19}, {margin - 14, top + 21}, colour);
  write(painter, item.label, Typeface::roman, 30, {margin, top}, colour);
  const float value_left = slider_left + (item.slide ? slider_width + 24 : 0);
  write(painter, item.value, Typeface::italic, 23, {value_left, top + 6}, colour);
  if (!item.slide) return;
  const vec2 knob(slider_left + slider_width * item.position, top + 21);
  painter.rectangle({slider_left, top + 20}, {slider_left + slider_width, top + 22}, {ash, 0.3F});
  painter.rectangle({slider_left, top + 20}, knob + vec2(0, 1), colour);
  painter.rectangle(knob - vec2(2, 9), knob + vec2(2, 9), colour);
}

}  // namespace

void Menu::handle(const MenuPage& page, const MenuInput& input, vec2 size) {
  const int count = static_cast<int>(page.items.size());
  chosen_ = ((chosen_ + input.down) % count + count) % count;
  if (input.back && page.back) return page.back();
  if (input.pointer) point(page, input, size);
  const MenuItem& item = page.items[static_cast<std::size_t>(chosen_)];
  if (item.slide && input.right != 0) {
    item.slide(
        std::clamp(item.position + slider_step * static_cast<float>(input.right), 0.0F, 1.0F));
  }
  const bool toggles = input.right != 0 && !item.value.empty() && page.back;
  if (item.activate && (input.confirm || toggles)) item.activate();
}

void Menu::point(const MenuPage& page, const MenuInput& input, vec2 size) {
  const vec2 place = input.pointer.value_or(vec2(0)) * size;
  const int row = static_cast<int>(std::floor((place.y - top_of(page, 0, size)) / row_height));
  const bool is_over_item =
      row >= 0 && row < std::ssize(page.items) && place.x < slider_left + 2 * slider_width;
  if (is_over_item && (input.click || !input.drag)) chosen_ = row;
  const MenuItem& item = page.items[static_cast<std::size_t>(chosen_)];
  const bool grabs = input.click ? is_over_item : input.drag;
  if (item.slide && grabs && place.x > slider_left - 20) {
    item.slide(std::clamp((place.x - slider_left) / slider_width, 0.0F, 1.0F));
  }
  if (item.activate && input.click && is_over_item) item.activate();
}

void Menu::paint(Painter& painter, const MenuPage& page) const {
  const vec2 size = painter.size();
  const float first = top_of(page, 0, size);
  const float heading = page.subtitle.empty() ? 140 : 190;
  painter.rectangle({}, size, {black, 0.3F});
  painter.haze({0, 0}, {260, size.y}, 760, {black, 0.72F});
  painter.heading(page.title, count_characters(page.title) < 18 ? 84 : 48, line_width, Align::left,
                  {margin - 4 + line_width / 2, first - heading}, 1);
  write(painter, page.subtitle, Typeface::italic, 25, {margin, first - 86}, {ash, 1});
  for (int i = 0; i < std::ssize(page.items); ++i) {
    paint_item(painter, page.items[static_cast<std::size_t>(i)], top_of(page, i, size),
               i == chosen_);
  }
  write(painter, page.footer, Typeface::roman, 19, {margin, size.y - 76}, {ash, 0.8F});
}

}  // namespace creak
