#include "assets/sound.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sndfile.hh>

#include "core/diagnostics.hpp"

namespace creak {

namespace {

SndfileHandle open_sound(const Path& path) {
  constexpr sf_count_t most_frames = sf_count_t{48000} * 60 * 30;
  SndfileHandle file(path.string());
  if (file.error() != 0) {
    throw Fault(fmt::format("Cannot decode {}: {}", path.string(), file.strError()));
  }
  if (file.channels() > 2 || file.frames() > most_frames) {
    throw Fault(fmt::format("{} must be mono or stereo, and 30 minutes at most.", path.string()));
  }
  return file;
}

}  // namespace

float length_of_sound(const Path& path) {
  const SndfileHandle file = open_sound(path);
  return static_cast<float>(file.frames()) / static_cast<float>(file.samplerate());
}

Samples decode_sound(const Path& path) {
  SndfileHandle file = open_sound(path);
  // Read as floats: libsndfile wraps round on Vorbis samples that overshoot.
  std::vector<float> decoded(static_cast<std::size_t>(file.frames() * file.channels()));
  decoded.resize(static_cast<std::size_t>(file.read(decoded.data(), std::ssize(decoded))));
  Samples samples{file.samplerate(), file.channels(), std::vector<std::int16_t>(decoded.size())};
  std::ranges::transform(decoded, samples.values.begin(), [](float value) {
    return static_cast<std::int16_t>(std::clamp(value, -1.0F, 1.0F) * INT16_MAX);
  });
  return samples;
}

void write_wav(const Path& path, const Samples& samples) {
  SndfileHandle file(path.string(), SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, samples.channels,
                     samples.rate_hz);
  const sf_count_t count = std::ssize(samples.values);
  if (file.error() != 0 || file.write(samples.values.data(), count) != count) {
    throw Fault(fmt::format("Cannot write {}: {}", path.string(), file.strError()));
  }
}

}  // namespace creak
