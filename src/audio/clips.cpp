#include "audio/clips.hpp"

#include <algorithm>
#include <future>
#include <set>
#include <span>

namespace creak {
namespace {

Samples to_mono(const Samples& stereo) {
  Samples mono{stereo.rate_hz, 1, std::vector<std::int16_t>(stereo.values.size() / 2)};
  for (std::size_t i = 0; i < mono.values.size(); ++i) {
    mono.values[i] =
        static_cast<std::int16_t>((stereo.values[2 * i] + stereo.values[2 * i + 1]) / 2);
  }
  return mono;
}

std::vector<Samples> decode_takes(const Sound* sound) {
  std::vector<Samples> takes;
  std::ranges::transform(sound->takes, std::back_inserter(takes), decode_sound);
  return takes;
}

ALuint upload(const Samples& samples) {
  ALuint buffer = 0;
  alGenBuffers(1, &buffer);
  alBufferData(buffer, samples.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
               samples.values.data(), static_cast<ALsizei>(std::span(samples.values).size_bytes()),
               samples.rate_hz);
  return buffer;
}

}  // namespace

Clips::Clips(const Game& game) {
  const Music& music = game.music;
  std::set<const Sound*> beds{music.ambient, music.tense, music.chase, music.ending};
  for (const Level& level : game.levels) beds.insert(level.atmosphere.ambience);

  std::map<const Sound*, std::future<std::vector<Samples>>> jobs;
  for (const Sound* sound : game.library.sounds_in_use()) {
    jobs[sound] = std::async(decode_takes, sound);
  }
  for (auto& [sound, job] : jobs) {
    add(*sound, beds.contains(sound) ? Use::bed : Use::placed, job.get());
  }
}

Clips::~Clips() {
  for (const auto& [key, takes] : takes_) {
    alDeleteBuffers(static_cast<ALsizei>(takes.buffers.size()), takes.buffers.data());
  }
}

void Clips::add(const Sound& sound, Use use, const std::vector<Samples>& takes) {
  for (const Samples& take : takes) {
    takes_[{&sound, use}].buffers.push_back(
        upload(use == Use::placed && take.channels == 2 ? to_mono(take) : take));
  }
}

ALuint Clips::pick(const Sound& sound, Use use) {
  if (!takes_.contains({&sound, use})) add(sound, use, decode_takes(&sound));
  Takes& takes = takes_.at({&sound, use});
  const int count = static_cast<int>(takes.buffers.size());
  takes.last = (takes.last + static_cast<std::size_t>(random_.whole(1, std::max(count - 1, 1)))) %
               takes.buffers.size();
  return takes.buffers[takes.last];
}

}  // namespace creak
