#include "rules/player/boom.hpp"

#include <algorithm>

#include "rules/player/camera.hpp"
#include "rules/player/controls.hpp"
#include "rules/player/movement.hpp"

namespace creak {
namespace {

constexpr float lean_per_s = 7;
constexpr float boom_out_per_s = 4;
constexpr float clearance_m = 0.16F;
constexpr float crouched_rise = 0.35F;

/// How far the camera can go along a ray. It stays in the player's own instance.
float room_along(const Space& space, Ray ray) {
  ray.length_m += clearance_m;
  ray = space.legs(ray).front().ray;
  const auto hit = space.cast(ray);
  return std::max((hit ? hit->distance_m : ray.length_m) - clearance_m, 0.0F);
}

vec3 rightward_of(const Player& player) { return direction_of(player.look_deg.x + 90); }

}  // namespace

void lean_out(const Play& play, float lean) {
  const PlayerSettings& settings = play.game().player;
  Player& player = play.state().player;
  vec2 wanted{};
  if (player.cover) {
    wanted = player.cover->corner * settings.cover.peek_m;
  } else if (lean != 0 && settings.view == Viewpoint::first_person &&
             controls_of(play.state()).movement) {
    wanted = plan(rightward_of(player)) * std::clamp(lean, -1.0F, 1.0F) * settings.lean_m;
  }
  const float gap_m = glm::distance(player.peek, wanted);
  player.peek = approach(player.peek, wanted, (gap_m * lean_per_s + 0.01F) * tick_s);
}

void fit_boom(const Play& play) {
  const PlayerSettings& settings = play.game().player;
  Player& player = play.state().player;
  const bool is_behind = settings.view == Viewpoint::third_person;
  player.shift = raised(player.peek, 0);
  if (is_behind) {
    const float peeking =
        std::min(glm::length(player.peek) / (settings.cover.peek_m + 0.01F), 1.0F);
    player.shift += rightward_of(player) * settings.shoulder_m * (1 - peeking);
    // The camera sinks less than a crouching head does, or the body would fill the view.
    player.shift.y = crouched_rise * (eye_height_m(false) - player.eye_m);
  }
  if (player.shift != vec3(0)) {
    const Ray aside = Ray::between(player.head(), player.head() + player.shift);
    player.shift = aside.direction * room_along(play.space(), aside);
  }
  if (!is_behind) {
    player.boom_m = 0;
    return;
  }

  // A bundle of rays as wide as the camera. It comes in at once, and goes back out gently.
  const Eye gaze = gaze_of(player);
  float room_m = settings.boom_m;
  for (const vec2 offset : {vec2(0), vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
    const vec3 from = gaze.position + gaze.rotation * vec3(offset * (0.7F * clearance_m), 0);
    room_m = room_along(play.space(), {from, -gaze.forward(), room_m});
  }
  player.boom_m = std::min(room_m, glm::mix(player.boom_m, room_m, boom_out_per_s * tick_s));
}

}  // namespace creak
