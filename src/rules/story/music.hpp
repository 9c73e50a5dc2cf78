#pragma once

#include "rules/play.hpp"

namespace creak {

/// With no time given, the crossfade takes the game's own for that mood.
void change_music(const Play& play, Mood mood, std::optional<float> crossfade_s = {});

}  // namespace creak
