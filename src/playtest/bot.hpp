#pragma once

#include "playtest/pilot.hpp"

// What the bot can be asked to do. It uses a player's inputs alone, and throws `Failure`.
namespace creak::bot {

/// Walks into a room or zone, or up to any other thing.
void go(Pilot& pilot, const Thing& place, bool hurried = false);
void go(Pilot& pilot, const Spot& spot, bool hurried = false);

/// Walks to a thing and uses it. A refusal is no failure.
void use(Pilot& pilot, const Usable& thing, bool hurried = false);

void look(Pilot& pilot, const Thing& thing);
void shoot(Pilot& pilot, const Thing& thing);

}  // namespace creak::bot
