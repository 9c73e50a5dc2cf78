#include "audio/voice.hpp"

#include <AL/alext.h>

#include <algorithm>

namespace creak {

Reverb::Reverb() {
  alGenEffects(1, &effect_);
  alEffecti(effect_, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
  alEffectf(effect_, AL_REVERB_GAINHF, 0.4F);
  alGenAuxiliaryEffectSlots(1, &slot_);
}

Reverb::~Reverb() {
  alDeleteAuxiliaryEffectSlots(1, &slot_);
  alDeleteEffects(1, &effect_);
}

void Reverb::set(const Echo& echo) {
  constexpr float enclosed_gain = 0.2F;
  alEffectf(effect_, AL_REVERB_GAIN, enclosed_gain * echo.enclosure * echo.enclosure);
  alEffectf(effect_, AL_REVERB_DECAY_TIME, std::clamp(echo.decay_s, 0.2F, 8.0F));
  alAuxiliaryEffectSloti(slot_, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect_));
}

Voice::Voice() {
  constexpr float loudest = 4;
  alGenSources(1, &source_);
  alSourcef(source_, AL_ROLLOFF_FACTOR, 0);  // The mixer applies distance itself.
  alSourcef(source_, AL_MAX_GAIN, loudest);
  // The last resampler is the best. The default one adds a whine to low-rate voices.
  alSourcei(source_, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
  alGenFilters(1, &filter_);
  alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

Voice::~Voice() {
  alDeleteSources(1, &source_);
  alDeleteFilters(1, &filter_);
}

void Voice::play(ALuint buffer, bool looping, float from_s) {
  stop();
  alSourcei(source_, AL_BUFFER, static_cast<ALint>(buffer));
  alSourcei(source_, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
  alSourcef(source_, AL_SEC_OFFSET, from_s);
  alSourcePlay(source_);
}

void Voice::stop() { alSourceStop(source_); }

bool Voice::is_playing() const {
  ALint state = 0;
  alGetSourcei(source_, AL_SOURCE_STATE, &state);
  return state == AL_PLAYING;
}

void Voice::set(const Tone& tone) {
  const vec3 position = tone.position.value_or(vec3(0));
  const auto filter = static_cast<ALint>(filter_);
  alSourcei(source_, AL_SOURCE_RELATIVE, tone.position ? AL_FALSE : AL_TRUE);
  alSourcefv(source_, AL_POSITION, &position.x);
  alSourcef(source_, AL_GAIN, tone.gain);
  alFilterf(filter_, AL_LOWPASS_GAINHF, std::clamp(tone.treble, 0.001F, 1.0F));
  alSourcei(source_, AL_DIRECT_FILTER, filter);
  const ALuint slot = tone.reverb != nullptr ? tone.reverb->slot() : AL_EFFECTSLOT_NULL;
  alSource3i(source_, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(slot), 0, filter);
}

}  // namespace creak
