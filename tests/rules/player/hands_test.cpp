#include <gmock/gmock.h>

#include "support/scenes.hpp"

namespace creak {
namespace {

constexpr float leaf_face_m = 0.0225F;

TEST(Focus, ReachesTwoAndAHalfMetres) {
  for (const float distance_m : {2.49F, 2.51F}) {
    Trial trial(one_level(two_rooms("", "", distance_m + leaf_face_m)));
    trial.press(&Buttons::use);
    EXPECT_EQ(trial.holds("{open: door}"), distance_m < 2.5F);
  }
}

TEST(Focus, IsBlockedByAShutDoorAndByAWall) {
  Trial trial(one_level(two_rooms("jammed: true", R"(
  behind_door: {type: switch, at: [0, 1.6, -0.7], sets: a}
  behind_wall: {type: switch, at: [1, 1.6, -0.1], facing: north, sets: b}
)",
                                  1)));
  trial.play("[look: behind_door, hold: {use: true}, look: behind_wall, hold: {use: true}]");
  EXPECT_FALSE(trial.holds("{any: [flag: a, flag: b]}"));
}

TEST(Focus, ThePromptFadesInAtTheHitPointAndOutAgain) {
  Trial trial(one_level(two_rooms(), "texts: {open: Öffnen}"));
  const Prompt& prompt = trial.state().prompt;
  trial.pass(0.1F);
  EXPECT_THAT(prompt.opacity, testing::AllOf(testing::Gt(0), testing::Lt(1)));
  trial.pass(0.3F);
  EXPECT_EQ(prompt.opacity, 1);
  EXPECT_EQ(prompt.verb, "Öffnen");
  EXPECT_NEAR(prompt.anchor.z, leaf_face_m, 1e-3);
  trial.pass(0.6F, {.look_deg = {3, 0}});
  EXPECT_EQ(prompt.opacity, 0);
}

TEST(Focus, EachKindOfThingNamesWhatWillHappen) {
  const std::map<std::string, std::string> verbs{{"type: pickup, item: key", "Take"},
                                                 {"type: note, text: x", "Read"},
                                                 {"type: switch", "Use"},
                                                 {"type: prop, model: vase, lines: x", "Examine"},
                                                 {"type: npc, lines: x", "Talk"},
                                                 {"type: container", "Open"},
                                                 {"type: container, open: true", "Close"},
                                                 {"type: container, key: key", "Locked"}};
  for (const auto& [fields, verb] : verbs) {
    Trial trial(one_level(open_floor(fmt::format("  x: {{{}, at: [0, 0.9, -1.5]}}", fields))));
    trial.play("[look: x]");
    EXPECT_EQ(trial.state().prompt.verb, verb);
  }
}

constexpr std::string_view gun =
    "  gun: {model: pistol, start: 1, gun: {ammo: round, empty: Click.}}\n  round: {start: 2}";

bool hits(float distance_m, std::string_view cover = "") {
  Trial trial(one_level(
      open_floor(fmt::format("  it: {{type: chaser, at: [0, {}]}}\n{}", -distance_m, cover)), gun));
  trial.play("[shoot: it]");
  return trial.holds("{defeated: it}");
}

TEST(Gun, HitsWithinTwentyMetres) {
  EXPECT_TRUE(hits(19.9F));
  EXPECT_FALSE(hits(20.1F));
}

TEST(Gun, HitsAHalfHiddenTargetButNotAWhollyHiddenOne) {
  EXPECT_TRUE(hits(8, "  wall: {type: block, from: [-2, 0, -7.2], to: [0.08, 3, -7]}"));
  EXPECT_FALSE(hits(8, "  wall: {type: block, from: [-2, 0, -7.2], to: [0.4, 3, -7]}"));
}

TEST(Gun, CountsItsAmmunitionAndMakesANoise) {
  Trial trial(
      one_level(open_floor("story: {s: [{name: x, when: fired, do: [add: n, goto: x]}]}"), gun));
  trial.press(&Buttons::fire);
  EXPECT_EQ(trial.session().events.cues.at(0).noise_m, 50);
  trial.play("[wait: 1, hold: {fire: true}, wait: 1, hold: {fire: true}]");
  EXPECT_TRUE(trial.holds("{count: {counter: n, is: 2}}"));
  EXPECT_EQ(trial.line(), "Click.");
}

TEST(CarriedLight, BurnsItsBatteriesAndThenGoesOut) {
  Trial trial(one_level(open_floor(),
                        "  cell: {start: 1}\n  torch: {model: torch, start: 1, light: {cone: 40, "
                        "battery: cell, lasts: 2}}"));
  const vec3 ahead(0, 1.5F, -2);
  const float lit = light_level(trial.view(), ahead);
  EXPECT_GT(lit, 5 * light_level(trial.view(), {2, 1.5F, 0}));
  EXPECT_EQ(trial.ticks_until("{not: {shining: torch}}"), ticks_in(4));
  EXPECT_LT(light_level(trial.view(), ahead), lit / 5);
  trial.press(&Buttons::light);
  EXPECT_FALSE(trial.holds("{shining: torch}"));
}

}  // namespace
}  // namespace creak
