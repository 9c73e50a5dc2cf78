#pragma once

#include <AL/alc.h>

#include <memory>

#include "assets/sound.hpp"

namespace creak {

/// Where the mix goes. It is OpenAL's current context for as long as it lives, so there can be only
/// one at a time.
class AudioDevice {
 public:
  static constexpr int rate_hz = 48000;

  /// The default speakers, or null if there are none.
  static std::unique_ptr<AudioDevice> speakers();

  /// Mixes only when `render` asks, and into memory.
  static std::unique_ptr<AudioDevice> loopback();

  AudioDevice(ALCdevice* device, const ALCint* settings);
  AudioDevice(const AudioDevice&) = delete;
  AudioDevice& operator=(const AudioDevice&) = delete;
  ~AudioDevice();

  /// Appends the next stretch of a loopback device's stereo mix.
  void render(float seconds, Samples& samples);

  void set_paused(bool paused);

 private:
  ALCdevice* device_;
  ALCcontext* context_;
};

}  // namespace creak
