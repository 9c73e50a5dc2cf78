#pragma once

#include "rules/play.hpp"

namespace creak {

/// Turns where the player is, and what they are looking at, into intents.
void sense(const Play& play);

}  // namespace creak
