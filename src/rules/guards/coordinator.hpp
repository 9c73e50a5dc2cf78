#pragma once

#include "rules/guards/guard.hpp"

// What guards do together. It works only from what they have told one another.
namespace creak {

/// One tick of every guard in play, and of the music that goes with their mood.
void tick_guards(const Play& play);

/// Passes an alert guard's news to those who heard him shout it, and deals them roles afresh.
void rally(const Play& play, const Guard& shouter, std::span<const Guard* const> hearers);

struct Assignment {
  vec3 place{};
  ThingId hideout;
};

/// Somewhere near a guard's lead that nobody has searched. It is then marked as searched.
Assignment next_to_search(const Play& play, const Guard& guard, const Mind& mind);

}  // namespace creak
