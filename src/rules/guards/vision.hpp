#pragma once

#include "core/codecs.hpp"

namespace creak {

/// The player, as an eye might find them.
struct Figurant {
  vec3 feet{};
  bool is_crouching = false;
  bool is_moving = false;
};

/// Two cones: one that sees anything lit, and a wider one that sees only movement.
struct Vision {
  float focus_deg = 70;
  float focus_m = 15;
  float side_deg = 160;
  float side_m = 8;
  float side_factor = 3;
  float dark = 0.2F;
  float near_m = 2;
  float slowest_s = 5;
  float fastest_s = 0.5F;
  float crouching = 0.5F;
  float moving = 1.25F;

  void declare(Fields& fields);

  /// How far off its axis a point is, for a guard who stands at `pose`. Height counts half, so
  /// that he sees up a stair but not a gallery overhead.
  static float angle_deg(const Pose& pose, vec3 feet);

  /// Whether the player is in a cone that could see them, given light and a clear line.
  bool covers(const Pose& pose, const Figurant& player) const;

  /// The time from calm to alert, with a clear line. Nothing if he never would be.
  std::optional<float> seconds_to_alert(const Pose& pose, const Figurant& player,
                                        float light) const;
};

}  // namespace creak
