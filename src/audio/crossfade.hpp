#pragma once

#include "audio/clips.hpp"
#include "audio/voice.hpp"

namespace creak {

/// Loops of which one is wanted at a time. They overlap at equal power, and a change of mind in
/// mid-fade starts from the gains as they are.
class Crossfade {
 public:
  /// Null fades to silence. Asking for what is already wanted changes nothing.
  void want(const Sound* sound, float seconds, Clips& clips);
  void advance(float seconds, const Voice::Tone& tone);

 private:
  struct Layer {
    Voice voice;
    float from = 0;
    float gain = 0;
  };

  /// Silence is a layer too, with the key null, so that the squares of the gains always sum to 1.
  std::map<const Sound*, Layer> layers_;
  const Sound* wanted_ = nullptr;
  float length_s_ = 0;
  float elapsed_s_ = 0;
};

}  // namespace creak
