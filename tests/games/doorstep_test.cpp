#include <gmock/gmock.h>

#include <functional>
#include <set>

#include "rules/player/controls.hpp"
#include "rules/saves/snapshot.hpp"
#include "rules/things/door.hpp"
#include "support/trial.hpp"

namespace creak {
namespace {

/// Plays a walkthrough, and then goes back to the tick at which a step of `main` began.
void rewind_to(Trial& trial, const std::string& walkthrough, std::string_view step_name) {
  std::optional<State> found;
  trial.replay(walkthrough, {.after_tick = [&](Session& session) {
                 const Step* step =
                     session.view().level().story.find("main")->present_step(session.view());
                 if (!found && step != nullptr && step->name == step_name) found = session.state;
               }});
  trial.session().restore(found.value());
}

TEST(Doorstep, TheDirectWalkthroughLastsSixMinutesOverTwentyFiveStepsWithoutWaiting) {
  Trial trial(source_folder() / "games/doorstep");
  std::set<const Step*> steps;
  const Outcome outcome = trial.replay(
      "hospital", {.after_tick = [&](Session& session) {
        steps.insert(session.view().level().story.find("main")->present_step(session.view()));
      }});
  EXPECT_EQ(outcome.ending, "hospital");
  EXPECT_GE(seconds_in(outcome.ticks), 360);
  EXPECT_GE(steps.size(), 25);
  EXPECT_THAT(read_file(trial.game().folder / "tests/hospital.yaml"),
              testing::Not(testing::HasSubstr("wait:")));
}

TEST(Doorstep, TheFrontDoorSceneKeepsItsTimes) {
  Trial trial(source_folder() / "games/doorstep");
  rewind_to(trial, "hospital", "the front door");
  const int start = trial.state().tick;
  const auto time_s_when = [&](const std::function<bool()>& done) {
    trial.ticks_until(done);
    return seconds_in(trial.state().tick - start);
  };
  const auto& door = dynamic_cast<const Door&>(trial.thing("front_door"));
  const auto angle_deg = [&] {
    return door.doorway().facing_deg - door.volume(trial.view()).pose.facing_deg;
  };
  const auto flickers = [&] {
    const Lamp& lamp = trial.game().items.find("lantern")->light.value().lamp;
    return lamp.is_flickering(trial.view());
  };
  const float shut_deg = angle_deg();

  EXPECT_FALSE(controls_of(trial.state()).movement);
  EXPECT_TRUE(trial.holds("{exists: silhouette}"));
  EXPECT_FLOAT_EQ(time_s_when([&] { return controls_of(trial.state()).movement; }), 0.3F);
  EXPECT_LT(trial.state().player.speed_scale, 0.6);
  EXPECT_TRUE(flickers());
  EXPECT_FLOAT_EQ(time_s_when([&] { return door.is_moving(trial.view()); }), 1.1F);
  EXPECT_FLOAT_EQ(time_s_when([&] { return !flickers(); }), 0.3F + 1.2F);
  EXPECT_FLOAT_EQ(time_s_when([&] { return !door.is_moving(trial.view()); }), 1.1F + 1);
  EXPECT_FLOAT_EQ(std::abs(angle_deg() - shut_deg), 110);
  EXPECT_GT(door.doorway().to_inner(door.volume(trial.view()).centre()).z, 0)
      << "negative is into the hall";
  EXPECT_FLOAT_EQ(time_s_when([&] { return trial.holds("{awake: visitor}"); }), 2.3F);
  EXPECT_EQ(trial.state().mix.mood, Mood::chase);
  EXPECT_FLOAT_EQ(time_s_when([&] { return trial.state().player.speed_scale == 1; }), 2.8F);
}

TEST(Doorstep, ThePaddedRoomEndingKeepsItsTimesWhateverThePlayerPresses) {
  Trial trial(source_folder() / "games/doorstep");
  rewind_to(trial, "padded_room", "too late");
  Fidget fidget(1);
  const auto seconds_until = [&](const std::function<bool()>& done) {
    int ticks = 0;
    for (; !done() && ticks < ticks_in(30); ++ticks) trial.session().tick(fidget.next());
    return seconds_in(ticks);
  };
  const vec3 feet = trial.feet();
  EXPECT_FLOAT_EQ(seconds_until([&] { return !trial.state().camera.value().progress.moving(); }),
                  1.5F);
  EXPECT_NE(trial.line(), "");
  seconds_until([&] { return trial.line().empty(); });
  EXPECT_FLOAT_EQ(seconds_until([&] { return trial.state().screen.fade.moving(); }), 1.5F);
  EXPECT_FLOAT_EQ(seconds_until([&] { return trial.view().ending() != nullptr; }), 2);
  EXPECT_TRUE(trial.holds("{ending: padded_room}"));
  EXPECT_EQ(trial.feet(), feet);
}

}  // namespace
}  // namespace creak
