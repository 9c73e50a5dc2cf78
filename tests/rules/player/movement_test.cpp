#include <gmock/gmock.h>

#include <algorithm>

#include "support/scenes.hpp"

namespace creak {
namespace {

const Input forward{.move = {0, 1}};

float speed_after_a_second(const Input& input) {
  Trial trial(one_level(open_floor()));
  trial.pass(1, input);
  const vec3 before = trial.feet();
  trial.pass(1, input);
  return glm::distance(before, trial.feet());
}

TEST(Movement, CrouchesWalksAndSprintsAtItsSpeedsInAnyDirection) {
  EXPECT_NEAR(speed_after_a_second({.move = {0, 1}, .crouch = true}), 1.3, 0.01);
  EXPECT_NEAR(speed_after_a_second({.move = {1, 1}}), 2.5, 0.01);
  EXPECT_NEAR(speed_after_a_second({.move = {0, 1}, .sprint = true}), 4.5, 0.01);
}

TEST(Movement, GathersSpeedRatherThanJumpingToIt) {
  Trial trial(one_level(open_floor()));
  const int ticks = trial.ticks_until(
      [&] { return glm::length(trial.state().player.velocity) > 2.49F; }, forward);
  EXPECT_THAT(ticks, testing::AllOf(testing::Gt(4), testing::Lt(20)));
}

TEST(Movement, StopsItsRadiusFromAWall) {
  Trial trial(one_level(two_rooms()));
  trial.pass(3, {.move = {1, 0}, .sprint = true});
  EXPECT_NEAR(trial.feet().x, 4 - 0.1 - 0.32, 0.002);
}

TEST(Movement, SlidesAlongAWallAndPastAShutDoorAtAnyAngle) {
  for (int degrees = 5; degrees <= 75; degrees += 10) {
    Trial trial(one_level(two_rooms("", "", 0.45F)));
    const Input leaning{.move = -plan(direction_of(270 - static_cast<float>(degrees)))};
    trial.pass(1.2F, {.move = {-1, 0}});
    trial.ticks_until([&] { return trial.feet().x > 3; }, {.move = glm::abs(leaning.move)});
    EXPECT_LT(trial.feet().z, 0.5) << degrees;
  }
}

TEST(Movement, TheEyeRisesSmoothlyOverStairsAndSteps) {
  Trial trial(one_level(open_floor(R"(
  kerb:   {type: block, from: [-2, 0, -2], to: [2, 0.3, -1]}
  stairs: {type: stairs, from: [0, 0, -4], to: [0, 1.5, -6]}
  dais:   {type: block, from: [-2, 0, -20], to: [2, 1.5, -6]}
)")));
  float last_y = eye_of(trial.state()).position.y;
  float sharpest_m = 0;
  trial.ticks_until(
      [&] {
        const float y = eye_of(trial.state()).position.y;
        sharpest_m = std::max(sharpest_m, std::abs(y - last_y));
        last_y = y;
        return trial.feet().z < -8;
      },
      forward);
  EXPECT_FLOAT_EQ(trial.feet().y, 1.5F);
  EXPECT_LT(sharpest_m, 0.06);
}

TEST(Movement, StaysCrouchedUnderABeamEvenThroughASave) {
  Trial trial(
      one_level(open_floor("  beam: {type: block, from: [-20, 1.3, -4], to: [20, 4, -2]}")));
  trial.pass(2, forward);
  EXPECT_GT(trial.feet().z, -2);
  trial.play("[hold: {move: [0, 1], crouch: true, for: 1}, save: x, load: x, hold: {for: 0.5}]");
  EXPECT_TRUE(trial.state().player.crouching);
  trial.pass(2, forward);
  EXPECT_FALSE(trial.state().player.crouching);
}

TEST(Movement, CanWalkOutOfSomethingThatAppearsOnTopOfIt) {
  Trial trial(
      one_level(open_floor("  box: {type: block, from: [-1, 0, -1], to: [1, 2, 1], hidden: true}\n"
                           "story: {s: [do: [show: box]]}")));
  trial.pass(1.5F, forward);
  trial.pass(2, {.move = {0, -1}});
  EXPECT_NEAR(trial.feet().z, -1.32, 0.01);
}

TEST(Movement, FootstepsFollowTheFloor) {
  Trial trial(one_level(R"(
rooms:
  a: {from: [-2, -6], to: [2, 1], floor: carpet}
  b: {from: [-2, -12], to: [2, -6], floor: stone, joins: a}
things: {start: {type: start, at: [0, 0]}})"));
  std::vector<std::string> heard;
  trial.ticks_until(
      [&] {
        for (const Cue& cue : trial.session().events.cues) heard.push_back(cue.sound->name);
        return trial.feet().z < -11;
      },
      forward);
  EXPECT_EQ(heard.front(), "step_carpet");
  EXPECT_EQ(heard.back(), "step_stone");
}

TEST(Frames, MotionIsBlendedBetweenTicksAndLookingIsNot) {
  Trial trial(one_level(open_floor()));
  trial.pass(1, forward);
  const Scene before = trial.scene();
  trial.pass(tick_s, forward);
  const Scene after = trial.scene();
  EXPECT_FLOAT_EQ(blend(before, after, 0.25F).eye.position.z,
                  glm::mix(before.eye.position.z, after.eye.position.z, 0.25F));

  const quat shown = rotation_after(trial.state(), {12, 5}).value();
  trial.session().tick({.look_deg = {12, 5}});
  EXPECT_EQ(shown, eye_of(trial.state()).rotation);
}

}  // namespace
}  // namespace creak
