#pragma once

#include <utility>

#include "audio/device.hpp"
#include "audio/mixer.hpp"

namespace creak {

/// A game's sound on the default device. With none, it says so once and stays silent.
class Speakers {
 public:
  explicit Speakers(const Game& game) : device_(AudioDevice::speakers()) {
    if (device_) {
      mixer_ = std::make_unique<Mixer>(game);
    } else if (static bool has_said = false; !std::exchange(has_said, true)) {
      fmt::print(stderr, "There is no sound device, so the game will be silent.\n");
    }
  }

  void play(const Events& events, const View& view) {
    if (mixer_) mixer_->play(events, view);
  }

  void update(const Scene& scene, const View& view, float seconds) {
    if (mixer_) mixer_->update(scene, view, seconds);
  }

  void set_volumes(const Volumes& volumes) {
    if (mixer_) mixer_->volumes = volumes;
  }

  void silence() {
    if (mixer_) mixer_->silence();
  }

  void set_paused(bool paused) {
    if (device_) device_->set_paused(paused);
  }

 private:
  std::unique_ptr<AudioDevice> device_;
  std::unique_ptr<Mixer> mixer_;
};

}  // namespace creak
