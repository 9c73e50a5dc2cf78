#pragma once

#include "rules/scene.hpp"

namespace creak {

inline constexpr float full_turn_deg = 90;
/// The pick turns this many times as far as the head would.
inline constexpr float pick_gearing = 1.5F;

/// What becomes of a pick that is held under tension at one angle.
struct PickFate {
  float arc_deg = 0;   ///< The whole width within which it opens the lock.
  float turn_deg = 0;  ///< How far the cylinder will go.
  bool opens = false;
  float wear_per_s = 0;
};

/// `skill` is 0 to 1, and `error_deg` is from the middle of the arc.
PickFate pick_fate(const Lockpicking& settings, const Tier& tier, float skill, float error_deg);

bool has_pick(const View& view);

/// One tick at the lock that the player is picking.
void work_pick(const Play& play, const Usable& owner, const Tier& tier, const Input& input);

/// What the intent `break_pick` does.
void break_pick(const Play& play, const Usable& owner);

/// Adds the close-up, in the eye's frame.
void show_picking(const View& view, Scene& scene);

}  // namespace creak
