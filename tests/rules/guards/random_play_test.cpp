#include <gmock/gmock.h>

#include <algorithm>

#include "rules/guards/perception.hpp"
#include "rules/saves/snapshot.hpp"
#include "rules/things/light.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

/// Judges one guard by what can be seen from outside him.
class Overseer {
 public:
  Overseer(const Guard& guard, const View& view)
      : guard_(guard), last_(view.get(guard.mind_var)), anchor_(guard.pose(view).position) {}

  void judge(Session& session, float light, float last_light) {
    const View view = session.view();
    const Mind mind = view.get(guard_.mind_var);
    const vec3 feet = guard_.pose(view).position;
    if (view.state().tick % 10 == 0) {
      ASSERT_TRUE(view.world().navmesh(view.level().id).nearest(feet, {0.15F, 0.4F, 0.15F}))
          << guard_.name << " left the navmesh at " << feet.x << ", " << feet.z;
    }
    if (mind.suspicion > last_.suspicion || mind.lead != last_.lead) {
      ++lessons;
      ASSERT_TRUE(had_cause(session, mind, light, last_light))
          << guard_.name << " at tick " << view.state().tick;
    }
    // Trying to walk, and getting nowhere.
    const bool rests =
        *mind.is_waiting || *mind.alertness >= Alertness::suspicious || mind.deed != Clip::idle;
    if (*mind.alertness < Alertness::suspicious || mind.lead != last_.lead) roused_ticks_ = 0;
    ASSERT_LT(++roused_ticks_, ticks_in(120)) << guard_.name << " never calmed";
    if (rests || glm::distance(feet, anchor_) > 1) {
      anchor_ = feet;
      anchored_ticks_ = 0;
    }
    ASSERT_LT(++anchored_ticks_, ticks_in(8))
        << guard_.name << " is stuck at " << feet.x << ", " << feet.z;
    if (*mind.stop != *last_.stop) {
      const vec3 stop = guard_.route()[static_cast<std::size_t>(*last_.stop)].position;
      ++(glm::distance(stop, feet) < 1.5F ? stops_reached : stops_missed);
    }
    last_ = mind;
    last_eye_ = guard_.eye(view);
  }

  void reset(const View& view) {
    last_ = view.get(guard_.mind_var);
    anchored_ticks_ = roused_ticks_ = 0;
  }

  int lessons = 0;
  int stops_reached = 0;
  int stops_missed = 0;

 private:
  bool had_cause(Session& session, const Mind& mind, float light, float last_light) const {
    const View view = session.view();
    const Player& player = view.state().player;
    const vec3 eye = guard_.eye(view);
    const auto was_audible = [&](const Cue& cue) {
      return cue.position && glm::distance(*cue.position, eye) < cue.noise_m;
    };
    if (std::ranges::any_of(session.events.cues, was_audible) || mind.lamp != *last_.lamp) {
      return true;
    }
    const float height_m = player.crouching ? Body::crouching_m : Body::standing_m;
    const float distance_m = glm::distance(guard_.pose(view).position, player.feet);
    const vec3 toward = glm::normalize(player.feet - guard_.pose(view).position);
    const bool is_ahead = glm::dot(toward, direction_of(guard_.pose(view).facing_deg)) > 0;
    // A lantern has moved on since he looked, so the light of the tick before counts too.
    const bool is_lit = std::max(light, last_light) > 0.1F;
    const bool is_clear = std::ranges::any_of(
        std::array{vec2(0, 0.5), vec2(0.15, 0.72), vec2(0, 0.9)}, [&](vec2 part) {
          // He looked before he moved, in this tick.
          return std::ranges::any_of(std::array{eye, last_eye_}, [&](vec3 from) {
            const vec3 aside = glm::cross(glm::normalize(player.feet - from), up);
            return !view.space().cast(
                Ray::between(from, player.feet + aside * part.x + up * (part.y * height_m)),
                RayFilter::sight());
          });
        });
    // A player who is being jostled is no longer quite where he saw them.
    const bool is_jostled = std::ranges::any_of(view.level().guards, [&](const Guard* other) {
      return glm::distance(other->pose(view).position, player.feet) < 2 * Body::radius_m + 0.01F;
    });
    return (is_clear || is_jostled) &&
           (distance_m < 0.85F || (distance_m < 18.1F && is_ahead && is_lit));
  }

  const Guard& guard_;
  Mind last_;
  vec3 last_eye_{};
  vec3 anchor_;
  int anchored_ticks_ = 0;
  int roused_ticks_ = 0;
};

TEST(RandomPlay, InAnHourNoGuardSticksStraysOrLearnsWhatHeCouldNotSense) {
  Trial trial(
      guarded_rooms(4, 8, 5, "  pebble: {start: 99, throw: {}}\nplayer: {view: third_person}"));
  std::vector<Overseer> overseers;
  for (const Guard* guard : trial.view().level().guards) {
    overseers.emplace_back(*guard, trial.view());
  }
  Fidget fidget(11);
  for (int tick = 0; tick < ticks_in(3600) && !HasFatalFailure(); ++tick) {
    const int attempts = trial.state().attempts;
    const float last_light = Quarry(trial.view()).light();
    Input input = fidget.next();
    input.buttons.hurl = tick % 4000 == 0;
    trial.session().tick(input);
    const float light = Quarry(trial.view()).light();
    for (Overseer& overseer : overseers) {
      trial.state().attempts == attempts ? overseer.judge(trial.session(), light, last_light)
                                         : overseer.reset(trial.view());
    }
  }
  EXPECT_GT(trial.state().attempts, 5);
  for (const Overseer& overseer : overseers) {
    EXPECT_GT(overseer.lessons, 0);
    EXPECT_GT(overseer.stops_reached, 20);
    EXPECT_LE(overseer.stops_missed, overseer.stops_reached / 50);
  }
}

TEST(RandomPlay, WhereAnUnsensedPlayerIsMakesNoDifferenceToASearch) {
  const auto search = [](vec3 hidden_at) {
    Trial trial(
        one_level(open_floor("  lamp: {type: light, at: [0, 0], brightness: 9, range: 3}\n"
                             "  a: {type: guard, at: [0, -6], facing: south}\n  b: {type: guard, "
                             "at: [6, -6]}\n  c: {type: guard, at: [-6, -6]}")));
    trial.play("[until: spotted]");
    trial.state().player.feet = hidden_at;
    std::vector<vec3> trail;
    for (int second = 0; second < 40; ++second, trial.pass(1)) {
      for (const Guard* guard : trial.view().level().guards) {
        trail.push_back(guard->pose(trial.view()).position);
      }
    }
    return trail;
  };
  const auto trail = search({15, 0, 8});
  EXPECT_EQ(trail, search({-12, 0, 3}));
  EXPECT_GT(glm::distance(trail[1], trail[31]), 1);
}

TEST(RandomPlay, GuardsKeepOutOfEachOthersWay) {
  Trial trial(
      one_level(open_floor("  a: {type: guard, route: [[-8, -9], [8, -9]]}\n  b: {type: guard, "
                           "route: [[8, -9], [-8, -9]]}")));
  const auto& guards = trial.view().level().guards;
  float nearest_m = infinity;
  for (int tick = 0; tick < ticks_in(120); ++tick, trial.session().tick()) {
    nearest_m = std::min(nearest_m, glm::distance(guards[0]->pose(trial.view()).position,
                                                  guards[1]->pose(trial.view()).position));
  }
  EXPECT_THAT(nearest_m, testing::AllOf(testing::Gt(0.5), testing::Lt(1.5)));
}

}  // namespace
}  // namespace creak
