#include "ui/lock_panels.hpp"

#include "rules/things/openable.hpp"
#include "ui/palette.hpp"

namespace creak {
namespace {

constexpr vec3 brass(0.62F, 0.48F, 0.22F);
constexpr vec3 iron(0.1F, 0.095F, 0.1F);
constexpr vec2 wheel_half(32, 74);
constexpr float wheel_spacing = 80;

void paint_wheel(Painter& painter, vec2 middle, int digit, bool is_chosen) {
  const auto figure = [&](int value, float size, float offset, float opacity) {
    const TextBlock& text =
        painter.set(std::to_string(stepped(value, 0, 10)), Typeface::terminal, size, 80);
    painter.text(text, middle + vec2(0, offset - text.size.y / 2), {iron, opacity});
  };
  painter.rectangle(middle - wheel_half - 3.0F, middle + wheel_half + 3.0F, {black, 1});
  // Bands of shade make it a drum.
  constexpr int bands = 37;
  for (int band = 0; band < bands; ++band) {
    const vec2 span = vec2(band, band + 1) * (2.0F / bands) - 1.0F;
    const float height = (span.x + span.y) / 2;
    const float light = (is_chosen ? 1.35F : 0.95F) * (1 - 0.85F * height * height);
    painter.rectangle(middle + wheel_half * vec2(-1, span.x), middle + wheel_half * vec2(1, span.y),
                      {brass * light, 1});
  }
  figure(digit + 1, 30, -52, 0.6F);
  figure(digit, 58, 0, 1);
  figure(digit - 1, 30, 52, 0.6F);
  if (!is_chosen) return;
  painter.text(painter.set("▲", Typeface::fallback, 18, 80), middle - vec2(0, wheel_half.y + 30),
               {bone, 1});
  painter.text(painter.set("▼", Typeface::fallback, 18, 80), middle + vec2(0, wheel_half.y + 6),
               {bone, 1});
}

}  // namespace

void paint_picking(Painter& painter, const View& view, const Picking& picking) {
  const Game& game = view.game();
  const vec2 size = painter.size();
  for (const float side : {0.0F, size.x}) {
    painter.haze({side, 0}, {side, size.y}, size.x / 2 - 200, {black, 0.75F});
  }
  const auto* owner = dynamic_cast<const Openable*>(view.engaged_thing());
  if (owner != nullptr && owner->lock().tier != nullptr) {
    painter.bright_text(painter.set(owner->lock().tier->title, Typeface::roman, 30, 400),
                        {size.x / 2, 40}, {bone, 1});
  }
  const vec2 bar(size.x / 2, size.y - 118);
  const float left =
      picking.has_snapped ? 0 : 1 - view.state().pick_wear / game.lockpicking.pick_points;
  painter.rectangle(bar - vec2(91, 3), bar + vec2(91, 3), {black, 0.7F});
  painter.rectangle(bar - vec2(90, 2), bar + vec2(180 * left - 90, 2),
                    {picking.binds ? blood : bone, 1});
  if (const Item* pick = game.lockpicking.pick) {
    painter.bright_text(painter.set(fmt::format("{}  {}", pick->name, view.get(pick->count)),
                                    Typeface::italic, 21, 400),
                        bar + vec2(0, 6), {ash, 1});
  }
}

void paint_dial(Painter& painter, const Dial& dial) {
  const auto count = static_cast<float>(dial.digits.size());
  const auto refusal = static_cast<float>(dial.refusal_ticks);
  const vec2 middle = painter.size() / 2.0F + vec2(0.3F * refusal * std::sin(refusal), -20);
  const vec2 half(count * wheel_spacing / 2 + 40, 130);
  painter.rectangle({}, painter.size(), {black, 0.45F});
  painter.haze(middle - half, middle + half, 50, {black, 0.8F});
  for (const auto& [inset, colour] : {std::pair(0.0F, brass * 0.55F),
                                      {4.0F, iron},
                                      {13.0F, brass * 0.4F},
                                      {14.5F, iron * 1.4F}}) {
    painter.rectangle(middle - half + inset, middle + half - inset, {colour, 1});
  }
  for (const vec2 corner : {vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, 1)}) {
    painter.text(painter.set("●", Typeface::fallback, 13, 40),
                 middle + corner * (half - 27.0F) - vec2(0, 9), {brass * 0.8F, 1});
  }
  for (int wheel = 0; wheel < std::ssize(dial.digits); ++wheel) {
    const float offset = (static_cast<float>(wheel) - (count - 1) / 2) * wheel_spacing;
    paint_wheel(painter, middle + vec2(offset, 0),
                dial.digits[static_cast<std::size_t>(wheel)] - '0', wheel == dial.wheel);
  }
}

}  // namespace creak
