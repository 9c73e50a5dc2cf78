#include "rules/guards/coordinator.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "rules/guards/combat.hpp"
#include "rules/guards/conduct.hpp"
#include "rules/guards/perception.hpp"
#include "rules/instances.hpp"
#include "rules/story/music.hpp"
#include "rules/things/door.hpp"
#include "rules/things/hideout.hpp"

namespace creak {
namespace {

constexpr float flank_m = 5;
constexpr float farthest_exit_m = 15;
constexpr std::size_t most_searched = 32;

NavMesh& navmesh_of(const View& view) { return view.world().navmesh(view.level().id); }

/// Ahead of the player if they were moving, and otherwise beyond them from the pursuer.
vec3 flanking_place(const View& view, const Mind& news, vec3 pursuer) {
  const vec3 onward = news.heading != vec2(0) ? raised(news.heading, 0)
                                              : Ray::between(pursuer, news.lead).direction;
  return navmesh_of(view).slide(news.lead, news.lead + onward * flank_m).value_or(news.lead);
}

/// Just inside the nearest doorway that is not held yet.
std::optional<vec3> exit_to_hold(const View& view, vec3 last_known, std::vector<ThingId>& held) {
  const Gate* nearest = nullptr;
  float nearest_m = farthest_exit_m;
  for (const Gate& gate : view.level().scenery.gates) {
    const float distance_m = glm::length((gate.box.pose.position - last_known) * vec3(1, 4, 1));
    if (distance_m >= nearest_m || gate.part != Door::doorway_gate ||
        std::ranges::count(held, gate.owner) > 0) {
      continue;
    }
    if (dynamic_cast<const Door*>(&view.level()[gate.owner]) == nullptr) continue;
    nearest = &gate;
    nearest_m = distance_m;
  }
  if (nearest == nullptr) return std::nullopt;
  held.push_back(nearest->owner);
  const Pose& doorway = nearest->box.pose;
  return doorway.to_outer({0, 0, std::copysign(1.3F, doorway.to_inner(last_known).z)});
}

float distance_to_searched(const Blackboard& board, vec3 place) {
  float nearest_m = infinity;
  for (const vec3 searched : board.searched) {
    nearest_m = std::min(nearest_m, glm::distance(searched, place));
  }
  return nearest_m;
}

/// Gives the highest alertness among them.
Alertness tick_instance_guards(const Play& play) {
  Quarry quarry(play);
  Alertness highest = Alertness::patrol;
  for (const Guard* guard : play.level().guards) {
    if (play.is(guard->defeated)) {
      Mime mime = play.get(guard->mime_var);
      guard->profile().figure.play(mime, Clip::fall);
      play.set(guard->mime_var, mime);
    } else if (guard->is_present(play)) {
      Mind mind = play.get(guard->mind_var);
      look_about(play, *guard, mind, quarry);
      conduct(play, *guard, mind);
      play.set(guard->mind_var, mind);
      if (quarry.hideout == nullptr) jostle(play, *guard, quarry.figure.feet);
      highest = std::max(highest, *mind.alertness);
    }
  }
  if (highest < Alertness::search) play.state()[play.instance()].blackboard = {};
  return highest;
}

Mood mood_for(Alertness alertness) {
  if (alertness == Alertness::alert) return Mood::chase;
  return alertness == Alertness::search ? Mood::tense : Mood::ambient;
}

}  // namespace

void tick_guards(const Play& play) {
  State& state = play.state();
  Alertness highest = Alertness::patrol;
  for (const InstanceId instance : LiveInstances(state)) {
    const Play there = play.in(instance);
    if (there.level().guards.empty()) continue;
    highest = std::max(highest, tick_instance_guards(there));
    state.wants_checkpoint |= state.checkpoint == nullptr;
  }
  const Mood mood = mood_for(highest);
  if (std::exchange(state.mix.alarm, mood) == mood) return;
  change_music(play, mood);
  if (mood == Mood::chase) play.sound({.sound = play.game().combat.stinger, .bus = Bus::music});
}

void rally(const Play& play, const Guard& shouter, std::span<const Guard* const> hearers) {
  constexpr std::array roles{Role::flank, Role::hold_exit, Role::search, Role::pursue};
  const Mind news = play.get(shouter.mind_var);
  if (news.alertness != Alertness::alert) return;
  Blackboard& board = play.state()[play.instance()].blackboard;
  board = {news.lead};

  std::vector<const Guard*> squad(hearers.begin(), hearers.end());
  std::ranges::stable_sort(squad, {}, [&](const Guard* guard) {
    return glm::distance(guard->pose(play).position, board.last_known);
  });
  std::vector<ThingId> held;
  std::size_t dealt = 0;
  for (const Guard* guard : squad) {
    Mind mind = play.get(guard->mind_var);
    if (mind.unseen_s <= news.unseen_s + tick_s) continue;  // He can see for himself.
    mind.suspicion = 1;
    mind.lead = mind.glance = mind.post = board.last_known;
    mind.heading = news.heading;
    mind.has_news = true;
    mind.role = roles[dealt++ % roles.size()];
    if (mind.role == Role::flank) {
      mind.post = flanking_place(play, news, shouter.pose(play).position);
    }
    if (mind.role == Role::hold_exit) {
      const auto exit = exit_to_hold(play, board.last_known, held);
      mind.post = exit.value_or(mind.post);
      if (!exit) mind.role = Role::search;
    }
    play.set(guard->mind_var, mind);
  }
}

Assignment next_to_search(const Play& play, const Guard& guard, const Mind& mind) {
  constexpr int tries = 5;
  const Profile& profile = guard.profile();
  Blackboard& board = play.state()[play.instance()].blackboard;
  Random& random = play.state().jitter;
  const auto mark = [&](vec3 place) {
    if (board.searched.size() >= most_searched) board.searched.erase(board.searched.begin());
    board.searched.push_back(place);
    return place;
  };
  for (const Hideout* hideout : play.level().hideouts) {
    const vec3 place = hideout->threshold();
    if (glm::distance(place, mind.lead) > profile.search_m ||
        std::ranges::count(board.searched, place) > 0 || !hideout->is_present(play)) {
      continue;
    }
    mark(place);
    if (random.between(0, 1) < profile.thoroughness) return {place, hideout->id};
  }
  const vec3 feet = guard.pose(play).position;
  mark(feet);
  vec3 best = feet;
  for (int i = 0; i < tries; ++i) {
    const vec3 offset =
        direction_of(random.between(0, 360)) * random.between(0.3F, 1) * profile.search_m;
    const vec3 place = navmesh_of(play).slide(feet, mind.lead + offset).value_or(feet);
    if (distance_to_searched(board, place) > distance_to_searched(board, best)) best = place;
  }
  return {mark(best)};
}

}  // namespace creak
