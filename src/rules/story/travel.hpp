#pragma once

#include "rules/play.hpp"

namespace creak {

class Mark;

/// Stands the player, at rest, in the play's instance: at a mark, or else where one arrives. In a
/// hallway that is in its present segment.
void arrive(const Play& play, const Mark* mark);

/// Hands the player over to the play's instance, which is joined to theirs. Nothing visibly moves.
void walk_into(const Play& play);

}  // namespace creak
