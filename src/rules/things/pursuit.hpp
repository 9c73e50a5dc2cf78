#pragma once

#include "rules/play.hpp"

// How a chaser finds its way to the player. Positions are in the frame of the instance that it is
// standing in, which need not be its own.
namespace creak {

/// The next corner on the way. It pushes a door that is in the way, and stays put until that is
/// open.
vec3 next_waypoint(const Play& play, vec3 feet);

/// The height of the floor under it.
float footing_at(const View& view, vec3 feet);

}  // namespace creak
