#pragma once

#include "rules/scene.hpp"

// The player's own body, as it is seen in third person.
namespace creak {

/// The way that the player is walking, whether or not they are just now.
Clip gait_clip(const Player& player, vec2 walked, bool sprints);

/// One tick of turning and animation, for a tick's move.
void move_avatar(const Play& play, vec2 walked, Clip gait);

/// Plays an animation once, toward where the player is looking.
void gesture(State& state, Clip clip);

void show_avatar(const View& view, Stage& stage);

/// The carried light and the gun's flash, in the frame of the player's instance.
std::array<std::optional<Light>, 2> avatar_lights(const View& view);

}  // namespace creak
