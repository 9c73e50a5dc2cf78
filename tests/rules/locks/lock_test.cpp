#include <gmock/gmock.h>

#include "rules/locks/lockpicking.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Input tension{.move = {0, 1}};

/// Turns the pick until the cylinder will not move at all.
void miss_widely(Trial& trial) {
  for (trial.pass(tick_s, tension);
       !trial.state().picking->binds || trial.state().picking->turn_deg > 0;
       trial.pass(tick_s, tension)) {
    trial.pass(0.5F, {.move = {1, 0}});
  }
  trial.pass(tick_s);
  trial.state().pick_wear = 0;
}

TEST(Lockpicking, EachTierBreaksAPickInItsTimeAndGivesItsXp) {
  for (const auto& [tier, break_s, xp] : {std::tuple("simple", 6.7, 10),
                                          {"standard", 4.5, 15},
                                          {"advanced", 3.1, 20},
                                          {"expert", 2.2, 30},
                                          {"master", 1.5, 50}}) {
    Trial trial(one_level(two_rooms(fmt::format("lock: {}", tier)), "  lockpick: {start: 3}"));
    trial.play("[use: door]");
    miss_widely(trial);
    const int ticks =
        trial.ticks_until([&] { return trial.state().picking->has_snapped; }, tension);
    EXPECT_NEAR(seconds_in(ticks), break_s, 0.06) << tier;
    EXPECT_EQ(trial.session().events.cues.back().noise_m, 6);
    trial.pass(10, tension);
    EXPECT_TRUE(trial.holds(
        "{all: [has: {item: lockpick, count: 2}, not: {has: {item: lockpick, count: 3}}]}"));
    trial.play("[pick: door, expect: {open: door}, go: far]");
    EXPECT_EQ(trial.state().xp.finesse, xp);
  }
}

TEST(Lockpicking, ANearMissBindsAndShakesButNeverOpens) {
  Trial trial(one_level(two_rooms("lock: master"), "lockpicking: {points: 10000}"));
  trial.play("[use: door]");
  float best_deg = 0;
  while (trial.state().picking && best_deg < 89.9F) {
    trial.pass(tick_s, {.look_deg = {1, 0}});
    trial.pass(0.4F, tension);
    if (trial.state().picking) best_deg = trial.state().picking->turn_deg;
  }
  ASSERT_TRUE(trial.state().picking);
  trial.pass(1, tension);
  EXPECT_TRUE(trial.state().picking->binds);
  const Scene before = trial.scene();
  trial.pass(tick_s, tension);
  EXPECT_NE(before.hands.actors.at(1).matrix, trial.scene().hands.actors.at(1).matrix);
  EXPECT_EQ(before.stages.front().loops.back().sound, trial.game().lockpicking.strain);
  EXPECT_TRUE(trial.holds("{locked: door}"));
}

TEST(Lockpicking, TheLastPickEndsItButAKeyStillWorks) {
  Trial trial(one_level(
      two_rooms("lock: master, key: key", "  spare: {type: pickup, item: key, at: [1, 2]}"),
      "  lockpick: {start: 1}"));
  trial.play("[use: door]");
  miss_widely(trial);
  trial.pass(2, tension);
  EXPECT_FALSE(trial.state().picking);
  EXPECT_THAT(trial.attempt("[pick: door]"), HasSubstr("no picks left"));
  trial.play("[use: spare, use: door, expect: {open: door}]");
  EXPECT_EQ(trial.state().xp.finesse, 0);
}

TEST(Lockpicking, TheBotOpensAnyLockByFeelAndSkillStopsAtItsCap) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Trial trial(
        one_level(two_rooms("lock: master",
                            "  box: {type: container, at: [2, 2], facing: west, lock: expert}"),
                  "  lockpick: {start: 2}\nfinesse: {cap: 60}"),
        seed);
    trial.play("[pick: door, pick: box, expect: {open: box}]");
    EXPECT_EQ(trial.state().xp.finesse, 60);
  }
}

TEST(CodeLock, OpensToItsDigitsAsTheyWereTyped) {
  Trial trial(one_level(
      two_rooms("code: 0451", "  memo: {type: note, at: [1, 2], text: Hello, reveals: 0451}")));
  EXPECT_THAT(trial.attempt("[pick: door]"), HasSubstr("has not learned its code"));
  trial.press(&Buttons::fire);
  EXPECT_GT(trial.state().dial->refusal_ticks, 0);
  trial.press(&Buttons::left);
  trial.press(&Buttons::down);
  EXPECT_EQ(trial.state().dial->digits, "0009");
  trial.play("[expect: {locked: door}, use: memo, use: door, expect: {open: door}]");
}

TEST(CodeLock, ItsFaultsAreNamed) {
  EXPECT_THAT(problems_in(one_level(two_rooms("code: 12a"))),
              ElementsAre(HasSubstr("1 to 8 digits")));
  EXPECT_THAT(problems_in(one_level(two_rooms("code: 12, lock: simple"))),
              ElementsAre(HasSubstr("both")));
  EXPECT_THAT(problems_in(one_level(two_rooms("lock: simpel"))),
              ElementsAre(HasSubstr("`simple`")));
}

}  // namespace
}  // namespace creak
