#include "audio/mixer.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <complex>

#include "app/preferences.hpp"
#include "audio/device.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

constexpr float rate_hz = AudioDevice::rate_hz;

/// One second of a pure tone as a WAV file, so that it can be picked out of a mix.
std::string tone(float hz, float seconds = 1) {
  const Scratch scratch(Files{{"tone.wav", ""}});
  Samples samples{AudioDevice::rate_hz, 1, {}};
  for (int i = 0; i < static_cast<int>(seconds * rate_hz); ++i) {
    samples.values.push_back(
        static_cast<std::int16_t>(6000 * std::sin(glm::two_pi<double>() * hz * i / rate_hz)));
  }
  write_wav(scratch.folder() / "tone.wav", samples);
  return read_file(scratch.folder() / "tone.wav");
}

/// A game with the tones `low`, `middle` and `high`, and nothing else sounding unless it asks.
Files with_tones(const std::string& level,
                 std::string_view more = "music: {ambient: none, chase: none}") {
  Files files = one_level(
      level.find("ambience:") == std::string::npos ? level + "\nambience: none" : level, more);
  files["sounds/low.wav"] = tone(300);
  files["sounds/middle.wav"] = tone(600);
  files["sounds/high.wav"] = tone(6000);
  files["sounds/blip.wav"] = tone(900, 0.05F);
  return files;
}

/// Plays a game into memory, through the real mixer.
class Listener {
 public:
  explicit Listener(const Files& files) : trial(files), mixer(trial.game()) {
    record(trial.session());
  }

  void play(std::string_view steps) {
    trial.play(steps, {.after_tick = [this](Session& session) { record(session); }});
  }
  float now_s() const { return static_cast<float>(mix_.values.size()) / 2 / rate_hz; }

  /// The amplitude of one frequency in the left and right channels, over 50 ms round a moment.
  vec2 stereo(float hz, float time_s) const {
    std::array<std::complex<double>, 2> sums{};
    const std::size_t first = frame_at(time_s - 0.025F);
    const std::size_t last = frame_at(time_s + 0.025F);
    for (std::size_t i = 2 * first; i < 2 * last; ++i) {
      const std::size_t frame = i / 2;
      sums.at(i % 2) +=
          std::polar(1.0, glm::two_pi<double>() * hz * static_cast<double>(frame) / rate_hz) *
          (mix_.values.at(i) / 32768.0);
    }
    return vec2(std::abs(sums[0]), std::abs(sums[1])) * 2.0F / static_cast<float>(last - first);
  }
  float level(float hz, float time_s) const { return glm::length(stereo(hz, time_s)); }

  /// Root mean square of each channel.
  vec2 loudness(float from_s, float to_s) const {
    glm::dvec2 sum{};
    for (std::size_t i = 2 * frame_at(from_s); i < 2 * frame_at(to_s); ++i) {
      sum[static_cast<int>(i % 2)] += std::pow(mix_.values.at(i) / 32768.0, 2);
    }
    return glm::sqrt(sum / static_cast<double>(frame_at(to_s) - frame_at(from_s)));
  }

  /// The largest change from one sample of the left channel to the next.
  float sharpest_step() const {
    int sharpest = 0;
    for (std::size_t i = 2; i < mix_.values.size(); i += 2) {
      sharpest = std::max(sharpest, std::abs(mix_.values[i] - mix_.values[i - 2]));
    }
    return static_cast<float>(sharpest) / 32768;
  }

  std::unique_ptr<AudioDevice> device = AudioDevice::loopback();
  Trial trial;
  Mixer mixer;

 private:
  static std::size_t frame_at(float time_s) {
    return static_cast<std::size_t>(std::lround(time_s * rate_hz));
  }

  void record(Session& session) {
    mixer.update(compose_scene(session.view()), session.view(), tick_s);
    mixer.play(session.events, session.view());
    device->render(tick_s, mix_);
  }

  Samples mix_;
};

TEST(Mix, AChasersStepsPanAndGrowAsItApproaches) {
  for (const float side : {-1.0F, 1.0F}) {
    Listener listener(
        with_tones(open_floor(fmt::format("  it: {{type: chaser, at: [{}, 0], speed: 2, wake_time: "
                                          "0, wake_sound: none}}\nstory: {{s: [do: [wake: it]]}}",
                                          19 * side))));
    listener.play("[wait: 8.5]");
    const vec2 far = listener.loudness(0.5F, 2.5F);
    const vec2 nearer = listener.loudness(3.5F, 5.5F);
    const vec2 near = listener.loudness(6.5F, 8.5F);
    EXPECT_GT(glm::length(nearer), 1.3 * glm::length(far));
    EXPECT_GT(glm::length(near), 1.6 * glm::length(nearer));
    EXPECT_GT(side < 0 ? near.x / near.y : near.y / near.x, 2);
  }
}

TEST(Mix, FallsSixDecibelsWithEachDoublingOfDistance) {
  const auto level_from = [](float distance_m) {
    Listener listener(with_tones(open_floor(fmt::format(
        "  m: {{type: mark, at: [0, {}]}}\nstory: {{s: [do: [sound: {{clip: blip, at: m}}]]}}",
        -distance_m))));
    listener.play("[wait: 0.2]");
    return listener.level(900, 0.025F);
  };
  EXPECT_NEAR(level_from(8) / level_from(16), 2, 0.15);
}

constexpr std::string_view tone_music = "music: {ambient: low, tense: middle, chase: high}";

struct Change {
  const char* mood;
  float from_hz;
  float to_hz;
  float at_s;
  float length_s;
};

TEST(Mix, MusicCrossfadesAtEqualPowerInItsOwnTimes) {
  Listener listener(with_tones(open_floor("story: {s: [do: [wait: 3, music: tense, wait: 3, music: "
                                          "chase, wait: 3, music: ambient]]}"),
                               tone_music));
  listener.play("[wait: 12]");
  const float full = listener.level(300, 2.5F);
  for (const Change& change : {Change{"tense", 300, 600, 3, 1.5F},
                               {"chase", 600, 6000, 6, 0.8F},
                               {"ambient", 6000, 300, 9, 2}}) {
    for (const float share : {0.1F, 0.3F, 0.5F, 0.7F, 0.9F, 1.1F}) {
      const float time_s = change.at_s + share * change.length_s;
      const float angle = std::min(share, 1.0F) * glm::half_pi<float>();
      EXPECT_NEAR(listener.level(change.from_hz, time_s) / full, std::cos(angle), 0.05)
          << change.mood << share;
      EXPECT_NEAR(listener.level(change.to_hz, time_s) / full, std::sin(angle), 0.05)
          << change.mood << share;
    }
  }
}

TEST(Mix, AChangeOfMusicInMidFadeHasNoGapOrJump) {
  Listener listener(with_tones(open_floor("story: {s: [do: [wait: 3, music: tense, wait: 0.7, "
                                          "music: ambient, wait: 0.5, music: tense]]}"),
                               tone_music));
  listener.play("[wait: 7]");
  const float full = listener.level(300, 2.5F);
  vec2 last(1, 0);
  for (int i = 0; i < 180; ++i) {
    const float time_s = 2.9F + 0.02F * static_cast<float>(i);
    const vec2 now = vec2(listener.level(300, time_s), listener.level(600, time_s)) / full;
    ASSERT_NEAR(glm::length(now), 1, 0.03) << time_s;
    ASSERT_LT(glm::distance(now, last), 0.04) << time_s;
    last = now;
  }
  EXPECT_LT(listener.sharpest_step(), full * glm::two_pi<float>() * 900 / rate_hz);
}

TEST(Mix, AmbienceFadesIn) {
  Listener listener(with_tones(open_floor("ambience: low")));
  listener.play("[wait: 3]");
  EXPECT_LT(listener.level(300, 0.1F), 0.05 * listener.level(300, 2.5F));
  EXPECT_LT(listener.level(300, 1), 0.8 * listener.level(300, 2.5F));
}

TEST(Mix, TheMuffleCutsHighFrequencies) {
  Listener listener(with_tones(
      open_floor("ambience: high\nstory: {s: [{delay: 3, do: [muffle: 1]}]}"), tone_music));
  listener.play("[wait: 5]");
  EXPECT_LT(listener.level(6000, 4.5F), 0.05 * listener.level(6000, 2.5F));
  EXPECT_GT(listener.level(300, 4.5F), 0.4 * listener.level(300, 2.5F));
}

TEST(Mix, ADoorMufflesASoundThatIsAlreadyPlaying) {
  Listener listener(
      with_tones(two_rooms("open_sound: none, close_sound: none",
                           "  s: {type: sound, clip: low, at: [0, -2], range: 50}", 1.1F)));
  listener.play("[wait: 2]");
  const float shut = listener.level(300, 1.9F);
  listener.play("[hold: {use: true}, wait: 3]");
  EXPECT_NEAR(listener.level(300, listener.now_s() - 0.1F) / shut, 2, 0.15);
}

TEST(Mix, BusesFeedTheMasterAndTheirSlidersAreLogarithmic) {
  Listener listener(with_tones(open_floor("ambience: middle"), tone_music));
  listener.play("[wait: 3]");
  listener.mixer.volumes = Preferences{.master = 0.75F, .music = 0.75F}.volumes();
  listener.play("[wait: 1]");
  const auto change_db = [&](float hz) {
    return 20 * std::log10(listener.level(hz, 3.5F) / listener.level(hz, 2.5F));
  };
  EXPECT_NEAR(change_db(600), -10, 0.3);
  EXPECT_NEAR(change_db(300), -20, 0.3);
  EXPECT_EQ(gain_for(0), 0);
}

TEST(Mix, OneShotsShareAFixedPoolOfVoices) {
  const auto level_of = [](std::size_t count) {
    const std::vector<std::string> sounds(count, "sound: {clip: low, volume: 0.02}");
    Listener listener(
        with_tones(open_floor(fmt::format("story: {{s: [do: [{}]]}}", fmt::join(sounds, ", ")))));
    listener.play("[wait: 0.5]");
    return listener.level(300, 0.3F);
  };
  EXPECT_NEAR(level_of(60) / level_of(1), Mixer::pool_size, 0.5);
}

TEST(Mix, AStationAndStaticCrossfadeWithTheDial) {
  Listener listener(with_tones(
      open_floor("  radio: {type: radio, at: [0, 1, -1], static: low, burst: none, sound: none}"),
      "music: {ambient: none}\nstations: {one: {at: 100, clip: middle}, two: {at: 101, clip: "
      "high}}"));
  std::vector<vec3> levels;  // Static, one, two.
  for (const float mhz : {98.0F, 99.5F, 99.7F, 100.0F, 100.5F, 101.0F, 103.0F}) {
    listener.play(fmt::format("[tune: {}, wait: 1.5]", mhz));
    const float time_s = listener.now_s() - 0.1F;
    levels.emplace_back(listener.level(300, time_s), listener.level(600, time_s),
                        listener.level(6000, time_s));
  }
  const float full = levels[0].x;
  for (std::size_t i = 1; i <= 3; ++i) {
    EXPECT_LT(levels[i].x, levels[i - 1].x);
    EXPECT_GT(levels[i].y, levels[i - 1].y);
  }
  EXPECT_NEAR(levels[3].y / full, 1, 0.05);
  EXPECT_LT(levels[3].x / full, 0.1);
  EXPECT_NEAR(levels[4].y, levels[4].z, 0.1 * full);
  EXPECT_LT(levels[5].y, 0.02 * full);
  EXPECT_NEAR(levels[6].x / full, 1, 0.05);
}

TEST(Mix, GhostStepsComeLateAndFromBehind) {
  Listener listener(
      with_tones(open_floor("ghost_steps: {after: 3, lasts: [60, 60], delay: 0.25, behind: 2}"),
                 "music: {ambient: none}\nmaterials: {floorboards: {footsteps: blip}}"));
  const auto step_once = [&] {
    do listener.play("[hold: {move: [0, 1]}]");
    while (listener.trial.session().events.cues.empty());
    const float time_s = listener.now_s() - tick_s;
    listener.play("[wait: 0.25, hold: {turn: [90, 0]}, wait: 0.5, hold: {turn: [-90, 0]}]");
    return time_s;
  };
  const float early_s = step_once();
  listener.play("[wait: 3]");
  const float late_s = step_once();
  const vec2 echo = listener.stereo(900, late_s + 0.29F);
  EXPECT_GT(glm::length(echo), 4 * listener.level(900, early_s + 0.29F));
  EXPECT_GT(glm::length(echo), 3 * listener.level(900, late_s + 0.2F));
  EXPECT_GT(echo.y, 2 * echo.x) << "after a turn to the right, what was behind is on the right";
}

TEST(Mix, ASoundRoundACornerComesFromTheOpeningUnmuffled) {
  // The tones are to the left, behind stone, and the only way to them is on the right.
  const auto heard = [](std::string_view way) {
    Listener listener(
        with_tones(fmt::format("rooms:\n  near: {{from: [-4, 0], to: [4, 4], style: crypt}}\n"
                               "  far: {{from: [-4, -4], to: [4, 0], style: crypt}}\n"
                               "things:\n  start: {{type: start, at: [0, 1]}}\n"
                               "  hiss: {{type: sound, clip: high, at: [-3, -1], range: 60}}\n{}",
                               way)));
    listener.play("[wait: 1]");
    return listener.loudness(0.5F, 0.9F);
  };
  const vec2 walled = heard("");
  const vec2 round = heard("  way: {type: arch, between: [near, far], at: [3, 0]}");
  EXPECT_GT(walled.x, walled.y);
  EXPECT_GT(round.y, 1.5 * round.x);
  EXPECT_GT(glm::length(round), 5 * glm::length(walled));
}

TEST(Mix, ALargeStoneRoomRingsLongerThanASmallWoodenOne) {
  const auto tail = [](std::string_view room) {
    Listener listener(with_tones(fmt::format(
        "rooms: {{room: {}}}\nthings: {{start: {{type: start, at: [2, 2]}}, bell: {{type: mark, "
        "at: [2, 1]}}}}\n"
        "story: {{s: [{{delay: 0.3, do: [sound: {{clip: blip, at: bell, volume: 4}}]}}]}}",
        room)));
    listener.play("[wait: 1.6]");
    return listener.level(900, 1.2F) + listener.level(900, 1.3F) + listener.level(900, 1.4F);
  };
  EXPECT_GT(tail("{from: [-12, -12], to: [16, 16], height: 14, style: crypt}"),
            5 * tail("{from: [0, 0], to: [4, 4]}"));
}

}  // namespace
}  // namespace creak
