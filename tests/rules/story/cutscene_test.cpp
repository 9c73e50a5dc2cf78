#include <gmock/gmock.h>

#include "rules/player/controls.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

Files scene_of(std::string_view actions) {
  return one_level(
      open_floor(fmt::format("  spot: {{type: mark, at: [6, 2, -4], facing: east}}\n  stand: "
                             "{{type: mark, at: [9, 3], facing: south}}\n"
                             "story: {{s: [do: [{}]]}}",
                             actions)));
}

TEST(Cutscene, LocksMovementAndLookingSeparately) {
  const std::map<std::string, std::pair<bool, bool>> freedoms{{"locked", {false, false}},
                                                              {"look_only", {false, true}},
                                                              {"move_only", {true, false}},
                                                              {"free", {true, true}}};
  for (const auto& [word, expected] : freedoms) {
    Trial trial(scene_of("controls: " + word));
    trial.pass(0.5F, {.move = {0, 1}, .look_deg = {1, 0}});
    EXPECT_EQ(std::pair(trial.feet() != vec3(0), trial.state().player.look_deg.x != 0), expected)
        << word;
  }
}

TEST(Cutscene, ALockLeftByAFinishedScriptCanBeLiftedByAnother) {
  Trial trial(
      one_level(two_rooms("on_use: [controls: locked]",
                          "story: {s: [{when: {open: door}, delay: 1, do: [controls: free]}]}")));
  trial.press(&Buttons::use);
  EXPECT_EQ(trial.ticks_until([&] { return controls_of(trial.state()).movement; }), 60);
}

TEST(Cutscene, FadesTakeOneSecondByDefault) {
  Trial trial(scene_of("fade: black, fade: clear"));
  EXPECT_EQ(trial.ticks_until([&] { return trial.scene().fade.a == 1; }), 60);
  EXPECT_EQ(trial.ticks_until([&] { return trial.scene().fade.a == 0; }), 60);
}

TEST(Cutscene, ATeleportHappensInTheDark) {
  Trial trial(scene_of("teleport: stand"));
  EXPECT_EQ(trial.ticks_until([&] { return trial.feet() != vec3(0); }, {.move = {0, 1}}), 60);
  EXPECT_EQ(trial.scene().fade.a, 1);
  EXPECT_EQ(trial.feet(), vec3(9, 0, 3));
  EXPECT_EQ(trial.ticks_until([&] { return trial.scene().fade.a == 0; }), 60);
}

TEST(Cutscene, TheCameraGlidesToAMarkAndIsClampedThere) {
  Trial trial(scene_of("camera: {to: spot, clamp: 10}"));
  const vec3 from = eye_of(trial.state()).position;
  trial.pass(0.75F);
  EXPECT_LT(glm::distance(eye_of(trial.state()).position, (from + vec3(6, 2, -4)) / 2.0F), 1e-4);
  EXPECT_NEAR(facing_of(eye_of(trial.state()).forward()), 45, 0.01);
  trial.pass(2, {.move = {0, 1}, .look_deg = {1, 0}});
  EXPECT_EQ(eye_of(trial.state()).position, vec3(6, 2, -4));
  EXPECT_NEAR(facing_of(eye_of(trial.state()).forward()), 100, 0.01);
}

TEST(Cutscene, ZonesThatTeleportIntoEachOtherDoNotHangTheGame) {
  Trial trial(one_level(open_floor(R"(
  other: {type: mark, at: [9, 0]}
  one: {type: zone, from: [-1, -1], to: [1, 1], on_enter: [add: n, teleport: {to: other, fade: 0}]}
  two: {type: zone, from: [8, -1], to: [10, 1], on_enter: [teleport: {to: start, fade: 0}]}
)")));
  EXPECT_EQ(trial.attempt("[wait: 1, expect: {count: {counter: n, at_least: 20, at_most: 70}}]"),
            "");
}

TEST(Travel, ALevelThatIsLeftKeepsItsStateThroughASave) {
  Files files = one_level(two_rooms("", R"(
  prize: {type: pickup, item: key, at: [2, 2]}
  back: {type: mark, at: [0, 6]}
  lever: {type: switch, at: [-2, 1.4, 0.1], on_use: [set: own, travel: there]}
flags: {own: false}
)"));
  files["levels/there.yaml"] = open_floor(
      "story: {s: [{when: start, do: [add: n, wait: 3, travel: {level: here, to: back}]}]}");
  Trial trial(files);
  EXPECT_EQ(
      trial.attempt(
          "[use: prize, use: door, use: lever, expect: {level: there}, save: x, load: x, until: "
          "{inside: near},"
          " expect: {all: [open: door, has: key, flag: own, count: n, not: {exists: prize}]}]"),
      "");
  EXPECT_EQ(trial.feet(), vec3(0, 0, 6));
}

}  // namespace
}  // namespace creak
