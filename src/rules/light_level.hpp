#pragma once

#include "rules/play.hpp"

namespace creak {

/// How brightly a point of the player's instance is lit, where 1 is beside a plain lamp.
float light_level(const View& view, vec3 point);

}  // namespace creak
