#include <gmock/gmock.h>

#include <set>

#include "support/scenes.hpp"

namespace creak {
namespace {

using testing::HasSubstr;

TEST(Usable, NeedsGatesItAndOnceSpendsIt) {
  Trial trial(one_level(open_floor(R"(
  lever: {type: switch, at: [2, 1.4, -2], toggles: a}
  statue: {type: prop, model: barrel, at: [-2, -2], needs: {flag: a}, once: true, on_use: [wait: 1, add: n]}
)")));
  trial.play(
      "[use: statue, expect: {not: {count: n}}, use: lever, use: statue, expect: {count: n}, use: "
      "lever]");
  EXPECT_FALSE(trial.holds("{flag: a}"));
  EXPECT_THAT(trial.attempt("[use: statue]"), HasSubstr("using once"));
}

TEST(Usable, APropThatTheStoryAsksAboutCanBeUsed) {
  Trial trial(
      one_level(open_floor("  x: {type: prop, model: barrel, at: [2, 2]}\nstory: {s: [{when: "
                           "{used: x}, do: [end: won]}]}")));
  EXPECT_EQ(trial.attempt("[use: x, expect: {ending: won}]"), "");
}

TEST(Switch, TogglesAnotherThing) {
  Trial trial(one_level(open_floor(
      "  lamp: {type: light, at: [0, -2]}\n  x: {type: switch, at: [2, 1.4, -2], shows: lamp}")));
  trial.play("[use: x]");
  EXPECT_TRUE(trial.scene().stages[0].lights.empty());
  trial.play("[use: x]");
  EXPECT_EQ(trial.scene().stages[0].lights.size(), 1);
}

TEST(Container, WhatItHoldsIsOutOfReachUntilItIsOpen) {
  for (const char* model : {"nightstand", "dresser", "desk", "wardrobe", "cupboard", "trunk"}) {
    Trial trial(
        one_level(open_floor(fmt::format("  box: {{type: container, model: {}, at: [3, -3], holds: "
                                         "prize}}\n  prize: {{type: pickup, item: key}}",
                                         model))));
    EXPECT_THAT(trial.attempt("[use: prize]"), HasSubstr("it is in `box`, which is shut"));
    EXPECT_EQ(trial.attempt("[use: box, use: prize, expect: {has: key}]"), "") << model;
  }
}

TEST(Pickup, StaysWhereItIsIfNoMoreCanBeCarried) {
  Trial trial(one_level(open_floor("  x: {type: pickup, item: cell, at: [1, -1]}"),
                        "  cell: {start: 2, max: 2}"));
  EXPECT_EQ(trial.attempt("[use: x, expect: {exists: x}]"), "");
}

TEST(Note, HoldsThePlayerStillAndRevealsItsClue) {
  Trial trial(one_level(
      open_floor("  x: {type: note, at: [0, -1], text: 'Don''t linger, José.', reveals: secret}")));
  trial.play("[expect: {not: {knows: secret}}, use: x, expect: {knows: secret}]");
  EXPECT_EQ(trial.state().page.value().text, "Don't linger, José.");
  const vec3 before = trial.feet();
  trial.pass(1, {.move = {1, 0}});
  EXPECT_EQ(trial.feet(), before);
  trial.press(&Buttons::use);
  EXPECT_FALSE(trial.state().page);
}

TEST(Zone, CanSayItsLinesOnceOnly) {
  for (const bool once : {true, false}) {
    Trial trial(one_level(open_floor(fmt::format(
        "  z: {{type: zone, from: [-1, -4], to: [1, -2], lines: Cold., once: {}}}", once))));
    trial.play("[go: z, wait: 4, go: start, go: z]");
    EXPECT_EQ(trial.state().speech.lines_said, once ? 1 : 2);
  }
}

TEST(Light, FlickersWithinItsBoundsAndThenIsExactlyAsBefore) {
  Trial trial(
      one_level(open_floor("  lamp: {type: light, at: [0, -2], brightness: 2}\n"
                           "story: {s: [{delay: 0.5, do: [flicker: {light: lamp, for: 30}]}]}")));
  const auto share = [&] { return trial.scene().stages[0].lights.at(0).light.brightness / 2; };
  trial.ticks_until([&] { return share() != 1; });
  std::set<float> shares;
  std::set<int> gaps;
  while (trial.state().tick < ticks_in(30)) {
    const float held = *shares.insert(share()).first;
    gaps.insert(trial.ticks_until([&] { return share() != held; }));
  }
  EXPECT_THAT(*shares.begin(), testing::AllOf(testing::Ge(0.3F), testing::Lt(0.32F)));
  EXPECT_THAT(*shares.rbegin(), testing::AllOf(testing::Le(1.1F), testing::Gt(1.08F)));
  EXPECT_THAT(gaps, testing::ElementsAre(3, 4, 5, 6));  // All the ticks from 0.04 to 0.1 s.
  trial.pass(1);
  EXPECT_EQ(share(), 1);
}

}  // namespace
}  // namespace creak
