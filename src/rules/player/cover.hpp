#pragma once

#include "rules/play.hpp"

// `stick` is the way that the player asks to go, on the ground and up to length 1.
namespace creak {

/// Snaps the player into cover, or out of it.
void choose_cover(const Play& play, const Surroundings& around, vec2 stick, bool sprints);

/// One tick's move along the wall that they are in cover against.
void slide_in_cover(const Play& play, const Surroundings& around, vec2 stick);

/// To the right of someone with their back to the wall.
inline vec2 along(const Cover& cover) { return plan(glm::cross(raised(cover.normal, 0), up)); }

}  // namespace creak
