#include "audio/crossfade.hpp"

namespace creak {

void Crossfade::want(const Sound* sound, float seconds, Clips& clips) {
  if (sound == wanted_) return;
  if (layers_.empty()) layers_[nullptr].gain = 1;
  wanted_ = sound;
  length_s_ = seconds;
  elapsed_s_ = 0;
  const auto [entry, is_new] = layers_.try_emplace(sound);
  if (is_new && sound != nullptr) {
    entry->second.voice.set({.gain = 0});
    entry->second.voice.play(clips.pick(*sound, Clips::Use::bed), true);
  }
  for (auto& [key, layer] : layers_) layer.from = layer.gain;
}

void Crossfade::advance(float seconds, const Voice::Tone& tone) {
  elapsed_s_ += seconds;
  const bool is_over = elapsed_s_ >= length_s_;
  if (is_over) std::erase_if(layers_, [&](const auto& entry) { return entry.first != wanted_; });

  const float angle = glm::half_pi<float>() * (is_over ? 1 : elapsed_s_ / length_s_);
  float power = 0;
  for (auto& [sound, layer] : layers_) {
    layer.gain = layer.from * std::cos(angle) + (sound == wanted_ ? std::sin(angle) : 0);
    power += layer.gain * layer.gain;
  }
  for (auto& [sound, layer] : layers_) {
    layer.gain /= std::sqrt(power);
    layer.voice.set({tone.gain * layer.gain, tone.treble});
  }
}

}  // namespace creak
