#pragma once

#include "rules/game.hpp"

// The order of a hallway's segments.
namespace creak {

void begin_course(const Hallway& hallway, Course& course, Random& dice);

/// A level that may come next, or null after the last of the story. Asking uses nothing up, since a
/// two-way hallway offers two ways on and the player takes one.
const Level* next_level(const Hallway& hallway, const Course& course, const Game& game,
                        Random& dice);

/// The player has entered a segment that `next_level` gave.
void pass_segment(const Hallway& hallway, Course& course, Random& dice);

}  // namespace creak
