#include "ui/stealth_hud.hpp"

#include <algorithm>

#include "rules/guards/vision.hpp"
#include "rules/journal/notices.hpp"
#include "rules/player/hands.hpp"
#include "ui/palette.hpp"

namespace creak {
namespace {

constexpr float heard_within_m = 16;
constexpr vec2 screen_margin(60, 70);

/// Where a point shows or, if it is out of view, the place at the edge that is toward it.
vec2 place_or_edge(const Painter& painter, vec4 clip) {
  const vec2 middle = painter.size() / 2.0F;
  const vec2 room = middle - screen_margin;
  vec2 offset = vec2(clip.x, -clip.y) / std::max(std::abs(clip.w), 0.01F) * middle;
  if (clip.w <= 0) offset = vec2(offset.x, std::max(std::abs(offset.y), room.y));
  const vec2 excess = glm::abs(offset) / room;
  return middle + offset / std::max({excess.x, excess.y, 1.0F});
}

/// A sign for his state, over a bar for his suspicion. Colour only repeats what those say.
void paint_suspicion(Painter& painter, const Marker& marker, vec2 place) {
  constexpr float half_width = 20;
  const bool is_alert = marker.alertness == Alertness::alert;
  const bool searches = marker.alertness == Alertness::search;
  const vec4 colour(is_alert ? blood : (searches ? amber : bone),
                    std::min(12 * marker.suspicion, 1.0F));
  const vec2 filled(half_width * marker.suspicion, 1.5F);
  painter.rectangle(place - vec2(half_width + 1, 2.5F), place + vec2(half_width + 1, 2.5F),
                    {black, 0.55F * colour.a});
  painter.rectangle(place - filled, place + filled, colour);
  if (marker.alertness < Alertness::suspicious) return;
  const TextBlock& sign =
      painter.letter(is_alert ? "!" : (searches ? "??" : "?"), Typeface::roman, 36, 80);
  painter.bright_text(sign, place - vec2(0, sign.size.y), colour);
}

void paint_bark(Painter& painter, const Marker& marker, vec2 place) {
  const TextBlock& words = painter.letter(marker.words, Typeface::italic, 22, 320);
  const float half = words.size.x / 2 + 16;
  const vec2 top(std::clamp(place.x, half, std::max(painter.size().x - half, half)),
                 std::max(place.y - 44 - words.size.y, 4.0F));
  painter.haze(top + vec2(24 - half, 12), top + vec2(half - 24, words.size.y - 12), 24,
               {black, 0.45F * marker.opacity});
  painter.bright_text(words, top, {bone, marker.opacity});
}

void paint_shape(Painter& painter, std::string_view shape, float size, vec2 middle, vec4 colour) {
  const TextBlock& block = painter.set(shape, Typeface::fallback, size, 400);
  painter.text(block, middle - vec2(0, block.size.y * 0.56F), colour);
}

/// Hollow while no guard could see the player. In the light it fills, and its rays lengthen.
void paint_gem(Painter& painter, float light) {
  const vec2 middle(painter.size().x / 2, painter.size().y - 30);
  const float dark = Vision{}.dark;
  const float lit =
      light < dark ? 0 : glm::mix(0.3F, 1.0F, std::min((light - dark) / (1 - dark), 1.0F));
  const vec3 glow = glm::mix(amber, vec3(1, 0.96F, 0.8F), lit * lit);
  painter.haze(middle, middle, 44, {amber, 0.4F * lit});
  for (const float side : {-1.0F, 1.0F}) {
    const auto ray = [&](float length, vec4 colour) {
      const vec2 a = middle + vec2(side * 22, -0.75F);
      const vec2 b = middle + vec2(side * (22 + length), 0.75F);
      painter.rectangle(glm::min(a, b), glm::max(a, b), colour);
    };
    ray(56, {ash, 0.25F});
    ray(56 * lit, {glow, 1});
  }
  paint_shape(painter, "◆", 40, middle, {0.03F, 0.04F, 0.08F, 0.9F});
  if (lit > 0) paint_shape(painter, "◆", 8 + 26 * std::sqrt(lit), middle, {glow, 1});
  paint_shape(painter, "◇", 40, middle, {ash, 0.8F});
}

/// What a press of throw or fire would spend.
void paint_supplies(Painter& painter, const View& view) {
  const Item* gun = gun_in_hand(view);
  vec2 corner = painter.size() - vec2(36, 46);
  for (const Item* item : {missile_in_hand(view), gun != nullptr ? gun->gun->ammo : nullptr}) {
    if (item == nullptr) continue;
    const TextBlock& line = painter.letter(fmt::format("{}  {}", item->name, view.get(item->count)),
                                           Typeface::roman, 20, 300);
    painter.bright_text(line, corner - vec2(line.size.x / 2, 0), {ash, 0.85F});
    corner.y -= line.size.y;
  }
}

void paint_wounds(Painter& painter, const View& view) {
  const Player& player = view.state().player;
  if (player.wounds == 0) return;
  const float left =
      seconds_in(player.healing_ticks) / std::max(view.game().combat.recovery_s, tick_s);
  const vec4 colour(blood * 0.45F, std::min(2 * left, 0.6F) + 0.3F * std::pow(left, 20.0F));
  const vec2 size = painter.size();
  for (const float side : {0.0F, 1.0F}) {
    painter.haze({size.x * side, 0}, {size.x * side, size.y}, 260, colour);
    painter.haze({0, size.y * side}, {size.x, size.y * side}, 150, colour);
  }
}

void paint_notices(Painter& painter, const std::vector<Notice>& notices) {
  constexpr float width = 380;
  vec2 corner(40, 36);
  for (const Notice& notice : notices) {
    const float opacity = std::min({notice.age_s * 4, (notice_s - notice.age_s) * 2, 1.0F});
    const TextBlock& heading =
        painter.letter(notice.heading, Typeface::italic, 19, width, Align::left);
    const TextBlock& text = painter.letter(notice.text, Typeface::roman, 24, width, Align::left);
    const float height = heading.size.y + (notice.text.empty() ? 0 : text.size.y);
    painter.haze(corner + vec2(0, 10), corner + vec2(180, height - 10), 50,
                 {black, 0.4F * opacity});
    painter.rectangle(corner - vec2(12, -3), corner + vec2(-10, height - 3),
                      {amber, 0.8F * opacity});
    painter.bright_text(heading, corner + vec2(width / 2, 0), {amber, opacity});
    painter.bright_text(text, corner + vec2(width / 2, heading.size.y), {bone, opacity});
    corner.y += height + 12;
  }
}

}  // namespace

void paint_markers(Painter& painter, const Scene& scene, const mat4& view_projection) {
  for (const Stage& stage : scene.stages) {
    for (const vec3 glint : stage.glints) {
      const vec4 clip = view_projection * vec4(stage.frame.to_outer(glint), 1);
      if (clip.w <= 0) continue;
      const float pulse = 0.7F + 0.2F * std::sin(2.5F * scene.time_s);
      painter.haze(painter.place_of(clip), painter.place_of(clip), 20, {amber, 0.4F * pulse});
      paint_shape(painter, "✦", 20, painter.place_of(clip), {bone, pulse});
    }
    for (const Marker& marker : stage.markers) {
      const vec3 position = stage.frame.to_outer(marker.position);
      const float distance_m = glm::distance(position, scene.eye.position);
      if (distance_m > 2 * heard_within_m) continue;
      const vec2 place = place_or_edge(painter, view_projection * vec4(position, 1));
      paint_suspicion(painter, marker, place);
      if (marker.opacity > 0 && distance_m < heard_within_m) paint_bark(painter, marker, place);
    }
  }
}

bool paint_status(Painter& painter, const View& view, const Scene& scene) {
  const State& state = view.state();
  paint_wounds(painter, view);
  if (!state.page && !state.journal.is_open) paint_notices(painter, state.notices);
  if (!scene.exposure || state.camera || state.page || state.journal.is_open) return false;
  paint_gem(painter, *scene.exposure);
  paint_supplies(painter, view);
  return true;
}

}  // namespace creak
