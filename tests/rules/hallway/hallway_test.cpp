#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "rules/hearing.hpp"
#include "rules/instances.hpp"
#include "rules/things/door.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

const std::vector<std::string> segments{"A", "B", "C", "D", "p", "q", "r"};

/// The one-letter names of the segments that the bot passes on its way to `last`.
std::string order_of(Trial& trial, std::string_view steps) {
  std::string order = trial.view().level().name;
  InstanceId last = trial.state().player.instance;
  trial.attempt(steps, {.after_tick = [&](Session& session) {
                  if (last != session.state.player.instance) order += session.view().level().name;
                  last = session.state.player.instance;
                }});
  return order;
}

std::size_t instances_alive(const State& state) {
  return static_cast<std::size_t>(std::ranges::count_if(
      state.instances, [](const Instance& each) { return each.level && each.hallway; }));
}

void expect_joints_meet(const View& view) {
  const State& state = view.state();
  for (const Joint& joint : state[view.instance()].joints) {
    const Ends& ends = view.in(joint.to).level().ends;
    const auto gap_m = [&](const Door* door, float side) {
      const vec3 theirs = joint.frame.to_outer(door->doorway().to_outer({side * 0.5F, 2.1F, 0}));
      return glm::distance(theirs, joint.threshold.to_outer({0.5F, 2.1F, 0}));
    };
    ASSERT_LT(std::min(gap_m(ends.entry, 1), gap_m(ends.exit, -1)), 0.001F);
  }
}

TEST(Hallway, JointsMeetAndTheViewNeverJumpsWhateverTheShapes) {
  for (std::uint64_t seed = 0; seed < 15; ++seed) {
    Trial trial(random_hallway(seed, "regular: [A, B, C, D, p, q, r]", segments), seed);
    Scene before = trial.scene();
    trial.play("[advance: 8]", {.after_tick = [&](Session& session) {
                 expect_joints_meet(session.view());
                 const Scene now = compose_scene(session.view());
                 const Eye earlier = before.eye.carried_by(
                     frame_of(session.state, before.stages[0].instance, now.stages[0].instance));
                 ASSERT_LT(glm::distance(earlier.position, now.eye.position), 0.1F);
                 ASSERT_GT(glm::dot(earlier.forward(), now.eye.forward()), 0.99F);
                 ASSERT_LE(instances_alive(session.state), 3);
                 before = now;
               }});
    EXPECT_TRUE(trial.holds("{count: {counter: n, is: 9}}"))
        << "each instance runs its own story once";
  }
}

TEST(Hallway, StorySegmentsComeOnceInOrderWithRegularOnesBetween) {
  Trial trial(random_hallway(
      1, "story: [A, B, C, {level: D, directly: true}], regular: [p, q, r], between: [1, 3]",
      segments));
  std::set<std::size_t> lengths;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    trial.session().restart(seed);
    const std::string order = order_of(trial, "[advance: {to: D}]");
    EXPECT_THAT(order, testing::MatchesRegex("A[pqr]{1,3}B[pqr]{1,3}CD"));
    lengths.insert(order.size());
  }
  EXPECT_THAT(lengths, testing::ElementsAre(6, 7, 8, 9, 10));
  EXPECT_THAT(trial.attempt("[advance: 1]"), testing::HasSubstr("last segment"));
}

TEST(Hallway, ABlindTestShufflesTheStoryAndDoesNotTell) {
  Trial trial(
      random_hallway(1, "story: [A, B, C, {level: D, directly: true}], blind: true", segments));
  std::set<std::string> orders;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    trial.session().restart(seed);
    orders.insert(order_of(trial, "[advance: 3]"));
  }
  EXPECT_THAT(orders, testing::ElementsAre("ABCD", "ACDB", "BACD", "BCDA", "CDAB", "CDBA"));
  EXPECT_THAT(trial.attempt("[expect: ending]"),
              testing::HasSubstr("a segment of a blind hallway"));
}

TEST(Hallway, TheDoorShutsBehindSoThatAtMostTwoSegmentsCanBeReached) {
  Trial trial(left_turns());
  trial.play("[advance: 2, expect: {open: entry_door}, go: [4, 3], wait: 1, use: entry_door]");
  EXPECT_TRUE(trial.holds("{all: [jammed: entry_door, not: {open: entry_door}]}"));
}

TEST(Hallway, SteppingToAndFroThroughAJointUnlocksNoOtherDoor) {
  Trial trial(left_turns());
  trial.play("[advance: 1]");
  const InstanceId second = trial.state().player.instance;
  for (const float way : {-1.0F, 1.0F, -1.0F}) {
    trial.ticks_until([&] { return (trial.state().player.instance == second) == (way > 0); },
                      {.move = {0, way}});
  }
  EXPECT_EQ(trial.attempt("[use: entry_door, expect: {not: {open: entry_door}}, advance: 3]"), "");
}

TEST(Hallway, NothingButLeftTurnsNeverCollidesThroughItself) {
  Trial trial(left_turns());
  for (int turn = 0; turn < 6; ++turn) {
    ASSERT_EQ(trial.attempt("[advance: 1]"), "");
    // With the door behind still open, every ray sees what it would in a lone segment.
    Space alone = trial.view().space();
    alone.parts.resize(1);
    Random random;
    for (int i = 0; i < 2000; ++i) {
      const Ray ray{{random.between(2, 8.5F), 1.5F, random.between(0.5F, 5.5F)},
                    direction_of(random.between(0, 360)),
                    30};
      if (trial.view().space().legs(ray)[1].part != nullptr) continue;
      ASSERT_EQ(trial.view().space().cast(ray).value().distance_m,
                alone.cast(ray).value().distance_m);
    }
    ASSERT_EQ(trial.attempt("[go: [7.5, 12], go: [1, 1]]"), "");
  }
}

TEST(Hallway, RandomInputNeverFallsOutOrIsStranded) {
  Trial trial(left_turns());
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    ASSERT_EQ(trial.attempt("[advance: 1]"), "") << seed;
    Fidget fidget(seed);
    for (int tick = 0; tick < 400; ++tick) {
      trial.session().tick(fidget.next());
      ASSERT_EQ(trial.feet().y, 0) << seed;
    }
  }
}

TEST(Hallway, LightAndSoundCrossAJointAndADoorThereStopsThem) {
  Trial trial(left_turns(0, "  beacon: {type: light, at: [1, 1.2, 4.5], brightness: 3, range: 5}"));
  trial.play("[go: [1, 4]]");
  const InstanceId next = trial.state()[trial.state().player.instance].joints.at(0).to;
  const auto heard = [&] {
    return Earshot(trial.view(), trial.state().player.head(), {}, 30)
        .path_to(trial.view().in(next), {4, 1, 1})
        .value();
  };
  const vec3 spot(0.3F, 1.2F, 4);
  const float unlit = light_level(trial.view(), spot);
  EXPECT_EQ(heard().share, 0.5F);

  trial.state().player.look_deg = {270, 0};
  trial.play("[hold: {use: true, for: 1}]");
  EXPECT_EQ(heard().share, 1);
  EXPECT_NEAR(facing_of(heard().leaving), -90, 8);
  EXPECT_GT(light_level(trial.view(), spot), unlit + 0.3F);
}

TEST(Hallway, ATwoWayOneLeadsOnFromEitherEndAndTellsWhich) {
  Files files = random_hallway(2, "regular: [p, q], two_way: true", segments);
  files["levels/here.yaml"] += R"(story:
  on: [{name: x, when: went_on, do: [set: a, goto: x]}]
  back: [{name: x, when: turned_back, do: [clear: a, goto: x]}]
)";
  Trial trial(files);
  EXPECT_EQ(trial.attempt("[advance: 1, expect: {flag: a}, advance: {segments: 2, back: true}, "
                          "expect: {not: {flag: a}},"
                          " advance: 1, expect: {all: [flag: a, count: {counter: n, is: 5}]}]"),
            "");
}

TEST(Hallway, AChaserFollowsThroughAJointUnlessTheDoorHasShut) {
  for (const bool door_shuts : {false, true}) {
    Trial trial(left_turns(0, R"(  it: {type: chaser, at: [8, 12]}
story: {s: [{when: went_on, do: [wake: it]}, {when: caught, do: [end: lost]}]})"));
    trial.play(door_shuts ? "[advance: 1, go: [3, 3]]" : "[advance: 1, go: [1.3, 4.9]]");
    trial.pass(15);
    EXPECT_EQ(trial.holds("ending"), !door_shuts);
    const auto is_stray = [&](const Actor& actor) {
      return actor.key.instance != trial.state().player.instance;
    };
    EXPECT_EQ(std::ranges::count_if(trial.scene().stages[0].actors, is_stray), door_shuts ? 0 : 1);
  }
}

TEST(Hallway, ASegmentLeftBehindFinishesItsActions) {
  Trial trial(
      left_turns(0, "story: {s: [do: [wait: 40, teleport: {to: entry, fade: 0}, add: n]]}"));
  EXPECT_EQ(trial.attempt("[advance: 6, until: {count: {counter: n, is: 7}}, advance: 2]"), "");
  EXPECT_LE(instances_alive(trial.state()), 4);
}

TEST(Hallway, ATeleportToAnEndPutsThePlayerInsideIt) {
  Trial trial(left_turns(0, "story: {s: [do: [teleport: {to: entry, fade: 0}]]}"));
  trial.pass(2, {.move = {0, -1}});
  EXPECT_TRUE(trial.holds("{inside: room}"));
  EXPECT_EQ(
      trial.attempt("[use: exit_door, hold: {move: [0, 1], for: 0.5}, expect: {open: entry_door}]"),
      "");
}

TEST(Hallway, OnlyTheHallwayMayWorkTheDoorsBetweenSegments) {
  for (const char* mistake :
       {"  exit_door: {locked: true}", "  entry_door: {open: true}",
        "story: {s: [do: [open: entry_door]]}", "story: {s: [do: [hide: entry_door]]}",
        "story: {s: [when: {opened: exit_door}]}"}) {
    EXPECT_THAT(problems_in(left_turns(0, mistake)),
                testing::ElementsAre(testing::HasSubstr("a door of your own")))
        << mistake;
  }
}

TEST(Hallway, IsAsSmallAndAsPreciseAfterAHundredThousandSegments) {
  Trial trial(random_hallway(5, "regular: [A, B, C, D, p, q, r]", segments));
  State& state = trial.state();
  for (int i = 0; i < 100'000; ++i) {
    const InstanceId next = state[state.player.instance].joints.back().to;
    state.player.feet = trial.view().level().ends.exit->doorway().to_outer({0, 0, -0.1F});
    trial.session().events.clear();
    apply(trial.session().play(), {Intent::Verb::arrive, next});
  }
  EXPECT_LE(state.instances.size(), 5);
  expect_joints_meet(trial.view());
  EXPECT_LT(glm::distance(trial.view().level().ends.entry->doorway().to_outer({0, 0, -0.1F}),
                          trial.feet()),
            0.001F);
}

TEST(RandomSounds, ComeEveryThirtyToAHundredAndTwentySecondsFromNearThePlayer) {
  Trial trial(one_level(open_floor("random_sounds: {clips: [creak, thud], range: [3, 8]}")));
  std::vector<float> gaps_s;
  std::set<std::string> names;
  for (int last = 0; gaps_s.size() < 40;) {
    trial.session().tick();
    for (const Cue& cue : trial.session().events.cues) {
      EXPECT_NEAR(glm::length(plan(cue.position.value())), 5.5, 2.5);
      names.insert(cue.sound->name);
      gaps_s.push_back(seconds_in(trial.state().tick - last));
      last = trial.state().tick;
    }
  }
  EXPECT_THAT(gaps_s, testing::Each(testing::AllOf(testing::Ge(30), testing::Le(120))));
  EXPECT_GT(std::ranges::max(gaps_s) - std::ranges::min(gaps_s), 60);
  EXPECT_EQ(names.size(), 2);
}

}  // namespace
}  // namespace creak
