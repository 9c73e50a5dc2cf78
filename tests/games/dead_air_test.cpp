#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "rules/things/room.hpp"
#include "support/trial.hpp"

namespace creak {
namespace {

const Hallway& hallway_of(const Game& game) {
  return std::ranges::find_if(game.levels,
                              [](const Level& level) { return level.hallway.has_value(); })
      ->hallway.value();
}

TEST(DeadAir, IsFinishedOnFiftySeedsThatBetweenThemVisitEverySegment) {
  Trial trial(source_folder() / "games/dead-air");
  std::set<const Level*> visited;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    trial.session().restart(seed);
    const Outcome outcome = trial.replay("finish", {.after_tick = [&](Session& session) {
                                           visited.insert(&session.view().level());
                                         }});
    EXPECT_EQ(outcome.error.value_or(Problem{}).message, "") << "seed " << seed;
    EXPECT_TRUE(outcome.ending) << "seed " << seed;
  }
  EXPECT_EQ(std::ranges::count_if(visited,
                                  [](const Level* level) { return level->ends.entry != nullptr; }),
            22);
}

TEST(DeadAir, NoTwoSegmentsShareAFloorPlanAndEachOfTheStoryHasAScene) {
  Trial trial(source_folder() / "games/dead-air");
  const Hallway& hallway = hallway_of(trial.game());
  std::vector<const Level*> segments = hallway.regular;
  for (const Hallway::Chapter& chapter : hallway.story) {
    segments.push_back(chapter.level);
    EXPECT_GT(chapter.level->story.size(), 0) << chapter.level->name;
  }
  std::set<std::multiset<std::pair<float, float>>> plans;
  for (const Level* level : segments) {
    std::multiset<std::pair<float, float>> sizes;
    for (const Region* region : level->regions) {
      const vec3 size = region->bounds().size();
      if (region->type == Room::kind_name) {
        sizes.emplace(std::min(size.x, size.z), std::max(size.x, size.z));
      }
    }
    plans.insert(sizes);
  }
  EXPECT_EQ(plans.size(), 22);
  EXPECT_GE(hallway.story.size(), 8);
  EXPECT_TRUE(hallway.story.back().directly);
}

}  // namespace
}  // namespace creak
