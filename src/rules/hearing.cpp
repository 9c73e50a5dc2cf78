#include "rules/hearing.hpp"

#include "rules/instances.hpp"
#include "rules/player/camera.hpp"

namespace creak {

Hearing hear(const View& view, vec3 position, ThingId source) {
  const State& state = view.state();
  const vec3 ear = eye_of(state).position;
  const Joint* joint = joint_between(state, state.player.instance, view.instance());
  if (joint == nullptr) {
    return {position, glm::distance(ear, position),
            view.space().transmission(position, ear, source)};
  }
  constexpr vec3 just_beyond(0, 1.4F, -half_wall_m);
  const vec3 doorway = joint->threshold.to_outer(just_beyond);
  const vec3 doorway_there = joint->frame.to_inner(doorway);
  const Ray first = Ray::between(ear, doorway);
  const float distance_m = first.length_m + glm::distance(doorway_there, position);
  return {first.at(distance_m), distance_m,
          view.with_player().space().transmission(ear, doorway) *
              view.space().transmission(position, doorway_there, source)};
}

}  // namespace creak
