#pragma once

#include "rules/play.hpp"
#include "rules/things/usable.hpp"

namespace creak {

struct Focus {
  const Usable* thing = nullptr;
  InstanceId instance;
  vec3 point{};  ///< In the frame of the view that was asked.
};

/// The usable thing that a ray picks within the player's reach.
std::optional<Focus> find_focus(const View& view, vec3 eye, vec3 direction);

/// Fades the prompt toward what the focus offers.
void tick_prompt(const Play& play, const std::optional<Focus>& focus);

}  // namespace creak
