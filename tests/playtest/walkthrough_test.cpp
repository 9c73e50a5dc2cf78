#include <gmock/gmock.h>

#include "support/scenes.hpp"

namespace creak {
namespace {

using testing::HasSubstr;

TEST(Walkthrough, AFailedStepNamesItsLineAndWhatWasFoundInstead) {
  Trial trial(one_level(two_rooms()));
  EXPECT_EQ(trial.attempt("- wait: 1\n- expect: {all: [open: door, has: key]}"),
            "steps:2:3: `expect: {all: [{open: door}, {has: key}]}` failed: found `door` open: no, "
            "item `key`: 0. "
            "At 1.0 s the player is in `near` of level `here`, at [0.0, 0.0, 2.0].");
}

TEST(Walkthrough, UntilGivesUpAfterTwoMinutes) {
  Trial trial(one_level(two_rooms()));
  EXPECT_THAT(trial.attempt("[until: {flag: a}]"), HasSubstr("after 120 s; found flag `a`: no"));
}

TEST(Walkthrough, StepsCanBeNestedDeeplyInAGameOfManyLevels) {
  Trial trial(random_hallway(0, "regular: [p]", {"p", "q", "r", "s", "t", "u", "v"}));
  std::string steps = "[advance: 1]";
  for (int depth = 0; depth < 12; ++depth) steps = fmt::format("[{{if: true, then: {}}}]", steps);
  trial.play(fmt::format("[{{repeat: 2, do: {}}}]", steps));
  EXPECT_TRUE(trial.holds("{count: {counter: n, is: 3}}"));
}

TEST(Bot, SaysWhatBarsItsWay) {
  EXPECT_THAT(Trial(one_level(two_rooms("key: key"))).attempt("[go: far]"),
              HasSubstr("barred by `door`, which is locked"));
  EXPECT_THAT(Trial(one_level(open_floor("  x: {type: pickup, item: key, at: [0, 5, -3]}")))
                  .attempt("[use: x]"),
              HasSubstr("out of reach"));
}

TEST(Bot, TurnsAKeyOnItsWayButNeverSpendsOneUnasked) {
  constexpr std::string_view gift = "story: {s: [do: [give: key]]}";
  EXPECT_EQ(Trial(one_level(two_rooms("key: key", gift))).attempt("[go: far]"), "");
  Trial trial(one_level(two_rooms("key: key, consumes: true", gift)));
  EXPECT_THAT(trial.attempt("[go: far]"), HasSubstr("would take a key"));
  EXPECT_EQ(trial.attempt("[use: door, go: far]"), "");
}

TEST(Bot, ShutsADoorBehindItself) {
  EXPECT_EQ(Trial(one_level(two_rooms()))
                .attempt("[go: far, use: door, expect: {all: [inside: far, not: {open: door}]}]"),
            "");
}

TEST(Bot, CrouchesUnderABeam) {
  Trial trial(
      one_level(open_floor("  beam: {type: block, from: [-20, 1.3, -4], to: [20, 4, -2]}")));
  EXPECT_EQ(trial.attempt("[go: [3, -8]]"), "");
}

TEST(Bot, NeverMovesFasterThanAPlayerCould) {
  Trial trial(source_folder() / "examples/cellar");
  vec3 last = trial.feet();
  const Outcome outcome =
      trial.replay("escape", {.after_tick = [&](Session& session) {
                     EXPECT_LE(glm::distance(last, session.state.player.feet), 2.51F * tick_s);
                     last = session.state.player.feet;
                   }});
  EXPECT_EQ(outcome.ending, "outside");
}

/// A grid of rooms with doors in random places, furniture, and a key in each.
std::string random_flat(Random& random, std::string& steps) {
  std::string rooms = "rooms:\n";
  std::string things = "things:\n  start: {type: start, at: [1, 1]}\n";
  const vec2 size(random.between(3.6F, 6), random.between(3.6F, 6));
  for (int i = 0; i < 9; ++i) {
    const vec2 from = vec2(i % 3, i / 3) * size;
    const vec2 door =
        from + vec2(random.between(0.7F, size.x - 0.7F), random.between(0.7F, size.y - 0.7F));
    const vec2 middle = from + size / 2.0F;
    rooms += fmt::format("  r{}: {{from: [{}, {}], to: [{}, {}]}}\n", i, from.x, from.y,
                         from.x + size.x, from.y + size.y);
    const bool goes_west = i % 3 > 0 && (i < 3 || random.whole(0, 1) == 0);
    if (i > 0) {
      things +=
          fmt::format("  d{0}: {{type: door, between: [r{0}, r{1}], at: [{2}, {3}], hinge: {4}}}\n",
                      i, goes_west ? i - 1 : i - 3, goes_west ? from.x : door.x,
                      goes_west ? door.y : from.y, random.whole(0, 1) == 0 ? "left" : "right");
    }
    things += fmt::format(
        "  t{0}: {{type: prop, model: side_table, at: [{1}, {2}]}}\n  k{0}: {{type: pickup, item: "
        "key, atop: t{0}}}\n",
        i, middle.x, middle.y);
    steps += fmt::format("- use: k{}\n- use: d{}\n", i * 4 % 9, random.whole(1, 8));
  }
  return rooms + things;
}

TEST(Bot, FindsItsWayRoundRandomFlats) {
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    Random random{seed};
    std::string steps;
    Trial trial(one_level(random_flat(random, steps)));
    EXPECT_EQ(trial.attempt(steps + "- expect: {has: {item: key, count: 9}}"), "")
        << "seed " << seed;
  }
}

}  // namespace
}  // namespace creak
