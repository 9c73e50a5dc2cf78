#include "audio/mixer.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "rules/hearing.hpp"
#include "rules/instances.hpp"

namespace creak {
namespace {

constexpr float full_gain_within_m = 2.5F;
constexpr float ambience_fade_s = 2;
constexpr float loop_fade_s = 0.15F;
constexpr float occlusion_s = 0.2F;

/// The kit's beds are mixed to sit under its effects at these gains.
constexpr float music_gain = 0.8F;
constexpr float ambience_gain = 0.6F;

/// Falls by 6 dB with each doubling of the distance, and to nothing at a loop's range.
float distance_gain(float distance_m, float range_m) {
  const float reached = std::min(distance_m / range_m, 1.0F);
  return (1 - reached * reached) * full_gain_within_m / std::max(distance_m, full_gain_within_m);
}

Voice::Tone muffled(Voice::Tone tone, const State& state) {
  const float muffle = state.mix.muffle.linear();
  tone.treble *= std::pow(0.004F, muffle);
  tone.gain *= 1 - 0.3F * muffle;
  return tone;
}

}  // namespace

float Volumes::of(Bus bus) const {
  if (bus == Bus::music) return master * music;
  return master * (bus == Bus::voice ? voice : effects);
}

void Mixer::play(const Events& events, const View& view) {
  for (const Cue& cue : events.cues) {
    if (cue.sound == nullptr) continue;
    Playing& playing = *std::ranges::min_element(pool_, {}, [](const Playing& each) {
      return each.voice.is_playing() ? each.loudness : -1;
    });
    playing.cue = cue;
    playing.hearing = {};
    playing.voice.stop();
    tune(playing, view, infinity);
    playing.voice.play(clips_.pick(*cue.sound, Clips::Use::placed), false);
  }
}

void Mixer::tune(Playing& playing, const View& view, float seconds) {
  const Cue& cue = playing.cue;
  Voice::Tone tone{cue.gain * playing.fade * volumes.of(cue.bus)};
  const Pose frame = frame_of(view.state(), cue.instance, view.state().player.instance);
  const float straight_m =
      cue.position ? glm::distance(frame.to_outer(*cue.position), sight_of(view.state()).position)
                   : 0;
  if (cue.position && (!is_live(view.state(), cue.instance) || straight_m >= playing.range_m)) {
    tone.gain = 0;
    playing.hearing = {};
  } else if (cue.position) {
    Ears::Hearing& heard = playing.hearing;
    const bool is_fresh = std::exchange(playing.frame, frame) != frame || heard.moment < 0;
    ears_.listen(view.in(cue.instance), *cue.position, cue.source, heard);
    if (cue.is_unobstructed) heard.apparent = frame.to_outer(*cue.position);

    playing.apparent = is_fresh ? heard.apparent
                                : glm::mix(playing.apparent, heard.apparent,
                                           std::min(seconds / occlusion_s, 1.0F));
    playing.open_share =
        approach(playing.open_share, cue.is_unobstructed ? 1 : heard.share, seconds / occlusion_s);
    tone.gain *= distance_gain(glm::distance(heard.apparent, ears_.position()), playing.range_m) *
                 playing.open_share;
    tone.treble = playing.open_share * playing.open_share;
    tone.position = playing.apparent;
    tone.reverb = &ears_.reverb();
  }
  playing.loudness = tone.gain;
  playing.voice.set(muffled(tone, view.state()));
}

void Mixer::update(const Scene& scene, const View& view, float seconds) {
  const State& state = view.state();
  const bool is_over = view.ending() != nullptr;
  ears_.update(scene, view, seconds);
  for (Playing& playing : pool_) {
    if (playing.voice.is_playing()) tune(playing, view, seconds);
  }
  update_loops(scene, view, seconds);

  music_.want(view.game().music.track(state.mix.mood), state.mix.crossfade_s, clips_);
  music_.advance(seconds, muffled({music_gain * volumes.of(Bus::music)}, state));
  ambience_gain_ = approach(ambience_gain_, scene.atmosphere().ambience_volume, seconds);
  ambience_.want(is_over ? nullptr : scene.atmosphere().ambience, ambience_fade_s, clips_);
  ambience_.advance(seconds,
                    muffled({ambience_gain * ambience_gain_ * volumes.of(Bus::effects)}, state));
}

void Mixer::update_loops(const Scene& scene, const View& view, float seconds) {
  std::set<SceneKey> wanted;
  for (const Stage& stage : scene.stages) {
    for (const Loop& loop : stage.loops) {
      if (view.ending() != nullptr) break;
      wanted.insert(loop.key);
      const auto [entry, is_new] = loops_.try_emplace(loop.key);
      Playing& playing = entry->second;
      playing.cue = {.sound = loop.sound,
                     .position = loop.position,
                     .source = loop.source,
                     .gain = loop.gain,
                     .bus = loop.bus,
                     .instance = stage.instance};
      playing.range_m = loop.range_m;
      if (!is_new) continue;
      playing.fade = 0;
      tune(playing, view, infinity);
      playing.voice.play(clips_.pick(*loop.sound, Clips::Use::placed), true, loop.start_s);
    }
  }
  for (auto& [key, playing] : loops_) {
    playing.fade = approach(playing.fade, wanted.contains(key) ? 1 : 0, seconds / loop_fade_s);
    tune(playing, view, seconds);
  }
  std::erase_if(loops_, [&](const auto& entry) {
    return entry.second.fade == 0 && !wanted.contains(entry.first);
  });
}

void Mixer::silence() {
  for (Playing& playing : pool_) playing.voice.stop();
  loops_.clear();
  ears_.forget();
}

}  // namespace creak
