#include "audio/device.hpp"

#include <AL/alext.h>

#include <cmath>

#include "core/diagnostics.hpp"

namespace creak {

std::unique_ptr<AudioDevice> AudioDevice::speakers() {
  ALCdevice* device = alcOpenDevice(nullptr);
  auto opened = device != nullptr ? std::make_unique<AudioDevice>(device, nullptr) : nullptr;
  return opened && opened->context_ != nullptr ? std::move(opened) : nullptr;
}

std::unique_ptr<AudioDevice> AudioDevice::loopback() {
  constexpr std::array<ALCint, 7> settings{ALC_FORMAT_CHANNELS_SOFT,
                                           ALC_STEREO_SOFT,
                                           ALC_FORMAT_TYPE_SOFT,
                                           ALC_SHORT_SOFT,
                                           ALC_FREQUENCY,
                                           rate_hz,
                                           0};
  auto opened = std::make_unique<AudioDevice>(alcLoopbackOpenDeviceSOFT(nullptr), settings.data());
  if (opened->context_ == nullptr) throw Fault("OpenAL cannot mix into memory here.");
  return opened;
}

AudioDevice::AudioDevice(ALCdevice* device, const ALCint* settings)
    : device_(device), context_(alcCreateContext(device, settings)) {
  alcMakeContextCurrent(context_);
}

AudioDevice::~AudioDevice() {
  alcMakeContextCurrent(nullptr);
  if (context_ != nullptr) alcDestroyContext(context_);
  alcCloseDevice(device_);
}

void AudioDevice::render(float seconds, Samples& samples) {
  const auto frames = static_cast<std::size_t>(std::lround(seconds * rate_hz));
  const std::size_t start = samples.values.size();
  samples.rate_hz = rate_hz;
  samples.channels = 2;
  samples.values.resize(start + 2 * frames);
  alcRenderSamplesSOFT(device_, &samples.values[start], static_cast<ALCsizei>(frames));
}

void AudioDevice::set_paused(bool paused) {
  (paused ? alcDevicePauseSOFT : alcDeviceResumeSOFT)(device_);
}

}  // namespace creak
