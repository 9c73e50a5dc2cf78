#pragma once

#include <AL/al.h>

#include <optional>

#include "space/echo.hpp"

namespace creak {

/// The reverberation that placed sounds share.
class Reverb {
 public:
  Reverb();
  Reverb(const Reverb&) = delete;
  Reverb& operator=(const Reverb&) = delete;
  ~Reverb();

  void set(const Echo& echo);
  ALuint slot() const { return slot_; }

 private:
  ALuint effect_ = 0;
  ALuint slot_ = 0;
};

/// One OpenAL source.
class Voice {
 public:
  struct Tone {
    float gain = 1;
    float treble = 1;
    std::optional<vec3> position;  ///< Without one it plays in the listener's head.
    const Reverb* reverb = nullptr;
  };

  Voice();
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice();

  void play(ALuint buffer, bool looping, float from_s = 0);
  void stop();
  bool is_playing() const;
  void set(const Tone& tone);

 private:
  ALuint source_ = 0;
  ALuint filter_ = 0;
};

}  // namespace creak
