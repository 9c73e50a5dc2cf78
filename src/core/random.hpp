#pragma once

#include <cstdint>
#include <string_view>

#include "core/hash.hpp"

namespace creak {

/// A stream of random numbers (SplitMix64) whose whole state is one integer.
struct Random {
  std::uint64_t state = 0;

  /// Streams of one seed and different names do not disturb one another.
  static Random stream(std::uint64_t seed, std::string_view name) {
    return {Hash().add(seed).add(name).value()};
  }

  std::uint64_t next() {
    std::uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// From `low` to `high`, both included.
  int whole(int low, int high) {
    return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
  }

  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(next() >> 40) * 0x1p-24F;
  }
};

}  // namespace creak
