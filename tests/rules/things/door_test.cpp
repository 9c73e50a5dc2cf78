#include "rules/things/door.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "rules/hearing.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

/// Positive into `far`.
float angle_of(Trial& trial) { return -trial.thing("door").volume(trial.view()).pose.facing_deg; }

bool rattled(Trial& trial) {
  return std::ranges::any_of(trial.session().events.cues,
                             [](const Cue& cue) { return cue.sound->name == "door_rattle"; });
}

TEST(Door, SwingsNinetyDegreesInSixTenthsOfASecondAndEndsExactly) {
  Trial trial(one_level(two_rooms()));
  trial.press(&Buttons::use);
  EXPECT_EQ(trial.ticks_until([&] { return angle_of(trial) == 90; }), 36);
  trial.play("[use: door]");
  EXPECT_EQ(angle_of(trial), 0);
}

TEST(Door, IgnoresUseWhileItMoves) {
  Trial trial(one_level(two_rooms()));
  trial.play("[hold: {use: true}, wait: 0.05, hold: {use: true}, wait: 1]");
  EXPECT_EQ(angle_of(trial), 90);
}

TEST(Door, SwingsAwayFromWhoeverOpensIt) {
  Trial trial(one_level(two_rooms()));
  trial.play("[go: [2, -3], use: door, expect: {inside: far}, use: door]");
  EXPECT_EQ(angle_of(trial), -90);
}

TEST(Door, RattlesAndSaysWhyItWillNotOpen) {
  const std::map<std::string, std::string> lines{
      {"key: key", "It's locked."},
      {"jammed: true", "It won't move."},
      {"needs: {flag: a}, refusal: Too dark.", "Too dark."}};
  for (const auto& [fields, line] : lines) {
    Trial trial(
        one_level(two_rooms(fields, "story: {s: [{when: {refused: door}, do: [set: b]}]}")));
    trial.press(&Buttons::use);
    EXPECT_TRUE(rattled(trial));
    EXPECT_EQ(trial.line(), line);
    EXPECT_TRUE(trial.holds("{all: [flag: b, not: {open: door}]}"));
  }
}

TEST(Door, AKeyUnlocksItForGoodAndIsSpentOnlyIfItSaysSo) {
  for (const bool consumes : {false, true}) {
    Trial trial(one_level(two_rooms(fmt::format("key: key, consumes: {}", consumes),
                                    "story: {s: [do: [give: key]]}")));
    trial.play("[use: door, use: door, use: door, expect: {open: door}]");
    EXPECT_EQ(trial.holds("{has: key}"), !consumes);
  }
}

TEST(Door, TheStoryCanOpenItToAnyAngleAndLockUnlockAndJamIt) {
  Trial trial(one_level(two_rooms("", R"(story:
  s:
    - do: [open: {door: door, angle: -110, for: 1}]
    - {when: {after: 1}, do: [lock: door, set: a]}
    - {when: {refused: door}, do: [unlock: door]}
    - {when: {opened: door}, delay: 1, do: [jam: door, set: b]}
)")));
  EXPECT_EQ(trial.ticks_until([&] { return angle_of(trial) == -110; }), 60);
  EXPECT_EQ(trial.attempt("[until: {flag: a}, use: door, expect: {not: {open: door}}, use: door, "
                          "expect: {open: door},"
                          " until: {flag: b}, use: door, expect: {not: {open: door}}]"),
            "");
}

TEST(Door, JammedBehindThePlayerItWaitsRatherThanShutThemOut) {
  Trial trial(one_level(two_rooms("", "story: {s: [{when: {enter: far}, do: [jam: door]}]}")));
  EXPECT_EQ(trial.attempt("[go: far, wait: 3, expect: {inside: far}, go: [0, -4], wait: 1]"), "");
  EXPECT_EQ(angle_of(trial), 0);
}

TEST(Door, ItsLeafStopsBodiesSightLightAndSoundWhereItIs) {
  Trial trial(one_level(two_rooms("", "  lamp: {type: light, at: [0, 1.5, -2]}")));
  const vec3 here(0, 1.5F, 1);
  const vec3 there(0, 1.5F, -1);
  const float dark = light_level(trial.view(), here);
  EXPECT_EQ(Earshot(trial.view(), here, {}, 10).path_to(trial.view(), there)->share, 0.5F);
  EXPECT_FALSE(trial.holds("{sees: lamp}"));

  trial.play("[use: door, look: lamp, expect: {sees: lamp}]");
  EXPECT_EQ(Earshot(trial.view(), here, {}, 10).path_to(trial.view(), there)->share, 1);
  EXPECT_GT(light_level(trial.view(), here), 2 * dark);
  trial.play("[go: [1, -0.6], hold: {move: [0, 0], for: 0.3}]");
  trial.state().player.look_deg = {270, 0};
  trial.pass(2, {.move = {0, 1}});
  EXPECT_NEAR(trial.feet().x, -0.5 + 0.0225 + Body::radius_m, 0.01);
}

TEST(Door, NeverPushesThePlayerIntoOrThroughAWall) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Trial trial(one_level(fmt::format(R"(
rooms:
  closet: {{from: [-0.7, 0], to: [1.1, 1.5]}}
  far: {{from: [-0.7, -1.5], to: [1.1, 0]}}
things:
  start: {{type: start, at: [0.3, 0.8]}}
  door: {{type: door, between: [closet, far], at: [0, 0]}}
story:
  s:
    - name: flap
      do: [open: {{door: door, angle: -120, for: {0}}}, wait: 0.4, open: {{door: door, angle: 120, for: {0}}}, goto: flap]
)",
                                      0.05 + 0.1 * static_cast<double>(seed))));
    Fidget fidget(seed);
    for (int tick = 0; tick < 2500; ++tick) {
      trial.session().tick(fidget.next());
      Surroundings around;
      around.gather(trial.view().space(), trial.feet());
      ASSERT_TRUE(around.fits(trial.feet(), Body::crouching_m)) << seed << " at tick " << tick;
      ASSERT_TRUE(trial.holds("{any: [inside: closet, inside: far]}"));
    }
  }
}

}  // namespace
}  // namespace creak
