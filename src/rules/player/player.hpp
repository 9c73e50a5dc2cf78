#pragma once

#include <optional>

#include "rules/input.hpp"
#include "rules/mime.hpp"

namespace creak {

/// The wall that the player has their back to.
struct Cover {
  vec2 normal{};
  vec2 corner{};  ///< Along the wall, toward an outer corner that they have reached. Else zero.

  static void list(auto& self, auto& field) {
    field("normal", self.normal);
    field("corner", self.corner);
  }
};

struct Player {
  InstanceId instance;
  vec3 feet{};
  vec2 velocity{};
  float fall_speed = 0;
  vec2 look_deg{};       ///< Facing and pitch.
  float facing_deg = 0;  ///< Of the body.
  bool crouching = false;
  float eye_m = 0;   ///< Above the feet. It trails them on steps.
  float stride = 0;  ///< Steps taken, 0 to 2, over and over.
  float pace = 0;    ///< The speed really made, smoothed.
  float speed_scale = 1;
  Buttons held;

  std::optional<Cover> cover;
  int push_ticks = 0;  ///< For which they have pushed at a wall.

  vec2 peek{};       ///< How far they lean, or the camera peeks, if there is room.
  vec3 shift{};      ///< From the head to the line of sight.
  float boom_m = 0;  ///< From there back to the camera.

  Mime mime;
  std::optional<Clip> gesture;

  int wounds = 0;
  int healing_ticks = 0;

  vec3 head() const { return feet + up * eye_m; }

  static void list(auto& self, auto& field) {
    field("instance", self.instance);
    field("feet", self.feet);
    field("velocity", self.velocity);
    field("fall_speed", self.fall_speed);
    field("look", self.look_deg);
    field("facing", self.facing_deg);
    field("crouching", self.crouching);
    field("eye", self.eye_m);
    field("stride", self.stride);
    field("pace", self.pace);
    field("speed_scale", self.speed_scale);
    field("held", self.held);
    field("cover", self.cover);
    field("push", self.push_ticks);
    field("peek", self.peek);
    field("shift", self.shift);
    field("boom", self.boom_m);
    field("mime", self.mime);
    field("gesture", self.gesture);
    field("wounds", self.wounds);
    field("healing", self.healing_ticks);
  }
};

}  // namespace creak
