#pragma once

#include "rules/guards/guard.hpp"

namespace creak {

inline constexpr float between_shouts_s = 4;

/// One tick of what a guard does about what is in his mind. It knows nothing else of the player.
void conduct(const Play& play, const Guard& guard, Mind& mind);

/// Says one of his barks. An alarm, or a cry over a body, is a shout that others can hear.
void speak(const Play& play, const Guard& guard, Mind& mind, Occasion occasion);

}  // namespace creak
