#include "rules/things/pursuit.hpp"

#include <algorithm>

#include "rules/instances.hpp"
#include "rules/things/door.hpp"

namespace creak {
namespace {

constexpr float door_reach_m = 0.7F;

bool is_beside_moving_door(const View& view, vec3 feet) {
  return std::ranges::any_of(view.level().scenery.gates, [&](const Gate& gate) {
    if (gate.part != Door::doorway_gate || !gate.box.near(feet, door_reach_m)) return false;
    const auto* door = dynamic_cast<const Door*>(&view.level()[gate.owner]);
    return door != nullptr && door->is_moving(view);
  });
}

vec3 follow_route(const Play& play, vec3 feet, vec3 goal) {
  constexpr float reached_m = 0.02F;
  if (is_beside_moving_door(play, feet)) return feet;
  const Route route =
      play.world().navmesh(play.level().id).route(feet, goal, play.walker(Who::chaser));
  for (const Waypoint& point : route.points) {
    const float gap_m = glm::distance(plan(point.position), plan(feet));
    const bool at_door = point.gate != nullptr && point.gate->part == Door::doorway_gate;
    if (at_door && gap_m <= door_reach_m) {
      const bool is_before = point.gate->box.pose.to_inner(feet).z > 0;
      play.intend(Intent::Verb::push, point.gate->owner,
                  is_before ? Door::leaf_forward : Door::leaf_back);
      return feet;
    }
    if (gap_m <= reached_m) continue;
    return at_door ? glm::mix(feet, point.position, 1 - 0.6F * door_reach_m / gap_m)
                   : point.position;
  }
  return feet;
}

/// The door in a joint is the entry door of one of its two segments.
vec3 cross_joint(const Play& play, vec3 feet, const Joint& joint) {
  const Door* own = play.level().ends.entry;
  const bool is_own =
      joint_at(play.state()[play.instance()], own->doorway()) == &joint && own->is_present(play);
  const Play owner = is_own ? play : play.in(joint.to);
  const Door& door = *owner.level().ends.entry;
  if (!owner.is(door.open)) owner.intend(Intent::Verb::push, door.id, Door::leaf_forward);
  return owner.is(door.open) && !door.is_moving(owner)
             ? joint.threshold.to_outer({0, 0, -Body::radius_m})
             : feet;
}

}  // namespace

vec3 next_waypoint(const Play& play, vec3 feet) {
  const Joint* joint = joint_between(play.state(), play.instance(), play.state().player.instance);
  if (joint == nullptr) return follow_route(play, feet, play.player_feet());
  const bool is_at_doorway = glm::distance(feet, joint->threshold.position) < door_reach_m;
  return is_at_doorway ? cross_joint(play, feet, *joint)
                       : follow_route(play, feet, joint->threshold.to_outer({0, 0, 0.5F}));
}

float footing_at(const View& view, vec3 feet) {
  constexpr float fall_m = 0.1F;
  Surroundings& around = view.world().surroundings;
  around.gather(view.space(), feet);
  return around.ground(feet, Body::step_m).value_or(feet.y - fall_m);
}

}  // namespace creak
