#include "rules/guards/combat.hpp"

#include <algorithm>

#include "rules/player/avatar.hpp"
#include "rules/player/movement.hpp"
#include "rules/things/hideout.hpp"

namespace creak {
namespace {

constexpr float lunge_m = 0.6F;
/// Blows that land together count as one, so that there is always a moment to run.
constexpr int reeling_ticks = ticks_per_second / 2;
constexpr float capture_s = 2.5F;

}  // namespace

void land_blow(const Play& play, const Guard& guard) {
  const Combat& combat = play.game().combat;
  State& state = play.state();
  Player& player = state.player;
  const vec3 feet = play.player_feet();
  const int whole_ticks = ticks_in(combat.recovery_s);
  const bool is_reeling = player.wounds > 0 && player.healing_ticks > whole_ticks - reeling_ticks;
  const Ray blow = Ray::between(guard.eye(play), feet + up * (0.8F * player.eye_m));
  if (state.capture || is_reeling || hideout_of(play) != nullptr ||
      glm::distance(guard.pose(play).position, feet) > guard.profile().reach_m + lunge_m ||
      !play.space().reaches(blow, {.instance = player.instance})) {
    return;
  }
  player.healing_ticks = whole_ticks;
  gesture(state, Clip::hurt);
  play.sound({.sound = combat.blow, .gain = 1.5F});
  state.journal.is_open = false;
  if (state.page) play.with_player().intend(Intent::Verb::put_down);
  if (const Thing* engaged = play.engaged_thing()) {
    play.with_player().intend(Intent::Verb::release, engaged->id);
  }
  if (++player.wounds >= combat.blows) play.intend(Intent::Verb::seize, guard.id);
}

void catch_player(const Play& play, const Guard& guard) {
  State& state = play.state();
  play.set(play.game().caught, true);
  if (play.raise(caught_event, guard.id)) {
    state.player.wounds = 1;
    return;
  }
  gesture(state, Clip::fall);
  state.capture = Tween::between(0, 1, capture_s);
}

void look_into(const Play& play, const Hideout& hideout, Mind& mind) {
  if (!play.is(hideout.occupied)) return;
  play.intend(Intent::Verb::release, hideout.id);
  mind.suspicion = 1;
  mind.unseen_s = 0;
  mind.lead = mind.glance = play.player_feet();
  mind.role = Role::pursue;
  mind.has_news = true;
}

void jostle(const Play& play, const Guard& guard, vec3 feet) {
  const vec3 gap = feet - guard.pose(play).position;
  if (glm::dot(gap, gap) >= 4 * Body::radius_m * Body::radius_m) return;
  const Ray away = Ray::between({}, raised(plan(gap), 0) + vec3(1e-4F, 0, 0));
  const float push_m = std::min(2 * Body::radius_m - away.length_m, Body::longest_move_m / 2);
  shove_player(play, play.player_frame().inverse().turn(away.direction * push_m));
}

void heal(State& state) {
  Player& player = state.player;
  player.healing_ticks = std::max(player.healing_ticks - 1, 0);
  if (player.healing_ticks == 0) player.wounds = 0;
}

}  // namespace creak
