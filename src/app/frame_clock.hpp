#pragma once

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace creak {

class FrameClock {
 public:
  /// Waits until at least `shortest` has passed since the last call, and gives the time that has.
  float next_frame_s(std::chrono::milliseconds shortest) {
    constexpr float longest_s = 0.25F;  // Beyond this the game slows down rather than skips.
    std::this_thread::sleep_until(last_ + shortest);
    const auto before = std::exchange(last_, std::chrono::steady_clock::now());
    return std::min(std::chrono::duration<float>(last_ - before).count(), longest_s);
  }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace creak
