#include "rules/guards/walk.hpp"

#include <algorithm>

#include "rules/guards/guard.hpp"
#include "rules/things/door.hpp"

namespace creak {
namespace {

constexpr float foothold_m = 0.4F;
constexpr float door_ahead_m = 0.75F;
constexpr float elbow_room_m = 1.8F;
constexpr float shoulder_room_m = 0.55F;
constexpr float rethink_s = 0.2F;
/// After this he squeezes past a guard who is in his way, and gives up a goal that he cannot near.
constexpr float politeness_s = 0.8F;
constexpr float persistence_s = 4;

/// Chooses a guard's next foothold.
class Pathfinder {
 public:
  Pathfinder(const Play& play, const Guard& guard, vec3 feet, Walk& walk)
      : play_(play), guard_(guard), feet_(feet), walk_(walk) {}

  void step(float reach_m) {
    drop_corners();
    if (walk_.corners_left == 0 && !*walk_.is_planned) plan_route();
    if (walk_.corners_left == 0) return;
    const Ray way = Ray::between(feet_, raised(plan(corner()), feet_.y));
    if (is_stopped_at_gate(way)) return balk();

    const Crowd crowd = crowd_along(way);
    if (is_on_last_stretch() && way.length_m < 2 * shoulder_room_m && crowd.holds_corner) {
      return give_up();
    }
    const vec3 direction = Ray::between({}, way.direction + crowd.push).direction;
    const auto next = navmesh().slide(feet_, feet_ + direction * std::min(reach_m, way.length_m));
    if (!next || glm::distance(plan(*next), plan(feet_)) < 0.005F) return balk();
    if (walk_.crowded_s < politeness_s && is_taken(*next)) {
      walk_.crowded_s += walk_.pause_s = rethink_s;
      return;
    }
    if (crowd.push == vec3(0)) walk_.crowded_s = walk_.balked_s = 0;
    // Once he has gone round someone, the old corners may be behind him or behind a wall.
    if (crowd.push != vec3(0) && way.length_m < 2 * reach_m) replan();
    walk_.foothold = on_floor(*next);
  }

  void shut_door_behind() {
    constexpr float clear_m = 1.5F;
    const auto* door = remembered<Door>(play_, *walk_.opened_door);
    if (door == nullptr) return;
    const vec3 sill = door->doorway().position;
    if (glm::distance(sill, feet_) < clear_m) return;
    const auto is_near = [&](vec3 point) { return glm::distance(sill, point) < clear_m; };
    const bool is_in_use = std::ranges::any_of(play_.level().guards, [&](const Guard* other) {
      return other->is_present(play_) && is_near(other->pose(play_).position);
    });
    if (!is_in_use && glm::distance(sill, feet_) < 2 * clear_m) {
      play_.intend(Intent::Verb::pull, door->id);
    }
    walk_.opened_door = ThingId{};
  }

 private:
  struct Crowd {
    vec3 push{};
    bool holds_corner = false;
  };

  NavMesh& navmesh() const { return play_.world().navmesh(play_.level().id); }
  vec3 corner() const {
    return walk_.corners.at(static_cast<std::size_t>(*walk_.corners_left) - 1);
  }

  bool is_on_last_stretch() const { return *walk_.is_planned && walk_.corners_left == 1; }

  void drop_corners() {
    while (*walk_.corners_left > 0 && glm::distance(plan(corner()), plan(feet_)) < 0.03F) {
      walk_.corners_left = *walk_.corners_left - 1;
    }
  }

  void plan_route() {
    const Route route = navmesh().route(feet_, walk_.goal, play_.walker(Who::guard));
    const std::size_t count = std::min(route.points.size(), walk_.corners.size());
    for (std::size_t i = 0; i < count; ++i) walk_.corners[i] = route.points[count - 1 - i].position;
    walk_.corners_left = static_cast<int>(count);
    walk_.is_planned = count == route.points.size();
    drop_corners();
  }

  void replan() {
    walk_.corners_left = 0;
    walk_.is_planned = false;
  }

  void give_up() {
    walk_.corners_left = 0;
    walk_.is_planned = true;
  }

  void balk() {
    walk_.balked_s += walk_.pause_s = rethink_s;
    if (walk_.balked_s > persistence_s) return give_up();
    replan();
  }

  /// Pushes a shut door that is just ahead. A plan knows nothing of doors that have moved since.
  bool is_stopped_at_gate(const Ray& way) {
    const Ray ahead{feet_ + up * 0.1F, way.direction, door_ahead_m};
    for (const Gate& gate : play_.level().scenery.gates) {
      if (gate.part != Door::doorway_gate || !gate.box.near(feet_, door_ahead_m)) continue;
      const Thing& owner = play_.level()[gate.owner];
      const auto entry_m = gate.box.entry(ahead);
      const Door* door = remembered<Door>(play_, gate.owner);
      if (!entry_m || !owner.is_present(play_)) continue;
      if (door == nullptr) {
        if (*entry_m > 0 && *entry_m < way.length_m) return true;
        continue;
      }
      const bool is_before = gate.box.pose.to_inner(feet_).z > 0;
      const bool is_leaving =
          *entry_m == 0 && is_before != (gate.box.pose.to_inner(ahead.at(1)).z < 0);
      const bool stops_short = is_on_last_stretch() && *entry_m > way.length_m;
      if (is_leaving || stops_short) continue;
      if (door->is_moving(play_) && !door->is_blocked(play_)) return true;
      const Passage passage = door->passage(play_, gate.part, Who::guard);
      if (passage == Passage::opens) {
        play_.intend(Intent::Verb::push, door->id,
                     is_before ? Door::leaf_forward : Door::leaf_back);
        walk_.opened_door = door->id;
      }
      if (passage != Passage::free) return true;
    }
    return false;
  }

  template <class Visit>
  void each_neighbour(const Visit& visit) const {
    for (const Guard* other : play_.level().guards) {
      const vec3 gap = other->pose(play_).position - feet_;
      if (glm::dot(gap, gap) > elbow_room_m * elbow_room_m || other == &guard_) continue;
      if (other->is_on_duty(play_)) visit(feet_ + gap);
    }
  }

  /// He bears away from guards ahead of him, and to the right of one who is dead ahead.
  Crowd crowd_along(const Ray& way) const {
    Crowd crowd;
    const vec3 right = glm::cross(way.direction, up);
    each_neighbour([&](vec3 other) {
      crowd.holds_corner |= glm::distance(plan(other), plan(corner())) < shoulder_room_m;
      const vec3 gap = other - feet_;
      const float aside_m = glm::dot(gap, right);
      if (glm::dot(gap, way.direction) <= 0 || std::abs(aside_m) > 0.75F) return;
      crowd.push +=
          right * (aside_m > 0.1F ? -1.0F : 1.0F) * (1.4F - glm::length(gap) / elbow_room_m);
    });
    return crowd;
  }

  bool is_taken(vec3 place) const {
    bool taken = false;
    each_neighbour([&](vec3 other) {
      taken |= glm::distance(other, place) < std::min(shoulder_room_m, glm::distance(other, feet_));
    });
    return taken;
  }

  /// The navmesh is only near the floor.
  vec3 on_floor(vec3 place) const {
    constexpr float within_m = 0.3F;
    const auto hit =
        play_.space().parts.front().tracer->cast({place + up * within_m, -up, 2 * within_m}, 0);
    return hit ? place + up * (within_m - hit->distance_m) : place;
  }

  const Play& play_;
  const Guard& guard_;
  vec3 feet_;
  Walk& walk_;
};

}  // namespace

float turn_toward(Pose& pose, float facing_deg, float deg_per_s) {
  if (pose.facing_deg == facing_deg) return 0;
  const float gap_deg = turn_between(pose.facing_deg, facing_deg);
  const float left_deg = approach(gap_deg, 0, deg_per_s * tick_s);
  pose.facing_deg = facing_deg - left_deg;
  return std::abs(left_deg);
}

bool walk_on(const Play& play, const Guard& guard, Pose& pose, Walk& walk, float speed,
             bool is_tidy) {
  constexpr float sharpest_deg = 70;
  const float move_m = speed * tick_s;
  if (walk.pause_s > 0) {
    walk.pause_s -= tick_s;
    return true;
  }
  if (pose.position == walk.foothold) {
    Pathfinder pathfinder(play, guard, pose.position, walk);
    if (is_tidy) pathfinder.shut_door_behind();
    // A whole number of ticks, so that his pace is even.
    pathfinder.step(move_m * std::ceil(foothold_m / move_m) - 1e-4F);
    if (pose.position == walk.foothold) return !walk.is_over();
    walk.bearing_deg = facing_of(walk.foothold - pose.position);
  }
  if (turn_toward(pose, walk.bearing_deg, guard.profile().turn_speed) > sharpest_deg) return true;
  const float gap_m = glm::distance(plan(pose.position), plan(walk.foothold));
  pose.position =
      gap_m <= move_m ? walk.foothold : glm::mix(pose.position, walk.foothold, move_m / gap_m);
  return true;
}

}  // namespace creak
