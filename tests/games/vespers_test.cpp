#include <gmock/gmock.h>

#include "playtest/walkthrough.hpp"
#include "support/trial.hpp"

namespace creak {
namespace {

TEST(Vespers, ABotThatIgnoresStealthIsCaughtOnEveryRoute) {
  constexpr std::uint64_t seeds = 20;
  Trial trial(source_folder() / "games/vespers");
  Problems problems;
  const Vocabulary vocabulary = Vocabulary::standard();
  std::map<std::string, std::uint64_t> catches;
  for (const Walkthrough& route : read_walkthroughs(trial.game(), vocabulary, problems)) {
    if (route.name != "nave" && route.name != "gallery" && route.name != "catacombs") continue;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      trial.session().restart(seed);
      catches[route.name] +=
          run_walkthrough(route, trial.session(), {}, {seed, true}).was_caught ? 1U : 0U;
    }
  }
  const auto mostly = testing::Pair(testing::_, testing::Ge(seeds * 9 / 10));
  EXPECT_THAT(catches, testing::ElementsAre(mostly, mostly, mostly));
}

}  // namespace
}  // namespace creak
