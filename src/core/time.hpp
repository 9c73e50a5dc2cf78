#pragma once

#include <cmath>

#include "core/geometry.hpp"

namespace creak {

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_s = 1.0F / ticks_per_second;

inline int ticks_in(float seconds) {
  return static_cast<int>(std::lround(seconds * ticks_per_second));
}

inline float seconds_in(int ticks) { return static_cast<float>(ticks) * tick_s; }

/// A value on its way to another over a whole number of ticks. It lands on `to` exactly.
struct Tween {
  float from = 0;
  float to = 0;
  float ticks = 0;
  float total_ticks = 0;

  static Tween still(float value) { return {value, value}; }
  static Tween between(float from, float to, float seconds) {
    return {from, to, 0, static_cast<float>(ticks_in(seconds))};
  }

  bool moving() const { return ticks < total_ticks; }
  float linear() const { return moving() ? glm::mix(from, to, ticks / total_ticks) : to; }
  float eased() const {
    return moving() ? glm::mix(from, to, glm::smoothstep(0.0F, total_ticks, ticks)) : to;
  }

  void tick() { ticks = std::fmin(ticks + 1, total_ticks); }
  void finish() { ticks = total_ticks; }
};

}  // namespace creak
