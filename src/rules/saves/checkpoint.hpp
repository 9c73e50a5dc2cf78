#pragma once

#include "rules/play.hpp"

namespace creak {

/// A state as a player's save holds it: guards are calm and on their routes, with a moment's grace,
/// and the player is unhurt. So no save is a trap.
State calmed(const View& view);

/// At the end of a tick: takes a checkpoint if one was asked for, and goes back to the last once
/// the player has been caught. True if it went back.
bool mind_checkpoint(const Play& play);

}  // namespace creak
