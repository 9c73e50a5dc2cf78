#include "rules/player/cover.hpp"

#include <algorithm>

#include "rules/player/movement.hpp"
#include "rules/things/usable.hpp"

namespace creak {
namespace {

constexpr float waist_m = 0.85F;
constexpr float firm_push = 0.3F;
/// A push that is more than 45° off square only glances.
constexpr float square_dot = 0.707F;
/// The body stops this far short of an outer corner, so that none of it shows.
constexpr float shoulder_m = 0.3F;
/// A recess or a pilaster of this depth is still the same wall.
constexpr float relief_m = 0.13F;

std::optional<Surroundings::Wall> wall_toward(const Surroundings& around, vec3 feet, vec2 direction,
                                              float reach_m) {
  return around.wall_along({feet + up * waist_m, raised(direction, 0), reach_m});
}

/// Something that can be seen, and is not a door or a cupboard that the player means to use.
bool is_shelter(const View& view, vec2 normal) {
  for (const float height_m : {waist_m, waist_m / 2}) {
    const vec3 from = view.player_feet() + up * height_m;
    const auto hit = view.space().cast({from, raised(-normal, 0), 1});
    if (!hit) continue;
    return !hit->owner || std::ranges::count(view.level().usables, hit->owner, &Thing::id) == 0;
  }
  return false;
}

std::optional<vec2> wall_pushed_at(const View& view, const Surroundings& around, vec2 stick) {
  if (glm::length(stick) < firm_push) return std::nullopt;
  const vec2 push = glm::normalize(stick);
  const vec3 feet = view.player_feet();
  const float near_m = view.game().player.cover.stand_off_m + 0.03F;
  const auto ahead = wall_toward(around, feet, push, near_m / square_dot);
  if (!ahead || -glm::dot(push, ahead->normal) < square_dot) return std::nullopt;
  const bool is_beside = wall_toward(around, feet, -ahead->normal, near_m).has_value();
  return is_beside && is_shelter(view, ahead->normal) ? std::optional(ahead->normal) : std::nullopt;
}

class Slide {
 public:
  Slide(const Surroundings& around, const CoverSettings& settings, const Player& player)
      : around_(around), settings_(settings), player_(player), normal_(player.cover->normal) {}

  std::optional<Surroundings::Wall> wall_behind(vec3 feet) const {
    return wall_toward(around_, feet, -normal_, settings_.stand_off_m + relief_m);
  }

  /// The wall ends, or turns away, within `ahead_m` of the shoulder.
  bool meets_outer_corner(vec2 direction, float ahead_m) const {
    const auto wall = wall_behind(player_.feet + raised(direction * (shoulder_m + ahead_m), 0));
    if (wall) return glm::dot(wall->normal, direction) > 0.2F;
    return !wall_toward(around_, player_.feet, direction, shoulder_m + ahead_m);
  }

  /// Where a move ends, if the body fits there on firm ground. It is never pushed aside, so an
  /// inner corner stops it dead.
  std::optional<vec3> moved_by(vec2 move) const {
    vec3 feet = player_.feet + raised(move, 0);
    const auto ground = around_.ground(feet, Body::step_m);
    if (!ground || !wall_behind(feet)) return std::nullopt;
    feet.y = *ground;
    return around_.fits(feet, body_height_m(player_.crouching)) ? std::optional(feet)
                                                                : std::nullopt;
  }

 private:
  const Surroundings& around_;
  const CoverSettings& settings_;
  const Player& player_;
  vec2 normal_;
};

}  // namespace

void choose_cover(const Play& play, const Surroundings& around, vec2 stick, bool sprints) {
  const PlayerSettings& settings = play.game().player;
  Player& player = play.state().player;
  if (player.cover) {
    const bool pulls_away =
        glm::length(stick) >= firm_push &&
        glm::dot(glm::normalize(stick), player.cover->normal) > settings.cover.leave_dot;
    if (pulls_away || !Slide(around, settings.cover, player).wall_behind(player.feet)) {
      player.cover.reset();
    }
    return;
  }
  const bool may = settings.can_take_cover() && !sprints && player.fall_speed == 0;
  const auto normal = may ? wall_pushed_at(play, around, stick) : std::nullopt;
  player.push_ticks = normal ? player.push_ticks + 1 : 0;
  if (!normal || player.push_ticks < settings.cover.push_ticks) return;
  player.cover = Cover{*normal};
  player.push_ticks = 0;
  player.velocity = {};
  play.sound({settings.cover.sound, player.feet + up * waist_m});
}

void slide_in_cover(const Play& play, const Surroundings& around, vec2 stick) {
  const CoverSettings& settings = play.game().player.cover;
  Player& player = play.state().player;
  Cover& cover = *player.cover;
  const Slide slide(around, settings, player);
  const float longest_m = settings.speed * player.speed_scale * tick_s;

  const float wished_m = glm::dot(stick, along(cover)) * longest_m;
  const vec2 direction = along(cover) * std::copysign(1.0F, wished_m);
  if (std::abs(wished_m) > 1e-4F && !slide.meets_outer_corner(direction, std::abs(wished_m))) {
    player.feet = slide.moved_by(along(cover) * wished_m).value_or(player.feet);
  }
  if (const auto wall = slide.wall_behind(player.feet)) {
    const float error_m = settings.stand_off_m - wall->distance_m;
    const vec2 correction = cover.normal * error_m * settings.correction_per_s * tick_s;
    player.feet = slide.moved_by(correction).value_or(player.feet);
  }

  // Behind something narrow there is a corner either side, and the last push chooses.
  const auto is_at_corner = [&](vec2 side) {
    return side != vec2(0) && slide.meets_outer_corner(side, 2 * longest_m);
  };
  if (std::abs(wished_m) > firm_push * longest_m) cover.corner = direction;
  if (!is_at_corner(cover.corner)) cover.corner = {};
}

}  // namespace creak
