#pragma once

#include "rules/play.hpp"

namespace creak {

inline float body_height_m(bool crouching) {
  return crouching ? Body::crouching_m : Body::standing_m;
}
inline float eye_height_m(bool crouching) { return body_height_m(crouching) - 0.13F; }

/// One tick of looking, walking, crouching and falling.
void move_player(const Play& play, const Input& input);

/// Eases the player out of something that has just moved into them. False, with the player left
/// where they were, if there is no room to.
bool nudge_player(const Play& play);

/// Moves the player a short way, if there is room.
void shove_player(const Play& play, vec3 push);

/// The sound of a step on whatever is under a point.
const Sound* footstep_at(const View& view, vec3 feet);

}  // namespace creak
