#pragma once

#include "rules/play.hpp"

namespace creak {

/// One tick of leaning in first person, or of peeking round a corner from cover.
void lean_out(const Play& play, float lean);

/// Puts the camera as far aside and behind as it wants to be and the walls allow.
void fit_boom(const Play& play);

}  // namespace creak
