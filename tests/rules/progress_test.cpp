#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "support/scenes.hpp"

// What a search over a game's progress can rely on.
namespace creak {
namespace {

TEST(Progress, IntentsAloneTakeAGameToItsEndingWithoutATick) {
  Trial trial(source_folder() / "examples/cellar");
  const auto intend = [&](Intent::Verb verb, const char* name) {
    apply(trial.session().play(), {verb, trial.state().player.instance, trial.thing(name).id});
    settle(trial.session().play());
  };
  intend(Intent::Verb::use, "study_door");
  EXPECT_FALSE(trial.holds("{open: study_door}"));
  for (const char* name : {"key", "study_door", "lamp", "fuse_box"}) {
    intend(Intent::Verb::use, name);
  }
  EXPECT_TRUE(trial.holds("{all: [open: study_door, awake: lodger]}"));
  intend(Intent::Verb::enter, "porch");
  EXPECT_TRUE(trial.holds("{ending: outside}"));
  EXPECT_EQ(trial.state().tick, 0);
}

TEST(Progress, ReplayingThePlayersIntentsGivesTheSameProgress) {
  Trial played(source_folder() / "examples/cellar");
  Session fed(played.game());
  const Outcome outcome = played.replay("escape", {.after_tick = [&](Session& session) {
                                          for (const Intent& intent : session.events.intents) {
                                            apply(fed.play(), intent);
                                            settle(fed.play());
                                          }
                                        }});
  ASSERT_EQ(outcome.ending, "outside");
  EXPECT_EQ(fed.state.globals.progress, played.state().globals.progress);
  EXPECT_EQ(fed.view().get(played.game().ending), 1);
}

TEST(Progress, ChangesOnlyThroughAnIntentOrARunningAction) {
  Trial trial(source_folder() / "games/doorstep");
  auto last = progress_of(trial.state());
  bool was_running = true;
  trial.replay("wayward", {.after_tick = [&](Session& session) {
                 const auto now = progress_of(session.state);
                 const bool has_cause =
                     was_running || !session.events.intents.empty() || !session.state.tasks.empty();
                 EXPECT_TRUE(has_cause || now == last) << "at tick " << session.state.tick;
                 last = now;
                 was_running = !session.state.tasks.empty();
               }});
}

std::set<ProgressVar> changes_between(const State& before, const State& after,
                                      InstanceId instance) {
  std::set<ProgressVar> changed;
  for (const bool global : {true, false}) {
    const std::vector<int>& old = (global ? before.globals : before[instance].store).progress;
    const std::vector<int>& now = (global ? after.globals : after[instance].store).progress;
    for (std::uint32_t i = 0; i < old.size(); ++i) {
      if (old[i] != now[i]) changed.insert({global, i});
    }
  }
  return changed;
}

TEST(Progress, EveryScriptOfAGameWritesOnlyWhatItDeclares) {
  Trial trial(source_folder() / "games/doorstep");
  std::size_t changes = 0;
  const auto check_all = [&](Session& session) {
    if (session.state.tick % 1500 != 0) return;
    for (const Sequence& sequence : session.view().level().story) {
      for (const Step& step : sequence.steps()) {
        Access access;
        step.script.access(access);
        State after = session.state;
        Events events;
        Task task{step.script.id, after.player.instance};
        run_task(Play(session.game, session.world, after, events), task, Pace::at_once);
        if (access.moves_player || !events.happenings.empty()) continue;  // Others then answer.
        const auto changed = changes_between(session.state, after, task.instance);
        changes += changed.size();
        EXPECT_TRUE(std::ranges::includes(access.writes, changed)) << step.name;
      }
    }
  };
  trial.replay("hospital", {.after_tick = check_all});
  EXPECT_GT(changes, 100);
}

}  // namespace
}  // namespace creak
