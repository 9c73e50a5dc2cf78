#include "rules/guards/guard.hpp"

#include <gmock/gmock.h>

#include "rules/guards/perception.hpp"
#include "rules/hearing.hpp"
#include "rules/saves/snapshot.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

using testing::HasSubstr;

constexpr std::string_view daylight = "\nambient: \"#ffffff\"\n";
constexpr std::string_view armed =
    "  shot: {start: 3}\n  pistol: {start: 1, gun: {ammo: shot}}\n"
    "  pebble: {start: 2, model: pebble, throw: {}}\n";

const Guard& guard_named(Trial& trial, std::string_view name) {
  return dynamic_cast<const Guard&>(trial.thing(name));
}
Mind mind_of(Trial& trial, std::string_view name) {
  return trial.view().get(guard_named(trial, name).mind_var);
}
vec3 place_of(Trial& trial, std::string_view name) {
  return guard_named(trial, name).pose(trial.view()).position;
}

std::vector<float> noises_in(Trial& trial, float seconds, const Input& input) {
  std::vector<float> radii;
  for (int tick = 0; tick < ticks_in(seconds); ++tick) {
    trial.session().tick(input);
    for (const Cue& cue : trial.session().events.cues) {
      if (cue.noise_m > 0) radii.push_back(cue.noise_m);
    }
  }
  return radii;
}

TEST(Guard, TakesAsLongToAlertInPlayAsTheProbeSays) {
  for (const auto& [at, seconds] : {std::pair("[0, -2]", 0.5F), {"[3, -9]", 3.52F}}) {
    Trial trial(one_level(
        open_floor(fmt::format("  g: {{type: guard, at: {}, facing: south, profile: stiff}}{}", at,
                               daylight)),
        "profiles: {stiff: {suspicious_at: 1, search_at: 1}}"));
    const float said = Quarry(trial.view()).seconds_to_alert(guard_named(trial, "g")).value();
    EXPECT_NEAR(said, seconds, 0.1);
    EXPECT_NEAR(seconds_in(trial.ticks_until("spotted")), said, 2 * tick_s);
  }
}

TEST(Guard, FreezingWorksAtTheEdgeOfHisEyeAndDarknessWorksAnywhere) {
  Trial lit(one_level(
      open_floor(fmt::format("  g: {{type: guard, at: [4.3, -2.5], facing: south}}{}", daylight))));
  lit.pass(20);
  EXPECT_EQ(mind_of(lit, "g").suspicion, 0);
  lit.pass(1, {.move = {0, -0.5F}, .crouch = true});
  EXPECT_GT(mind_of(lit, "g").suspicion, 0.03);

  Trial dark(one_level(open_floor("  g: {type: guard, at: [0, -1], facing: south}")));
  dark.pass(20);
  EXPECT_EQ(mind_of(dark, "g").suspicion, 0);
  dark.ticks_until("spotted", {.move = {0, 0.3F}, .crouch = true});
}

TEST(Guard, SeesThroughAWindowWhereverItsBarsFall) {
  for (const float gap_m : {0.5F, 1.0F, 2.0F, 3.0F}) {
    Trial trial(one_level(fmt::format(
        "rooms: {{a: {{from: [-4, 0], to: [4, 8]}}, b: {{from: [-4, -8], to: [4, 0]}}}}\n"
        "things:\n  start: {{type: start, at: [0, {0}]}}\n  w: {{type: window, between: [a, b]}}\n"
        "  g: {{type: guard, at: [0, -{0}], facing: south}}{1}",
        gap_m, daylight)));
    trial.play("[{until: spotted, within: 5}]");
  }
}

TEST(Guard, NeedsAFloor) {
  EXPECT_THAT(problems_in(one_level(open_floor("  g: {type: guard, route: [[1, 1], [30, 0, 4]]}"))),
              testing::ElementsAre(HasSubstr("no floor")));
}

TEST(Noise, EachGaitAndTheGunCarryTheirOwnDistance) {
  Trial trial(one_level(
      open_floor("  rug: {type: block, from: [-9, 0, 3], to: [9, 0.02, 19], material: red_carpet}"),
      armed));
  using testing::AllOf, testing::Each, testing::IsEmpty, testing::Not;
  const auto only = [](float radius_m) { return AllOf(Not(IsEmpty()), Each(radius_m)); };
  EXPECT_THAT(noises_in(trial, 2, {.move = {0, 1}, .crouch = true}), only(1.5));
  EXPECT_THAT(noises_in(trial, 2, {.move = {0, 1}}), only(5));
  EXPECT_THAT(noises_in(trial, 2, {.move = {0, 1}, .sprint = true}), only(12));
  trial.play("[go: [0, 6], wait: 1]");
  EXPECT_THAT(noises_in(trial, 2, {.move = {0, 1}}), only(2.5));
  trial.pass(1);
  EXPECT_THAT(noises_in(trial, 1, {.buttons = {.fire = true}}), only(50));
}

TEST(Noise, InRainACrouchIsSilentAndARunCarriesEightMetres) {
  const auto suspicion_after = [](float guard_x, const Input& input) {
    Trial trial(one_level(open_floor(
        fmt::format("  rain: {{type: sound, clip: rain, at: [0, 0], range: 6, masks: 4}}\n"
                    "  g: {{type: guard, at: [{}, -1.7], facing: east}}",
                    guard_x))));
    trial.pass(input.crouch ? 2.5F : 0.9F, input);
    return mind_of(trial, "g").suspicion;
  };
  EXPECT_EQ(suspicion_after(0.8F, {.move = {0, 1}, .crouch = true}), 0);
  EXPECT_GT(suspicion_after(7.5F, {.move = {0, 1}, .sprint = true}), 0);
  EXPECT_EQ(suspicion_after(8.1F, {.move = {0, 1}, .sprint = true}), 0);
}

TEST(Noise, AShotBehindStoneSetsAnyGuardSearchingAndAStepAsStrongDoesNot) {
  const auto cells = [](float guard_x, std::string_view profile) {
    return one_level(fmt::format("rooms:\n  a: {{from: [-2, -5], to: [1, 5], style: crypt}}\n  b: "
                                 "{{from: [1, -5], to: [22, 5], style: crypt}}\n"
                                 "things:\n  start: {{type: start, at: [0, 0]}}\n  g: {{type: "
                                 "guard, at: [{}, 0], profile: {}}}",
                                 guard_x, profile),
                     armed);
  };
  for (const char* profile : {"watchman", "verger", "sergeant"}) {
    Trial shot(cells(20, profile));
    shot.play("[hold: {fire: true}, wait: 0.1, expect: {guard: search}]");
    Trial step(cells(4.2F, profile));
    step.ticks_until([&] { return mind_of(step, "g").suspicion > 0; },
                     {.move = {0, 1}, .sprint = true});
    EXPECT_NEAR(mind_of(step, "g").suspicion / 0.45, 0.12, 0.01);
    step.play("[wait: 1, expect: {guard: patrol}]");
  }
}

TEST(Guard, GoesToAThrownThingSearchesAndReturns) {
  Trial trial(one_level(
      open_floor(
          "  g: {type: guard, at: [-6, -6], facing: north}\n  jar: {type: throwable, at: [1, -1]}\n"
          "story: {note: [{when: searching, do: [set: a]}, {when: calmed, do: [set: b]}]}"),
      armed));
  trial.play("[throw: [0, -8], expect: {not: {has: {item: pebble, count: 2}}}, until: {flag: a}]");
  EXPECT_EQ(trial.state().mix.mood, Mood::tense);
  trial.ticks_until([&] { return glm::distance(place_of(trial, "g"), vec3(0, 0, -8)) < 0.6F; });
  trial.play(
      "[use: {thing: jar, crouch: true}, expect: {carrying: jar}, go: {to: [15, 8], crouch: true},"
      " until: {flag: b}, until: {guard: patrol}, wait: 2, expect: {not: spotted}]");
  EXPECT_LT(glm::distance(place_of(trial, "g"), vec3(-6, 0, -6)), 0.1);
  EXPECT_EQ(trial.state().mix.mood, Mood::ambient);
  trial.play(
      "[throw: [15, 2], wait: 3, expect: {not: {carrying: jar}}, use: jar, expect: {carrying: "
      "jar}]");
  EXPECT_LT(trial.feet().z, 5);
}

TEST(Guard, OpensDoorsOnHisRoundAndShutsThemBehindHim) {
  Trial trial(one_level(two_rooms(
      "", "  g: {type: guard, route: [[-1.5, -3], {at: [-1.8, 3.5], wait: 9, look: west}]}", 3)));
  trial.play(
      "[go: {to: [1.8, 3.5], crouch: true}, until: {open: door}, save: s, load: s, until: {not: "
      "{open: door}}, wait: "
      "4]");
  EXPECT_LT(glm::distance(place_of(trial, "g"), vec3(-1.8, 0, 3.5)), 0.3);
  EXPECT_NEAR(turn_between(guard_named(trial, "g").pose(trial.view()).facing_deg, 270), 0, 0.1);
  EXPECT_EQ(mind_of(trial, "g").suspicion, 0);
}

TEST(Guard, NoticesADousedLightAndLightsItAgain) {
  Trial trial(one_level(
      open_floor("  flame: {type: light, model: candelabrum, at: [0, -2], dousable: true}\n"
                 "  g: {type: guard, route: [{at: [15, -15], wait: 8}, [0, -6]]}")));
  const float lit = light_level(trial.view(), {0, 1, -1});
  trial.play("[use: flame, expect: {not: {burning: flame}}]");
  EXPECT_LT(light_level(trial.view(), {0, 1, -1}), lit / 5);
  trial.play(
      "[go: [-10, 8], until: {guard: suspicious}, until: {burning: flame}, until: {guard: "
      "patrol}]");
}

TEST(Guard, RaisesTheAlarmOverABody) {
  Trial trial(
      one_level(open_floor("  victim: {type: guard, at: [0, -5]}\n"
                           "  finder: {type: guard, route: [{at: [18, -18], wait: 5}, [1, -5]]}\n"
                           "  other: {type: guard, at: [-6, -12]}"),
                "  shot: {start: 1}\n  pistol: {start: 1, gun: {ammo: shot, noise: 0}}"));
  trial.play(
      "[shoot: victim, expect: {defeated: victim}, go: {to: [-15, 8], crouch: true},"
      " until: {guard: {is: search, name: finder}}, wait: 0.2, expect: {guard: {is: search, name: "
      "other}}]");
}

std::string garrison() {
  return two_rooms("",
                   fmt::format("  seer: {{type: guard, at: [0, 1], facing: south}}\n"
                               "  one: {{type: guard, at: [-2, 0.6], facing: north}}\n"
                               "  two: {{type: guard, at: [2.3, 0.6], facing: north}}\n"
                               "  deaf: {{type: guard, at: [0, -3], profile: deaf}}{}",
                               daylight),
                   3.5F);
}
constexpr std::string_view deaf = "profiles: {deaf: {weights: {shout: 0, step: 0}}}";

TEST(Coordinator, DealsRolesToThoseWhoHearTheShout) {
  Trial trial(one_level(garrison(), deaf));
  trial.play("[until: spotted, wait: 0.1]");
  EXPECT_THAT((std::array{*mind_of(trial, "one").role, *mind_of(trial, "two").role}),
              testing::UnorderedElementsAre(Role::flank, Role::hold_exit));
  EXPECT_EQ(*mind_of(trial, "seer").role, Role::pursue);
  EXPECT_EQ(mind_of(trial, "one").lead, trial.feet());
  EXPECT_EQ(trial.state()[trial.view().instance()].blackboard.last_known, trial.feet());
  EXPECT_EQ(mind_of(trial, "deaf").suspicion, 0);
  EXPECT_EQ(trial.state().mix.mood, Mood::chase);
}

TEST(Combat, TwoBlowsEndTheAttemptAndTheCheckpointLoads) {
  Trial trial(one_level(open_floor(
      fmt::format("  g: {{type: guard, at: [0, -19], facing: south}}\n"
                  "  line: {{type: zone, from: [-5, -2], to: [5, -1], once: true, on_enter: [set: "
                  "a, checkpoint]}}\n"
                  "  late: {{type: zone, from: [-5, -9], to: [5, -8], on_enter: [set: b]}}{}",
                  daylight))));
  trial.play("[go: late]");
  trial.ticks_until([&] { return trial.state().player.wounds == 1; });
  EXPECT_FALSE(trial.holds("was_caught"));
  trial.play("[until: was_caught]");
  EXPECT_EQ(trial.state().player.wounds, 2);
  trial.play("[wait: 3, expect: {all: [flag: a, not: {flag: b}, was_caught, guard: patrol]}]");
  EXPECT_NEAR(trial.feet().z, -1.2, 0.4);
  EXPECT_THAT(trial.attempt("[{repeat: 30, do: [go: late, go: [0, -9.8]]}]"), HasSubstr("caught"));
}

TEST(Combat, AStepThatListensDecidesInstead) {
  Trial trial(
      one_level(open_floor(fmt::format("  g: {{type: guard, at: [0, -4], facing: south}}\nstory: "
                                       "{{s: [{{when: caught, do: [end: lost]}}]}}{}",
                                       daylight))));
  trial.play("[until: {ending: lost}]");
  EXPECT_EQ(trial.state().attempts, 0);
}

TEST(Hideout, HidesThePlayerUnlessHeSawThemGoInOrIsThorough) {
  const auto is_found = [](std::string_view profile, std::string_view steps) {
    Trial trial(
        one_level(open_floor("  box: {type: hideout, at: [0, -2], facing: south}\n  lamp: {type: "
                             "light, at: [0, 0], brightness: 9}\n"
                             "  g: {type: guard, at: [0, 9], facing: south, profile: his}"),
                  fmt::format("{}profiles: {{his: {{{}}}}}", armed, profile)));
    trial.play(steps);
    EXPECT_TRUE(trial.holds("hiding"));
    trial.play("[until: {any: [not: hiding, guard: return]}]");
    return !trial.holds("hiding");
  };
  const auto* const unseen = "[hold: {fire: true}, use: box]";
  EXPECT_FALSE(is_found("thoroughness: 0, turn_speed: 60", unseen));
  EXPECT_TRUE(is_found("thoroughness: 1, turn_speed: 60", unseen));
  EXPECT_TRUE(is_found("thoroughness: 0", "[hold: {fire: true}, until: spotted, use: box]"));
}

TEST(Saves, APlayersLeavesOutAlertnessButASnapshotIsExact) {
  Trial trial(one_level(garrison(), std::string(armed) + std::string(deaf)));
  trial.play("[shoot: two, until: spotted, wait: 0.3]");
  Session twin(trial.game());
  twin.restore(read_snapshot(trial.game(), write_snapshot(trial.game(), trial.state())));
  const State alarmed = trial.state();
  for (int tick = 0; tick < 600; ++tick) {
    trial.session().tick();
    twin.tick();
  }
  EXPECT_EQ(hash_of(trial.game(), twin.state), trial.hash());

  trial.session().restore(alarmed);
  trial.play(
      "[until: {guard: alert}, save: alarm, load: alarm, wait: 2.9,"
      " expect: {all: [defeated: two, not: {guard: alert}, not: {guard: suspicious}]}]");
  EXPECT_LT(glm::distance(place_of(trial, "seer"), vec3(0, 0, 1)), 0.1);
  trial.play("[{until: {guard: alert}, within: 3}]");
}

TEST(Sneaking, WaitsForItsMomentWhereACarelessBotIsSeen) {
  Files files = one_level(open_floor(
      "  lamp: {type: light, at: [0, -8], brightness: 9, range: 5}\n"
      "  g: {type: guard, route: [{at: [3, -8], wait: 12, look: west}, {at: [18, -8], wait: 5}]}"));
  Trial careless(files);
  careless.attempt("[go: [0, -16]]");
  EXPECT_TRUE(careless.holds("spotted"));
  Trial careful(files);
  careful.play("[sneak: [go: [0, -16]], expect: {not: spotted}]");
  EXPECT_GT(careful.state().tick, ticks_in(16));
}

}  // namespace
}  // namespace creak
