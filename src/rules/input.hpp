#pragma once

#include "core/geometry.hpp"

namespace creak {

/// Which buttons are down.
struct Buttons {
  bool use = false;
  bool fire = false;
  bool light = false;
  bool hurl = false;
  bool journal = false;
  // For lists and dials.
  bool up = false;
  bool down = false;
  bool left = false;
  bool right = false;

  struct Entry {
    const char* name;
    bool Buttons::* member;
  };

  static constexpr std::array<Entry, 9> all() {
    return {{{"use", &Buttons::use},
             {"fire", &Buttons::fire},
             {"light", &Buttons::light},
             {"throw", &Buttons::hurl},
             {"journal", &Buttons::journal},
             {"up", &Buttons::up},
             {"down", &Buttons::down},
             {"left", &Buttons::left},
             {"right", &Buttons::right}}};
  }

  Buttons pressed_since(const Buttons& before) const {
    Buttons pressed;
    for (const auto [name, member] : all()) pressed.*member = this->*member && !(before.*member);
    return pressed;
  }

  /// -1, 0 or 1.
  int rightward() const { return (right ? 1 : 0) - (left ? 1 : 0); }
  int downward() const { return (down ? 1 : 0) - (up ? 1 : 0); }

  bool operator==(const Buttons&) const = default;

  static void list(auto& self, auto& field) {
    for (const auto [name, member] : all()) field(name, self.*member);
  }
};

/// All that reaches the rules from outside in one tick, from a person or from the bot.
struct Input {
  vec2 move{};      ///< Right and forward, up to length 1.
  vec2 look_deg{};  ///< Right and up, since the last tick.
  bool sprint = false;
  bool crouch = false;
  float lean = 0;  ///< -1 to 1, to the right.
  Buttons buttons;
  float text_speed = 1;
};

/// The entry `steps` on from another, in a ring of `count`.
inline int stepped(int index, int steps, std::size_t count) {
  const auto size = static_cast<int>(count);
  return size == 0 ? 0 : ((index + steps) % size + size) % size;
}

}  // namespace creak
