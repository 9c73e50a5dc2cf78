#pragma once

#include "rules/play.hpp"

namespace creak {

/// Lets one tick pass for running actions and for timers.
void tick_story(const Play& play);

/// Runs scripts and sequences, in file order, until none can go further.
void advance_story(const Play& play, Pace pace);

}  // namespace creak
