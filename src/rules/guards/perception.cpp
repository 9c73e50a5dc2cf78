#include "rules/guards/perception.hpp"

#include <algorithm>

#include "rules/guards/conduct.hpp"
#include "rules/guards/coordinator.hpp"
#include "rules/hearing.hpp"
#include "rules/instances.hpp"
#include "rules/light_level.hpp"
#include "rules/player/movement.hpp"
#include "rules/things/hideout.hpp"
#include "rules/things/light.hpp"

namespace creak {
namespace {

constexpr float moving_speed = 0.2F;
constexpr int survey_ticks = 30;
constexpr float just_now_s = 0.25F;
/// Without a sight or a shout, nothing makes a guard certain.
constexpr float most_from_signs = 0.95F;
/// A body is stumbled on at this distance, in any light.
constexpr float underfoot_m = 2;

void follow_lead(Mind& mind, vec3 place, vec3 seems, float suspicion) {
  mind.suspicion = std::max(mind.suspicion, suspicion);
  mind.quiet_s = 0;
  mind.lead = place;
  mind.glance = seems;
  mind.role = Role::search;
  mind.hideout = ThingId{};
  mind.has_news = true;
}

void see_player(Mind& mind, const Quarry& quarry, float gain) {
  follow_lead(mind, quarry.figure.feet, quarry.figure.feet, std::min(mind.suspicion + gain, 1.0F));
  mind.role = Role::pursue;
  mind.unseen_s = 0;
  mind.heading = quarry.heading;
}

bool is_in_view(const View& view, const Guard& guard, vec3 point, float range_m, ThingId thing) {
  const Ray ray = Ray::between(guard.eye(view), point);
  if (ray.length_m > range_m) return false;
  const Pose pose = guard.pose(view);
  return Vision::angle_deg(pose, raised(plan(point), pose.position.y)) <=
             guard.profile().vision.side_deg / 2 &&
         !view.space().cast(ray, RayFilter::sight(thing));
}

void look_for_bodies(const Play& play, const Guard& guard, Mind& mind) {
  const Vision& vision = guard.profile().vision;
  for (const Guard* other : play.level().guards) {
    if (!play.is(other->defeated) || *play.get(other->found_var) || !other->is_present(play)) {
      continue;
    }
    const vec3 body = other->eye_catcher(play);
    if (!is_in_view(play, guard, body, vision.focus_m, {})) continue;
    const bool is_underfoot = glm::distance(body, guard.pose(play).position) < underfoot_m;
    if (!is_underfoot && light_level(play, body) < vision.dark) continue;
    play.set(other->found_var, Whole(true));
    follow_lead(mind, other->pose(play).position, body, most_from_signs);
    speak(play, guard, mind, Occasion::body);
  }
}

void look_for_darkness(const Play& play, const Guard& guard, Mind& mind) {
  const Profile& profile = guard.profile();
  for (const FixedLight* light : play.level().flames) {
    if (!light->is_amiss(play) || !light->is_present(play)) continue;
    if (!is_in_view(play, guard, light->source(), profile.vision.side_m, light->id)) continue;
    light->notice(play);
    mind.lamp = light->id;
    follow_lead(mind, guard.pose(play).position, light->source(), 1.1F * profile.suspicious_at);
    return speak(play, guard, mind, Occasion::dark);
  }
}

/// `place` is that of the noise, in the guard's instance. Gives the suspicion that it was worth.
float hear_noise(const Play& play, const Guard& guard, const Cue& cue, vec3 place,
                 const SoundPath& path, float radius_m) {
  constexpr float worth_a_look = 0.02F;
  Mind mind = play.get(guard.mind_var);
  const float gain = path.strength(radius_m) * guard.profile().weights.of(cue.noise);
  if (gain == 0 || mind.grace_s > 0) return 0;
  const float suspicion =
      std::max(mind.suspicion, std::min(mind.suspicion + gain, most_from_signs));
  // What he has just seen matters more than what he hears.
  if (gain >= worth_a_look && mind.unseen_s > just_now_s &&
      (cue.noise != Noise::shout || !mind.is_roused())) {
    follow_lead(mind, place, guard.eye(play) + path.arriving * path.length_m, suspicion);
  }
  mind.suspicion = suspicion;
  play.set(guard.mind_var, mind);
  return gain;
}

/// No noise tells a guard anything while he has the player in sight, and another's shout saves him
/// his own.
bool is_engaged(const Play& play, const Guard& guard, const Cue& cue) {
  Mind mind = play.get(guard.mind_var);
  if (mind.alertness != Alertness::alert || mind.unseen_s > just_now_s) return false;
  if (cue.noise == Noise::shout) mind.shout_s = std::max(mind.shout_s, between_shouts_s);
  play.set(guard.mind_var, mind);
  return true;
}

vec3 floor_under(const View& view, vec3 point) {
  constexpr float deepest_m = 30;
  const auto hit = view.space().cast({point + up * 0.05F, -up, deepest_m});
  return hit ? point + up * (0.05F - hit->distance_m) : point;
}

void spread_noise(const Play& from, const Cue& cue) {
  const vec3 origin = *cue.position;
  const float radius_m = masked_radius_m(from, origin, cue.noise_m);
  std::optional<Earshot> earshot;
  std::vector<const Guard*> told;
  for (const Space::Part& part : from.space().parts) {
    const Play there = from.in(part.instance);
    const vec3 local = part.pose.to_inner(origin);
    for (const Guard* guard : there.level().guards) {
      const bool is_own = part.instance == cue.instance && guard->id == cue.source;
      if (glm::distance(guard->eye(there), local) >= radius_m || is_own ||
          !guard->is_on_duty(there)) {
        continue;
      }
      if (is_engaged(there, *guard, cue)) continue;
      if (!earshot) earshot.emplace(from, origin, cue.source, radius_m);
      const auto path = earshot->path_to(there, guard->eye(there));
      if (!path) continue;
      const vec3 place = part.pose.to_inner(floor_under(from, origin));
      const float gain = hear_noise(there, *guard, cue, place, *path, radius_m);
      if (part.instance == cue.instance && gain >= guard->profile().search_at) {
        told.push_back(guard);
      }
    }
  }
  if (cue.noise == Noise::shout) {
    rally(from, dynamic_cast<const Guard&>(from.level()[cue.source]), told);
  }
}

}  // namespace

Quarry::Quarry(const View& view)
    : figure{view.player_feet(), view.state().player.crouching,
             view.state().player.pace > moving_speed},
      hideout(hideout_of(view)),
      view_(view) {
  const Player& player = view.state().player;
  if (figure.is_moving) {
    heading = plan(direction_of(player.facing_deg + view.player_frame().facing_deg));
  }
  if (view.game().player.view == Viewpoint::first_person) {
    lean_ = view.player_frame().turn(player.shift);
  }
}

Quarry::Quarry(const View& view, const Figurant& figure_given, std::optional<float> light)
    : figure(figure_given), view_(view), light_(light) {}

float Quarry::light() {
  const vec3 chest = figure.feet + up * (0.6F * body_height_m(figure.is_crouching));
  if (!light_) light_ = light_level(view_.with_player(), view_.player_frame().to_inner(chest));
  return *light_;
}

bool Quarry::is_in_line(vec3 eye) const {
  const float height_m = body_height_m(figure.is_crouching);
  const RayFilter filter{.passes_glass = true, .instance = view_.state().player.instance};
  // Head, shoulder and waist are out of line both ways, so that no window's bars hide them all.
  const vec3 aside = glm::cross(Ray::between(eye, figure.feet).direction, up);
  return std::ranges::any_of(
      std::array{up * (0.9F * height_m) + lean_, up * (0.72F * height_m) + aside * 0.15F,
                 up * (0.5F * height_m)},
      [&](vec3 part) {
        return view_.space().reaches(Ray::between(eye, figure.feet + part), filter);
      });
}

std::optional<float> Quarry::seconds_to_alert(const Guard& guard) {
  const Vision& vision = guard.profile().vision;
  const Pose pose = guard.pose(view_);
  if (hideout != nullptr || !vision.covers(pose, figure) || (light_ && *light_ < vision.dark) ||
      !is_in_line(guard.eye(view_))) {
    return std::nullopt;
  }
  return vision.seconds_to_alert(pose, figure, light());
}

bool Quarry::is_touched_by(const Guard& guard) const {
  return glm::distance(guard.pose(view_).position, figure.feet) < guard.profile().touch_m &&
         hideout == nullptr && is_in_line(guard.eye(view_));
}

void look_about(const Play& play, const Guard& guard, Mind& mind, Quarry& quarry) {
  if (mind.grace_s > 0) return;
  if (quarry.is_touched_by(guard)) {
    see_player(mind, quarry, 1);
  } else if (const auto seconds = quarry.seconds_to_alert(guard)) {
    see_player(mind, quarry, tick_s / *seconds + 1e-6F);
  } else if (quarry.hideout != nullptr && mind.unseen_s < just_now_s && mind.is_roused() &&
             play.instance() == play.state().player.instance) {
    mind.hideout = quarry.hideout->id;
    mind.has_news = true;
  }
  if ((play.state().tick + guard.id.value) % survey_ticks != 0 ||
      mind.alertness == Alertness::alert) {
    return;
  }
  look_for_bodies(play, guard, mind);
  if (!mind.is_roused() && !*mind.lamp) look_for_darkness(play, guard, mind);
}

void spread_noises(const Play& play) {
  for (const Cue& cue : play.events().cues) {
    if (cue.noise_m > 0 && cue.position && is_live(play.state(), cue.instance)) {
      spread_noise(play.in(cue.instance), cue);
    }
  }
}

}  // namespace creak
