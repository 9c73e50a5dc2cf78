#pragma once

#include "core/geometry.hpp"

namespace creak {

/// Which buttons are down.
struct Buttons {
  bool use = false;
  bool fire = false;
  bool light = false;

  Buttons pressed_since(const Buttons& before) const {
    return {use && !before.use, fire && !before.fire, light && !before.light};
  }

  bool operator==(const Buttons&) const = default;

  static void list(auto& self, auto& field) {
    field("use", self.use);
    field("fire", self.fire);
    field("light", self.light);
  }
};

/// All that reaches the rules from outside in one tick, from a person or from the bot.
struct Input {
  vec2 move{};      ///< Right and forward, up to length 1.
  vec2 look_deg{};  ///< Right and up, since the last tick.
  bool sprint = false;
  bool crouch = false;
  Buttons buttons;
  float text_speed = 1;
};

}  // namespace creak
