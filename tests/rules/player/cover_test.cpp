#include "rules/player/cover.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "support/scenes.hpp"

namespace creak {
namespace {

constexpr std::string_view third_person = "player: {view: third_person}";
const Input onward{.move = {0, 1}};

/// A block whose south face, 3 m long, is at z = -1.
Trial before_a_wall(std::string_view more = "") {
  return Trial(
      one_level(open_floor(fmt::format(
                    "  wall: {{type: block, from: [-1.5, 0, -3], to: [1.5, 2, -1]}}\n{}", more)),
                third_person));
}

Input toward(const Player& player, vec2 direction) {
  const vec3 move = Pose{{}, -player.look_deg.x}.turn(raised(direction, 0));
  return {.move = {move.x, -move.z}};
}

TEST(Cover, TakesFourTicksOfPushAndNotAGlancingTouch) {
  Trial trial = before_a_wall();
  Player& player = trial.state().player;
  player.feet = {0, 0, -0.67F};
  trial.pass(3 * tick_s, onward);
  trial.pass(tick_s);
  trial.pass(3 * tick_s, onward);
  EXPECT_FALSE(player.cover);
  trial.pass(tick_s, onward);
  EXPECT_TRUE(player.cover);

  player.cover.reset();
  trial.pass(0.3F, {.move = {0.87F, 0.5F}});
  EXPECT_FALSE(player.cover);
}

TEST(Cover, StandOffAndFacingAreCorrectedAtRateTen) {
  Trial trial = before_a_wall();
  Player& player = trial.state().player;
  player.feet = {0, 0, -0.67F};
  trial.pass(4 * tick_s, onward);
  const float gap_m = 0.42F - (player.feet.z + 1);
  const float turn_deg = turn_between(player.facing_deg, 180);
  trial.pass(tick_s);
  EXPECT_NEAR(0.42F - (player.feet.z + 1), gap_m * (1 - 10 * tick_s), 1e-5);
  EXPECT_NEAR(turn_between(player.facing_deg, 180), turn_deg * (1 - 10 * tick_s), 1e-2);
  trial.pass(1);
  EXPECT_NEAR(player.feet.z, -0.58, 1e-3);
}

TEST(Cover, SlidesAtItsOwnSpeedInQuietSteps) {
  Trial trial = before_a_wall();
  trial.pass(1, onward);
  trial.pass(2, {.move = {-1, 0}});
  const float start = trial.feet().x;
  std::vector<float> steps;
  for (int tick = 0; tick < ticks_per_second; ++tick) {
    trial.session().tick({.move = {1, 0}, .sprint = true});
    for (const Cue& cue : trial.session().events.cues) {
      EXPECT_EQ(cue.noise_m, 1);
      steps.push_back(trial.feet().x);
    }
  }
  EXPECT_NEAR(trial.feet().x - start, 1.5, 1e-3);
  ASSERT_GE(steps.size(), 3);
  EXPECT_NEAR(steps[2] - steps[0], 2 * 0.45, 0.03);
}

TEST(Cover, LeavingTakesADotAboveTheThreshold) {
  Trial trial = before_a_wall();
  trial.pass(1, onward);
  const auto pull = [&](float dot) {
    trial.pass(0.1F, {.move = {std::sqrt(1 - dot * dot), -dot}});
  };
  pull(0.64F);
  EXPECT_TRUE(trial.state().player.cover);
  pull(0.66F);
  EXPECT_FALSE(trial.state().player.cover);
}

TEST(Cover, AtAnOuterCornerTheCameraPeeksAndTheBodyStaysHidden) {
  Trial trial = before_a_wall(
      "  lamp: {type: light, at: [1, 1], brightness: 9}\n"
      "  sentry: {type: guard, at: [1.45, -6], facing: south}");
  trial.pass(1, onward);
  trial.pass(8, {.move = {1, 0}});
  EXPECT_NEAR(trial.feet().x, 1.2, 0.03);
  EXPECT_GT(eye_of(trial.state()).position.x, 1.9);
  EXPECT_TRUE(trial.holds("{all: [sees: sentry, guard: patrol]}"));
}

TEST(Cover, BlocksUseAndIsNotTakenAgainstADoorOrInFirstPerson) {
  Trial trial = before_a_wall("  memo: {type: note, text: Hello, at: [0.4, 1.6, -0.95]}");
  trial.pass(1, onward);
  trial.press(&Buttons::use);
  EXPECT_FALSE(trial.state().page);
  trial.play("[use: memo]");
  EXPECT_TRUE(trial.state().page);

  Trial door(one_level(two_rooms(), third_person));
  door.pass(2, onward);
  EXPECT_FALSE(door.state().player.cover);
  Trial first(one_level(open_floor("  wall: {type: block, from: [-2, 0, -3], to: [2, 2, -1]}")));
  first.pass(2, onward);
  EXPECT_FALSE(first.state().player.cover);
}

/// Two pews at random angles meet at one end, so there is an inner and an outer corner.
TEST(Cover, AtRandomAnglesItHoldsItsStandOffAndNeverWrapsOrJitters) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random{seed};
    const Pose wall{{}, random.between(0, 360)};
    const Pose other = wall * Pose{{1.5F, 0, -1.2F}, random.between(-130, -50)};
    const auto prop = [](const char* name, const Pose& pose) {
      return fmt::format("  {}: {{type: prop, model: pew, scale: 1.4, at: [{}, {}], facing: {}}}\n",
                         name, pose.position.x + 8, pose.position.z,
                         turn_between(0, pose.facing_deg + 180));
    };
    Trial trial(one_level(open_floor(prop("wall", wall) + prop("other", other)), third_person));
    // Their backs are the walls.
    Box box = trial.thing("wall").whereabouts();
    box = {box.pose.about_face(), box.local.transformed(Pose{}.about_face().matrix())};
    const vec2 normal = plan(direction_of(wall.facing_deg));
    Player& player = trial.state().player;
    player.feet = box.pose.to_outer({-1.2F, 0, box.local.min.z - 0.6F});
    player.look_deg.x = random.between(-180, 180);
    trial.pass(1.5F, toward(player, -normal));
    ASSERT_TRUE(player.cover) << seed;
    const float stand_off_m = box.local.min.z - box.pose.to_inner(player.feet).z;
    EXPECT_NEAR(stand_off_m, 0.42, 0.02) << seed;

    for (int whim = 0; whim < 6; ++whim) {
      const vec2 side = along(*player.cover) * (whim % 2 == 0 ? 1.0F : -1.0F);
      const Input input = toward(player, glm::normalize(side + normal * random.between(-1, 0.7F)));
      for (int tick = 0; tick < 240; ++tick) {
        const vec3 before = player.feet;
        trial.session().tick(input);
        ASSERT_TRUE(player.cover) << seed;
        ASSERT_GT(glm::dot(player.cover->normal, normal), 0.9999) << seed;
        ASSERT_NEAR(box.local.min.z - box.pose.to_inner(player.feet).z, stand_off_m, 0.002) << seed;
        ASSERT_GE(glm::dot(plan(player.feet - before), side), -1e-5) << seed;
        ASSERT_GT(box.pose.to_inner(player.feet).x, box.local.min.x + 0.25F) << seed;
      }
    }
  }
}

TEST(ThirdPerson, TheCameraNeverEntersAWall) {
  Trial trial(
      one_level(two_rooms("", "  pillar: {type: block, from: [1, 0, 1], to: [1.4, 2.8, 1.4]}"),
                third_person));
  Fidget fidget(3);
  float farthest_m = 0;
  for (int tick = 0; tick < 20000; ++tick) {
    trial.session().tick(fidget.next());
    const Player& player = trial.state().player;
    const Eye eye = eye_of(trial.state());
    const Space& space = trial.view().space();
    const vec3 gaze = gaze_of(player).position;
    ASSERT_FALSE(space.cast(Ray::between(player.head(), gaze))) << tick;
    ASSERT_FALSE(space.cast(Ray::between(gaze, eye.position - 0.1F * eye.forward()))) << tick;
    farthest_m = std::max(farthest_m, player.boom_m);
  }
  EXPECT_NEAR(farthest_m, 2.4, 0.05);
}

TEST(ThirdPerson, AnimationsAreBlendedAndKeepStepWithTheGround) {
  Trial trial(one_level(open_floor(), third_person));
  const auto posture = [&] { return trial.scene().stages.front().actors.back().posture; };
  trial.pass(0.1F, onward);
  EXPECT_EQ(posture().animation->name, "walk");
  EXPECT_EQ(posture().other->name, "idle");
  EXPECT_GT(posture().other_share, 0.2);
  const Figure& figure = trial.game().player.figure;
  trial.pass(0.4F, onward);
  EXPECT_EQ(posture().other_share, 0);
  EXPECT_NEAR(posture().time_s / figure.length_s(Clip::walk),
              -trial.feet().z / 2 / figure.step_m(Clip::walk), 0.02);
}

TEST(FirstPerson, LeaningMovesTheEyeAsFarAsThereIsRoom) {
  Trial trial(one_level(open_floor("  wall: {type: block, from: [-1, 0, -1], to: [-0.4, 2, 1]}")));
  trial.pass(1.5F, {.lean = 1});
  EXPECT_NEAR(eye_of(trial.state()).position.x, 0.5, 1e-3);
  trial.pass(1.5F, {.lean = -1});
  EXPECT_NEAR(eye_of(trial.state()).position.x, -0.24, 1e-3);
  EXPECT_EQ(trial.feet(), vec3(0));
}

}  // namespace
}  // namespace creak
