#pragma once

#include "rules/play.hpp"

namespace creak {

/// Stands the player, at rest, at a pose in the play's instance, and tells its regions.
void put_player(const Play& play, const Pose& pose);

/// Hands the player over to the play's instance, which is joined to theirs. Nothing visibly moves.
void walk_into(const Play& play);

}  // namespace creak
