#include <gmock/gmock.h>

#include <algorithm>

#include "rules/player/controls.hpp"
#include "rules/things/radio.hpp"
#include "support/scenes.hpp"
#include "ui/monitor.hpp"

namespace creak {
namespace {

mat4 matrix_of(Trial& trial, const char* name) {
  const Stage stage = trial.scene().stages[0];
  return std::ranges::find(stage.actors, stage.key(trial.thing(name).id), &Actor::key)->matrix;
}

TEST(Inspection, BringsAThingToTheEyeAndPutsItBackExactly) {
  Trial trial(
      one_level(open_floor("  x: {type: curio, model: teddy, at: [0, 1, -2], facing: 20, "
                           "back_text: Mine., reveals: name}")));
  const mat4 at_rest = matrix_of(trial, "x");
  trial.play("[use: x]");
  EXPECT_LT(glm::distance(vec3(matrix_of(trial, "x")[3]), eye_of(trial.state()).position),
            Body::radius_m);
  EXPECT_FALSE(trial.view().space().cast({{0, 1.1F, -1.5F}, {0, 0, -1}, 1}));

  const Player before = trial.state().player;
  trial.pass(0.2F, {.move = {0, 1}, .look_deg = {1, 0}});
  EXPECT_EQ(trial.feet(), before.feet);
  EXPECT_EQ(trial.state().player.look_deg, before.look_deg);
  EXPECT_FALSE(trial.holds("{knows: name}"));
  trial.pass(1.2F, {.move = {0, -0.2F}, .look_deg = {1, 0}});
  EXPECT_TRUE(trial.holds("{knows: name}"));
  EXPECT_EQ(trial.line(), "Mine.");

  trial.play("[go: start]");
  EXPECT_EQ(matrix_of(trial, "x"), at_rest);
  EXPECT_TRUE(trial.view().space().cast({{0, 1.1F, -1.5F}, {0, 0, -1}, 1}));
}

TEST(Inspection, ControlsReturnWhenItAndTwoSequencesHaveAllLetGo) {
  Trial trial(one_level(open_floor(R"(
  x: {type: curio, model: teddy, at: [0, 1, -1]}
story:
  one: [{when: {use: x}, do: [controls: locked, wait: 1, controls: free, set: a]}]
  two: [{when: {use: x}, do: [controls: locked, wait: 2, controls: free, set: b]}]
)")));
  trial.play("[use: x, until: {flag: a}]");
  EXPECT_FALSE(controls_of(trial.state()).movement);
  trial.play("[until: {flag: b}]");
  EXPECT_FALSE(controls_of(trial.state()).movement);
  trial.play("[hold: {use: true, for: 0.6}]");
  EXPECT_TRUE(controls_of(trial.state()).movement);
}

Files radio_game() {
  return one_level(open_floor("  radio: {type: radio, at: [0, 1, -1]}\nstory: {s: [{when: {tuned: "
                              "secret}, do: [set: a]}]}"),
                   R"(
stations:
  news:   {at: 90, text: [First., Second.]}
  secret: {at: 95, text: Shh., hidden: true}
  late:   {at: 101, text: Late., on_air: {flag: a}}
  music:  {at: 105, text: La.})");
}

TEST(Radio, OneValueDrivesItsNeedleAndItsReadOutAcrossTheBand) {
  Trial trial(radio_game());
  trial.play("[use: radio, hold: {turn: [-500, 0], for: 0.2}]");
  EXPECT_EQ(trial.scene().stages[0].readout, "88.0 MHz");
  EXPECT_EQ(trial.scene().stages[0].actors.back().posture.time_s, 0);
  trial.play("[hold: {turn: [500, 0], for: 0.2}]");
  const Stage stage = trial.scene().stages[0];
  EXPECT_EQ(stage.readout, "108.0 MHz");
  EXPECT_EQ(stage.actors.back().posture.time_s, stage.actors.back().posture.animation->length_s);
}

TEST(Radio, JumpsOnlyToStationsThatAreOnTheAirAndNotHidden) {
  Trial trial(radio_game());
  const auto jumps = [&](int count) {
    std::vector<std::string> readouts;
    for (int i = 0; i < count; ++i) {
      trial.press(&Buttons::fire);
      readouts.push_back(trial.scene().stages[0].readout);
    }
    return readouts;
  };
  trial.play("[use: radio]");
  EXPECT_THAT(jumps(3), testing::ElementsAre("105.0 MHz", "90.0 MHz", "105.0 MHz"));
  trial.play("[tune: secret, expect: {flag: a}]");
  EXPECT_THAT(jumps(4), testing::ElementsAre("101.0 MHz", "105.0 MHz", "90.0 MHz", "95.0 MHz"));
}

TEST(Radio, SubtitlesABroadcastToItsEnd) {
  Trial trial(radio_game());
  trial.play("[tune: news, expect: {not: {heard: news}}]");
  EXPECT_EQ(trial.line(), "First.");
  trial.ticks_until([&] { return trial.line() == "Second."; });
  EXPECT_EQ(trial.attempt("[until: {heard: news}]"), "");
}

TEST(Phone, RingsUntilAnsweredIgnoresADoublePressAndHangsUp) {
  Trial trial(one_level(open_floor(R"(
  phone: {type: phone, at: [0, 1, -1], rings: {flag: a}, text: Is anybody there at all?, activates: lamp}
  lamp: {type: light, at: [2, 2], hidden: true}
story: {s: [{when: {hung_up: phone}, do: [set: a]}]}
)")));
  trial.play("[use: phone, expect: {not: {answered: phone}}, use: phone]");
  EXPECT_EQ(trial.scene().stages[0].loops.at(0).sound->name, "phone_ring");
  trial.play(
      "[hold: {use: true}, wait: 0.1, hold: {use: true}, expect: {all: [in_use: phone, exists: "
      "lamp]}]");
  EXPECT_EQ(trial.line(), "Is anybody there at all?");
  trial.ticks_until("{not: {in_use: phone}}");
  EXPECT_TRUE(trial.scene().stages[0].loops.empty());
}

TEST(Phone, CanBeHeldOpenUntilTheStoryHangsUp) {
  Trial trial(one_level(
      open_floor("  phone: {type: phone, at: [0, 1, -1], hangs_up: false}\n"
                 "story: {s: [{when: {answered: phone}, delay: 20, do: [hang_up: phone]}]}")));
  EXPECT_EQ(trial.attempt("[use: phone, wait: 19, expect: {in_use: phone}, wait: 1, expect: {not: "
                          "{in_use: phone}}]"),
            "");
}

Files terminal_game() {
  return one_level(open_floor(R"(
  screen:
    type: terminal
    at: [0, 1, -2]
    facing: south
    text: [{text: Hello, speed: 5}, {text: Again., if: {flag: a}}, {text: 'A line to be glitched, at length', distortion: 1, pause: 3}]
    last_line: STAY
    on_finish: [set: a, end: won]
story: {s: [do: [boot: screen]]}
)"),
                   "remember: [a]");
}

TEST(Terminal, TypesGlitchesFillsItsScreenAndCuts) {
  Trial trial(terminal_game());
  const auto monitor = [&] { return trial.scene().stages[0].monitor.value(); };
  trial.ticks_until([&] { return !monitor().text.empty() && monitor().text[0] == "H"; });
  EXPECT_EQ(monitor().opacity, 1);
  EXPECT_FALSE(controls_of(trial.state()).looking);
  EXPECT_NEAR(trial.ticks_until([&] { return monitor().text[0] == "Hello"; }), ticks_in(0.8F), 1);

  trial.ticks_until([&] { return monitor().distortion == 1; });
  const auto cells = cells_of(monitor(), 1);
  EXPECT_EQ(cells.size(), monitor().text[1].size());
  EXPECT_GT(std::ranges::count(cells, Typeface::fallback, &Cell::face), 0);

  trial.ticks_until([&] { return trial.scene().glitch == 1; });
  EXPECT_THAT(monitor().text, testing::AllOf(testing::SizeIs(Monitor::rows),
                                             testing::Each(testing::HasSubstr("STAY"))));
  EXPECT_LT(trial.ticks_until("ending"), ticks_in(1));
}

TEST(Terminal, OneThatCutsAnotherShortLosesNoAction) {
  Trial trial(one_level(open_floor(R"(
  one: {type: terminal, at: [0, 1, -2], text: One, on_finish: [set: a]}
  two: {type: terminal, at: [2, 1, -2], text: Two}
story: {s: [do: [boot: one, wait: 1, boot: two, wait: 1, set: b]]}
)")));
  EXPECT_EQ(trial.attempt("[wait: 2, expect: {all: [flag: a, flag: b]}]"), "");
}

TEST(Memory, AFinishedRunChangesTheNextAndQuittingResetsIt) {
  Trial trial(terminal_game());
  EXPECT_EQ(trial.attempt("[until: ending, restart, expect: {flag: a}, wait: 5]"), "");
  EXPECT_THAT(trial.scene().stages[0].monitor.value().text, testing::Contains("Again."));
  EXPECT_EQ(trial.attempt("[restart, expect: {not: {flag: a}}]"), "");
  EXPECT_EQ(trial.hash(), Trial(terminal_game()).hash());
}

}  // namespace
}  // namespace creak
