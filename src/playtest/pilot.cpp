#include "playtest/pilot.hpp"

#include <algorithm>

#include "rules/instances.hpp"
#include "rules/player/camera.hpp"
#include "rules/player/controls.hpp"
#include "rules/player/focus.hpp"
#include "rules/things/door.hpp"
#include "rules/things/inspectable.hpp"

namespace creak {
namespace {

constexpr float turn_deg_per_s = 300;
constexpr float longest_scene_s = 120;

}  // namespace

void Pilot::tick(Input input) {
  input.crouch |= crouches || sneaks;
  const bool was_free = !session_.state.capture;
  session_.tick(input);
  if (after_tick_) after_tick_();
  if (minds_capture && was_free && session_.state.capture) {
    throw Failure("a guard caught the player");
  }
}

void Pilot::press(bool Buttons::* button) {
  if (player().held.*button) tick();
  Input input;
  input.buttons.*button = true;
  tick(input);
}

void Pilot::idle() {
  if (session_.state.page) return press(&Buttons::use);
  tick();
}

void Pilot::require_game_on() const {
  if (view().ending() != nullptr) throw Failure("the game ended first");
}

void Pilot::wait_until(const std::function<bool()>& done, float most_s, std::string_view what) {
  for (int ticks = 0; !done(); ++ticks) {
    require_game_on();
    if (ticks >= ticks_in(most_s)) throw Failure(fmt::format("{} after {} s", what, most_s));
    idle();
  }
}

void Pilot::wait_for_controls() {
  require_game_on();
  const auto is_free = [&] {
    const Thing* held = view().engaged_thing();
    if (session_.state.journal.is_open || (held != nullptr && held->can_be_left(view()))) {
      press(&Buttons::use);
    }
    const Controls controls = controls_of(session_.state);
    return controls.movement && controls.looking;
  };
  wait_until(is_free, longest_scene_s, "the controls were still locked");
}

vec2 Pilot::turn_toward(vec3 point) const {
  const Eye eye = sight_of(session_.state);
  const vec3 wanted = point - eye.position;
  const vec2 gap_deg(turn_between(facing_of(eye.forward()), facing_of(wanted)),
                     pitch_of(wanted) - pitch_of(eye.forward()));
  return approach(vec2(0), gap_deg, turn_deg_per_s * tick_s);
}

vec2 Pilot::stick_for(vec3 direction, float turn_deg) const {
  const vec3 move = Pose{{}, -player().look_deg.x - turn_deg}.turn(direction);
  return {move.x, -move.z};
}

void Pilot::leave_cover() {
  if (player().cover) tick({.move = stick_for(raised(player().cover->normal, 0))});
}

void Pilot::step_toward(vec3 point, bool hurried) {
  leave_cover();
  const vec3 toward =
      Ray::between(raised(plan(player().feet), 0), raised(plan(point), 0)).direction;
  const float slope = std::clamp((point.y - player().feet.y) / 4, -0.3F, 0.3F);
  const vec2 turn_deg = turn_toward(sight_of(session_.state).position + toward + up * slope);
  tick({.move = stick_for(toward, turn_deg.x), .look_deg = turn_deg, .sprint = hurried});
}

bool Pilot::face(const std::function<std::optional<vec3>()>& point) {
  constexpr float close_enough_deg = 0.5F;
  constexpr int most_ticks = 2 * ticks_per_second;
  wait_until([&] { return controls_of(session_.state).looking; }, longest_scene_s,
             "looking was still locked");
  for (int ticks = 0; ticks < most_ticks; ++ticks) {
    const auto target = point();
    if (!target) return false;
    const vec2 turn_deg = turn_toward(*target);
    if (glm::length(turn_deg) < close_enough_deg) break;
    tick({.look_deg = turn_deg});
  }
  return true;
}

std::optional<vec3> Pilot::aim_point(const Usable& thing, vec3 eye, InstanceId instance) const {
  constexpr float inset = 0.35F;
  constexpr std::array<vec3, 7> offsets{
      {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
  const View there = instance ? view().in(instance) : view();
  Box box = thing.volume(there);
  box.pose = there.player_frame().inverse() * box.pose;
  for (const vec3 offset : offsets) {
    const vec3 point = box.pose.to_outer(box.local.centre() + offset * box.local.size() * inset);
    const auto focus = find_focus(view(), eye, Ray::between(eye, point).direction);
    if (focus && focus->thing == &thing) return point;
  }
  return std::nullopt;
}

/// A door that is held up by the bot itself is given room.
void Pilot::wait_for(const Usable& thing, const View& there) {
  const auto* door = dynamic_cast<const Door*>(&thing);
  const LevelId level = there.level().id;
  int ticks_to_give_way = 2 * ticks_per_second;
  const auto is_ready = [&] {
    if (there.ending() != nullptr || there.state()[there.instance()].level != level) return true;
    while (door != nullptr && door->is_blocked(there) && ticks_to_give_way-- > 0) {
      const float side = std::copysign(2.0F, door->doorway().to_inner(there.player_feet()).z);
      step_toward(there.player_frame().to_inner(door->doorway().to_outer({0, 0, side})));
    }
    return !thing.is_busy(there);
  };
  wait_until(is_ready, longest_scene_s, "it was still busy");
}

bool Pilot::operate(const Usable& thing, InstanceId instance) {
  const View there = instance ? view().in(instance) : view();
  wait_for(thing, there);
  leave_cover();
  face([&] {
    const bool is_near = is_live(session_.state, there.instance());
    return is_near ? aim_point(thing, head_in(view()), there.instance()) : std::nullopt;
  });
  if (player().held.use) tick();
  const Eye eye = sight_of(session_.state);
  const auto focus = find_focus(view(), eye.position, eye.forward());
  if (!focus || focus->thing != &thing || session_.state.page) return false;

  press(&Buttons::use);
  if (!session_.events.has(use_event, thing.id) && !session_.events.has(refused_event, thing.id)) {
    return false;
  }
  wait_for(thing, there);
  return true;
}

}  // namespace creak
