#include <algorithm>

#include "rules/instances.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/player/avatar.hpp"
#include "rules/player/camera.hpp"
#include "rules/story/speech.hpp"

namespace creak {
namespace {

/// How far off a target is, if some part of it is both near the line of fire and in plain view.
std::optional<float> distance_if_hit(const View& view, const Thing& target, const Gun& gun) {
  constexpr int rows = 8;
  constexpr int columns = 4;
  const Ray line = sight_of(view.state()).carried_by(view.player_frame()).ray(gun.range_m);
  const Box body = target.volume(view);
  const vec3 size = body.local.size();
  const vec3 across = direction_of(facing_of(body.centre() - line.origin) + 90) * size.x;
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const vec2 offset = vec2(column, row) / vec2(columns, rows) - 0.5F;
      const vec3 point = body.centre() + across * offset.x + up * (size.y * offset.y);
      const Ray ray = Ray::between(line.origin, point);
      if (ray.length_m > gun.range_m || line.distance_to(point) > gun.hit_radius_m) continue;
      if (view.eye_reaches(target, point)) return ray.length_m;
    }
  }
  return std::nullopt;
}

}  // namespace

void Gun::declare(Fields& fields) {
  fields.add("ammo", ammo, "The item that each shot spends.").required();
  fields.add("range", range_m, "How far it hits.").metres(1, 200);
  fields.add("hit_radius", hit_radius_m, "How far a shot may miss and still hit.").metres(0.15, 3);
  fields.add("interval", interval_s, "The least time between shots.").unit("s").range(0.1, 10);
  fields.add("noise", noise_m, "How far a shot carries.").metres(0, 200);
  fields.add("empty", empty, "Said when there is no ammunition.");
  fields.add("sound", report, "The shot.").preset("gunshot");
  fields.add("click", dry_click, "The sound of an empty chamber.").preset("gun_empty");
}

void Gun::allot(const std::string& prefix, Variables& variables) {
  cooling_ticks = variables.motion<float>(prefix + ".cooling");
}

void Gun::tick(const Play& play) const {
  play.set(cooling_ticks, std::max(play.get(cooling_ticks) - 1, 0.0F));
}

void Gun::aim(const Play& play) const {
  if (play.get(cooling_ticks) > 0) return;
  InstanceId instance = play.instance();
  ThingId hit;
  float nearest_m = infinity;
  for (const InstanceId each : LiveInstances(play.state())) {
    const View there = play.in(each);
    for (const Thing* target : there.level().targets) {
      if (!target->is_present(there) || !target->can_be_shot(there)) continue;
      const float distance_m = distance_if_hit(there, *target, *this).value_or(infinity);
      if (distance_m >= nearest_m) continue;
      nearest_m = distance_m;
      instance = each;
      hit = target->id;
    }
  }
  play.in(instance).intend(Intent::Verb::fire, hit);
}

void Gun::fire(const Play& play, ThingId target) const {
  if (!play.is(ammo->count)) {
    play.sound({dry_click});
    remark(play.state(), empty);
    return;
  }
  ammo->add(play, -1);
  play.set(cooling_ticks, static_cast<float>(ticks_in(interval_s)));
  play.with_player().sound({.sound = report,
                            .position = sight_of(play.state()).ray(1).at(0.1F),
                            .noise_m = noise_m,
                            .noise = Noise::shot});
  gesture(play.state(), Clip::aim);
  play.with_player().raise(fired_event);
  if (!target) return;
  play.level()[target].receive(play, {Intent::Verb::fire});
  play.raise(shot_event, target);
}

float Gun::since_shot_s(const View& view) const {
  const float cooling = view.get(cooling_ticks);
  return cooling > 0 ? interval_s - cooling * tick_s : infinity;
}

float Gun::recoil(const View& view) const {
  return 1 - glm::smoothstep(0.0F, 0.7F * interval_s, std::min(since_shot_s(view), interval_s));
}

std::optional<Light> Gun::flash(const View& view, vec3 muzzle) const {
  constexpr float flash_s = 0.07F;
  if (since_shot_s(view) > flash_s) return std::nullopt;
  return Light{.position = muzzle, .colour = {1, 0.75F, 0.45F}, .brightness = 6, .range_m = 10};
}

void add_gun(Vocabulary& vocabulary) {
  vocabulary.triggers.add<OnEvent>("fired", "The player fires, and hits or misses.", &fired_event);
  vocabulary.triggers.add<OnThing<Thing>>("shot", "A shot hits a chaser or a guard.", &shot_event);
}

}  // namespace creak
