#include "rules/saves/snapshot.hpp"

#include <gmock/gmock.h>

#include "support/scenes.hpp"

namespace creak {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Steps a copy of a state beside one that has been written and read, each in a world of its own.
class Twins {
 public:
  explicit Twins(const Game& game) : copied_(game), restored_(game) {}

  void expect_same_future(const State& state, int ticks) {
    const Game& game = copied_.game;
    copied_.restore(state);
    restored_.restore(read_snapshot(game, write_snapshot(game, state)));
    Fidget fidget(static_cast<std::uint64_t>(state.tick));
    for (int tick = 0; tick < ticks; ++tick) {
      const Input input = fidget.next();
      copied_.tick(input);
      restored_.tick(input);
    }
    EXPECT_EQ(hash_of(game, copied_.state), hash_of(game, restored_.state))
        << "from tick " << state.tick;
    EXPECT_EQ(progress_of(copied_.state), progress_of(restored_.state));
  }

 private:
  Session copied_;
  Session restored_;
};

using GameAndWalkthrough = std::pair<const char*, const char*>;
class AtRandomTicks : public testing::TestWithParam<GameAndWalkthrough> {};

TEST_P(AtRandomTicks, ASnapshotContinuesToTheSameHash) {
  Trial trial(source_folder() / GetParam().first);
  Twins twins(trial.game());
  Random random;
  int in_scenes = 0;
  trial.replay(GetParam().second, {.after_tick = [&](Session& session) {
                 if (random.whole(0, 150) != 0) return;
                 in_scenes += session.state.tasks.empty() ? 0 : 1;
                 twins.expect_same_future(session.state, 200);
               }});
  EXPECT_GT(in_scenes, 0);
}

INSTANTIATE_TEST_SUITE_P(Snapshot, AtRandomTicks,
                         testing::Values(GameAndWalkthrough{"games/doorstep", "padded_room"},
                                         GameAndWalkthrough{"games/dead-air", "caught"},
                                         GameAndWalkthrough{"examples/motel", "flat_torch"}),
                         [](const auto& run) { return run.param.second; });

TEST(Snapshot, ReloadingAtEveryTickChangesNothing) {
  Trial plain(source_folder() / "examples/cellar");
  Trial reloaded(source_folder() / "examples/cellar");
  const auto reload = [](Session& session) {
    session.state = read_snapshot(session.game, write_snapshot(session.game, session.state));
  };
  EXPECT_EQ(reloaded.replay("escape", {.after_tick = reload}).hash, plain.replay("escape").hash);
}

TEST(Snapshot, ContinuesTheSameFromTheMiddleOfAJoint) {
  Trial trial(random_hallway(3, "regular: [p, q, r]", {"p", "q", "r"}));
  Twins twins(trial.game());
  int in_joints = 0;
  trial.play("[advance: 4]", {.after_tick = [&](Session& session) {
               for (const Joint& joint : session.state[session.state.player.instance].joints) {
                 if (glm::distance(joint.threshold.position, session.state.player.feet) > 0.4F) {
                   continue;
                 }
                 ++in_joints;
                 twins.expect_same_future(session.state, 120);
               }
             }});
  EXPECT_GT(in_joints, 40);
}

TEST(Snapshot, SurvivesThingsAndStepsBeingAddedMovedAndRemoved) {
  Trial old(one_level(two_rooms("", R"(
  gone: {type: pickup, item: key, at: [2, 2]}
story: {s: [{name: first, when: {has: key}}, {name: second, when: {enter: far}, do: [end: won]}]}
)")));
  old.play("[use: gone, use: door]");
  Trial updated(one_level(two_rooms("at: [1, 0]", R"(
  added: {type: container, at: [3, 3]}
story:
  other: [{when: {flag: b}}]
  s: [{name: new, when: {flag: c}}, {name: first, when: {has: key}}, {name: second, when: {enter: far}, do: [end: won]}]
)"),
                          "  another: {}"));
  updated.session().restore(read_snapshot(updated.game(), write_snapshot(old.game(), old.state())));
  EXPECT_EQ(
      updated.attempt("[expect: {all: [has: key, open: door]}, go: far, expect: {ending: won}]"),
      "");
}

TEST(Snapshot, RefusesWhatIsDamagedOrNewer) {
  Trial trial(one_level(two_rooms()));
  const std::string good = write_snapshot(trial.game(), trial.state());
  const auto reading = [&](const std::string& text) {
    return [&trial, text] { read_snapshot(trial.game(), text); };
  };
  EXPECT_THAT(reading(good.substr(0, good.size() / 2)), ThrowsMessage<Fault>(HasSubstr("damaged")));
  EXPECT_THAT(reading(R"({"format": 2})"), ThrowsMessage<Fault>(HasSubstr("newer")));
  EXPECT_THAT(reading(R"({"format": 1})"), ThrowsMessage<Fault>(HasSubstr("no longer has")));
}

}  // namespace
}  // namespace creak
