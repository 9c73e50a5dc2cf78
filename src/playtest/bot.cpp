#include "playtest/bot.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "playtest/navigator.hpp"
#include "rules/player/controls.hpp"
#include "rules/player/hands.hpp"
#include "rules/player/movement.hpp"
#include "rules/things/container.hpp"
#include "rules/things/door.hpp"
#include "rules/things/mark.hpp"
#include "rules/things/room.hpp"

namespace creak::bot {
namespace {

constexpr vec3 snap_reach_m(0.4F, 1.5F, 0.4F);

std::optional<vec3> floor_near(const View& view, vec3 point, vec3 reach_m = snap_reach_m) {
  return view.world().navmesh(view.level().id).nearest(point, reach_m);
}

/// Places on the floor in a ring round a box, from which a standing player's eye is about level.
std::vector<vec3> ring_round(const View& view, const Box& box, float gap_m) {
  constexpr int directions = 12;
  std::vector<vec3> places;
  for (int i = 0; i < directions; ++i) {
    const vec3 outward = direction_of(360.0F * static_cast<float>(i) / directions);
    const vec3 edge =
        glm::clamp(box.local.centre() + outward * 100.0F, box.local.min, box.local.max);
    const vec3 point = box.pose.to_outer(edge + outward * gap_m);
    for (const float below_m : {1.0F, 2.8F}) {
      const auto place = floor_near(view, point - up * below_m);
      if (place && (places.empty() || places.back() != *place)) places.push_back(*place);
    }
  }
  return places;
}

/// Nearer is better. A door is best shut from clear of its leaf, without changing sides.
float drawback_m(const View& view, const Usable& thing, vec3 feet) {
  constexpr float mistake_m = 12;
  const Box box = thing.volume(view);
  const vec3 eye = box.pose.to_inner(feet + up * eye_height_m(false));
  const float drawback = 2.5F * box.local.distance_to(eye);
  const auto* door = dynamic_cast<const Door*>(&thing);
  if (door == nullptr || !view.is(door->open)) return drawback;
  const auto side_of = [&](vec3 point) { return door->doorway().to_inner(point).z > 0; };
  const bool is_near = thing.whereabouts().near(view.player_feet(), 2);
  return drawback + (door->would_sweep(view, feet) ? mistake_m : 0) +
         (is_near && side_of(feet) != side_of(view.player_feet()) ? 2 * mistake_m : 0);
}

/// `tried` are places from which it has already failed.
std::vector<Stand> stands_to_use(const Pilot& pilot, const Usable& thing,
                                 const std::vector<vec3>& tried) {
  const View view = pilot.view();
  std::vector<Stand> stands;
  for (const float gap_m : {0.8F, 1.4F, 2.1F}) {
    for (const vec3 feet : ring_round(view, thing.volume(view), gap_m)) {
      if (std::ranges::any_of(tried,
                              [&](vec3 other) { return glm::distance(other, feet) < 0.4F; })) {
        continue;
      }
      if (!pilot.sneaks && pilot.aim_point(thing, feet + up * eye_height_m(false))) {
        stands.push_back({feet, false, drawback_m(view, thing, feet)});
      } else if (pilot.aim_point(thing, feet + up * eye_height_m(true))) {
        stands.push_back({feet, true, drawback_m(view, thing, feet) + 2});
      } else if (pilot.sneaks && pilot.aim_point(thing, feet + up * eye_height_m(false))) {
        stands.push_back({feet, false, drawback_m(view, thing, feet) + 8});
      }
    }
  }
  return stands;
}

std::vector<Stand> stands_inside(const View& view, const Region& region) {
  constexpr int samples = 5;
  const Bounds& bounds = region.bounds();
  std::vector<Stand> stands;
  for (int i = 0; i < samples * samples; ++i) {
    const vec2 share = (vec2(i % samples, i / samples) + 0.5F) / static_cast<float>(samples);
    const vec3 point = raised(glm::mix(plan(bounds.min), plan(bounds.max), share), bounds.min.y);
    const auto feet = floor_near(view, point, {0.4F, std::max(bounds.size().y / 2, 1.0F), 0.4F});
    if (feet && region.contains(*feet)) stands.push_back({*feet});
  }
  return stands;
}

std::string why_unusable(const View& view, const Usable& thing) {
  const Container* holder = thing.demands.holder;
  if (holder != nullptr && !view.is(holder->open)) {
    return fmt::format("it is in `{}`, which is shut", holder->name);
  }
  if (!thing.is_present(view)) return view.is(thing.used) ? "it has been taken" : "it is not there";
  if (thing.is_spent(view)) return "it was for using once, and has been";
  if (std::ranges::count(view.level().usables, &thing) == 0) return "it is only scenery";
  return "it is out of reach from every floor";
}

void go_to_stands(Pilot& pilot, const std::function<std::vector<Stand>()>& stands, bool hurried) {
  Navigator(pilot, {.stands = stands,
                    .is_done = [] { return false; },
                    .why_nowhere = [] { return "there is no room to stand there"; },
                    .hurried = hurried})
      .walk();
}

void enter(Pilot& pilot, const Region& region, bool hurried) {
  const View there = pilot.view();
  const int start = there.state().tick;
  const auto has_entered = [&] {
    const bool just_now =
        there.state().tick > start && pilot.session().events.has(enter_event, region.id);
    return there.is(region.inside) || just_now;
  };
  Navigator(pilot, {.stands = [&] { return stands_inside(there, region); },
                    .is_done = has_entered,
                    .why_nowhere = [] { return "there is no room to stand in it"; },
                    .hurried = hurried})
      .walk();
  for (int ticks = 0; ticks < 10 && !has_entered(); ++ticks) pilot.tick({.move = {0, 1}});
  if (!has_entered()) throw Failure("the bot got there, but it did not count as entering");
}

}  // namespace

void go(Pilot& pilot, const Thing& place, bool hurried) {
  if (const auto* region = dynamic_cast<const Region*>(&place)) {
    return enter(pilot, *region, hurried);
  }
  const Box box = place.volume(pilot.view());
  if (dynamic_cast<const Mark*>(&place) != nullptr) {
    return go(pilot, Spot{plan(box.pose.position), box.pose.position.y}, hurried);
  }
  const auto stands = [&] {
    const View view = pilot.view();
    std::vector<Stand> result;
    for (const vec3 feet : ring_round(view, box, 0.7F)) {
      const vec3 eye = feet + up * eye_height_m(false);
      const Ray ray = Ray::between(eye, box.centre());
      if (view.space().reaches({eye, ray.direction, box.entry(ray).value_or(0)},
                               {.ignored = {place.id}})) {
        result.push_back({feet});
      }
    }
    return result;
  };
  go_to_stands(pilot, stands, hurried);
}

void go(Pilot& pilot, const Spot& spot, bool hurried) {
  const View view = pilot.view();
  std::vector<Stand> stands;
  const auto add = [&](float y) {
    if (const auto feet = floor_near(view, raised(spot.plan, y))) stands.push_back({*feet});
  };
  add(spot.y.value_or(view.player_feet().y));
  for (const Region* region : view.level().regions) {
    const auto* room = dynamic_cast<const Room*>(region);
    if (!spot.y && room != nullptr && room->plan().covers(spot.plan)) add(room->bounds().min.y);
  }
  go_to_stands(pilot, [&] { return stands; }, hurried);
}

void use(Pilot& pilot, const Usable& thing, bool hurried) {
  constexpr std::size_t most_attempts = 6;
  constexpr float comfortable_m = 3;  // As a drawback: about an arm and a step away.
  const View there = pilot.view();
  for (std::vector<vec3> tried; tried.size() < most_attempts;
       tried.push_back(pilot.player().feet)) {
    const auto is_at_hand = [&] {
      return tried.empty() && pilot.player().instance == there.instance() &&
             drawback_m(there, thing, there.player_feet()) < comfortable_m &&
             pilot.aim_point(thing, head_in(there));
    };
    const bool can_work_from_here = !controls_of(there.state()).movement &&
                                    controls_of(there.state()).hands && !there.state().page &&
                                    pilot.aim_point(thing, head_in(there));
    if (!can_work_from_here) {
      pilot.wait_for_controls();
      Navigator(pilot, {.stands = [&] { return stands_to_use(pilot, thing, tried); },
                        .is_done = is_at_hand,
                        .why_nowhere = [&] { return why_unusable(there, thing); },
                        .subject = thing.id,
                        .hurried = hurried})
          .walk();
    }
    // A sneaking bot stands up for what it cannot reach crouched.
    const vec3 crouched_eye = there.player_feet() + up * eye_height_m(true);
    const bool stands_up = pilot.sneaks && !pilot.aim_point(thing, crouched_eye);
    const bool sneaked = std::exchange(pilot.sneaks, pilot.sneaks && !stands_up);
    for (int ticks = 0; (stands_up || pilot.crouches) && ticks < ticks_per_second / 2; ++ticks) {
      pilot.tick();
    }
    const bool has_worked = pilot.operate(thing);
    pilot.sneaks = sneaked;
    if (has_worked) return;
  }
  throw Failure("the bot got there, but could not bring it into focus");
}

void look(Pilot& pilot, const Thing& thing) {
  if (pilot.session().state.engagement) pilot.wait_for_controls();
  const View there = pilot.view();
  pilot.face([&] { return thing.eye_catcher(there); });
  pilot.tick();
}

void shoot(Pilot& pilot, const Thing& thing) {
  const View there = pilot.view();
  const Item* item = gun_in_hand(there);
  if (item == nullptr || !item->gun) throw Failure("the player has no gun");
  const Gun& gun = *item->gun;
  const auto is_ready = [&] {
    return controls_of(there.state()).hands && there.get(gun.cooling_ticks) <= 1;
  };
  pilot.wait_until(is_ready, 30, "the gun still could not be fired");
  pilot.face([&] { return thing.volume(there).centre(); });
  pilot.press(&Buttons::fire);
}

}  // namespace creak::bot
