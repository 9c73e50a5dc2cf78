#pragma once

#include "rules/scene.hpp"

namespace creak {

/// Turns the buttons that were just pressed into intents, and keeps the prompt up to date.
void work_hands(const Play& play, const Input& input, const Buttons& pressed);

/// Adds the light and the gun that the player holds, in the eye's frame.
void show_hands(const View& view, Stage& hands);

/// The carried light and the gun's flash, in the frame of the player's instance.
std::array<std::optional<Light>, 2> held_lights(const View& view);

/// The item of each kind that is in hand: the first that the player has, in the game's order.
const Item* light_in_hand(const View& view);
const Item* gun_in_hand(const View& view);

// What the intents of the same names do.
void switch_light(const Play& play);
void drain_light(const Play& play);
void pull_trigger(const Play& play, ThingId target);

}  // namespace creak
