#include <gmock/gmock.h>

#include "support/scenes.hpp"

namespace creak {
namespace {

Files chase(std::string_view door_fields, std::string_view chaser_fields = "at: [2, -6]") {
  return one_level(two_rooms(door_fields,
                             fmt::format(R"(
  it: {{type: chaser, {}}}
story:
  s:
    - {{when: {{after: 1}}, do: [wake: it]}}
    - {{when: {{caught: it}}, do: [set: a, sleep: it]}}
)",
                                         chaser_fields),
                             5));
}

Pose pose_of(Trial& trial) { return trial.thing("it").volume(trial.view()).pose; }

TEST(Chaser, SleepsUntilWokenAndSleepUndoesTheMusic) {
  Trial trial(chase(""));
  const Pose lair = pose_of(trial);
  trial.ticks_until("{awake: it}");
  EXPECT_EQ(pose_of(trial), lair);
  EXPECT_EQ(trial.state().mix.mood, Mood::chase);
  trial.ticks_until("{flag: a}");
  EXPECT_EQ(trial.state().mix.mood, Mood::ambient);
}

TEST(Chaser, OpensAnUnlockedDoorTurnsSmoothlyAndCatchesWithinItsReach) {
  Trial trial(chase("needs: {flag: c}"));
  Pose last = pose_of(trial);
  trial.ticks_until([&] {
    EXPECT_LE(std::abs(turn_between(last.facing_deg, pose_of(trial).facing_deg)), 5.01);
    last = pose_of(trial);
    return trial.holds("{flag: a}");
  });
  EXPECT_TRUE(trial.holds("{open: door}"));
  EXPECT_NEAR(glm::distance(last.position, trial.feet()), 0.78, 0.021);
}

TEST(Chaser, IsStoppedByALockedDoorAndCannotCatchThroughIt) {
  Trial trial(chase("key: key", "at: [2, -6], reach: 1.5"));
  trial.play("[go: [0, 0.5], wait: 12]");
  EXPECT_LT(glm::distance(pose_of(trial).position, trial.feet()), 1.5);
  EXPECT_FALSE(trial.holds("{any: [flag: a, open: door]}"));
}

TEST(Chaser, ADirectOneHeadsStraightAtItsOwnHeight) {
  Trial trial(chase("jammed: true", "at: [0, 0.5, -6], path: direct"));
  trial.ticks_until("{flag: a}");
  EXPECT_EQ(vec2(pose_of(trial).position), vec2(0, 0.5F));
}

TEST(Chaser, FollowsUpStairs) {
  Trial trial(one_level(R"(
rooms:
  below: {from: [0, 0], to: [6, 8]}
  above: {from: [0, 0], to: [6, 8], elevation: 3}
things:
  start: {type: start, at: [5, 3, 7]}
  stairs: {type: stairs, from: [0.7, 0, 6], to: [0.7, 3, 2]}
  it: {type: chaser, at: [5, 0, 7]}
story: {s: [do: [wake: it], {when: caught, do: [end: lost]}]}
)"));
  EXPECT_GT(trial.ticks_until("ending"), ticks_in(6));
  EXPECT_FLOAT_EQ(pose_of(trial).position.y, 3);
}

}  // namespace
}  // namespace creak
