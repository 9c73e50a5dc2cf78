#pragma once

#include "rules/guards/guard.hpp"

// What happens when a guard and the player meet.
namespace creak {

class Hideout;

/// It wounds the player if they are still within his reach. The last one intends `seize`.
void land_blow(const Play& play, const Guard& guard);

/// What that intent does.
void catch_player(const Play& play, const Guard& guard);

/// A guard looks into a hideout, and turns out whoever is there.
void look_into(const Play& play, const Hideout& hideout, Mind& mind);

/// Keeps the player, whose feet are given in the guard's instance, from walking through him.
void jostle(const Play& play, const Guard& guard, vec3 feet);

void heal(State& state);

}  // namespace creak
