#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "rules/story/speech.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

Files story(std::string_view sequences) {
  return one_level(two_rooms("", fmt::format("story:\n{}", sequences)));
}

TEST(Sequence, OnlyThePresentStepListens) {
  Trial trial(story("  s: [{when: {after: 5}, do: [set: a]}, {when: {enter: far}, do: [set: b]}]"));
  EXPECT_EQ(trial.attempt("[go: far, until: {flag: a}, wait: 1, expect: {not: {flag: b}}, go: "
                          "near, go: far, expect: {flag: b}]"),
            "");
}

TEST(Sequence, AConditionThatCameEarlyStillCounts) {
  Trial trial(story("  s: [when: {after: 5}, {when: {visited: far}, do: [set: b]}]"));
  EXPECT_EQ(trial.attempt("[go: far, go: near, until: {flag: b}]"), "");
  EXPECT_EQ(trial.state().tick, ticks_in(5));
}

TEST(Sequence, ActionsWaitForOneAnotherUnlessTogether) {
  Trial trial(
      story("  s: [{delay: 0.5, do: [wait: 1, set: a, together: [wait: 2, [wait: 1, set: b]], set: "
            "c]}]"));
  EXPECT_EQ(trial.ticks_until("{flag: a}"), 90);
  EXPECT_EQ(trial.ticks_until("{flag: b}"), 60);
  EXPECT_EQ(trial.ticks_until("{flag: c}"), 60);
}

TEST(Sequence, BranchesCountsAndRepeats) {
  Trial trial(story(R"(
  s:
    - name: again
      when: {after: 1}
      do: [add: n, {if: {count: {counter: n, at_least: 3}}, then: [set: a], else: [goto: again]}, set: b]
)"));
  EXPECT_EQ(trial.ticks_until("{any: [flag: a, flag: b]}"), 180);
}

TEST(Sequence, ALoopThatTakesNoTimeRunsOnceATickAndCountersStayInBounds) {
  Trial trial(story("  s: [{name: x, do: [add: n, goto: x]}]"));
  trial.pass(0.5F);
  EXPECT_TRUE(trial.holds("{count: {counter: n, is: 31}}"));
  trial.pass(3);
  EXPECT_TRUE(trial.holds("{count: {counter: n, is: 99}}"));
}

TEST(Sequence, ARollDependsOnTheSeedAloneAndCoversItsRange) {
  Trial trial(story("  s: [do: [roll: {counter: n, from: 1, to: 3}]]"));
  const auto roll = [&](std::uint64_t seed) {
    trial.session().restart(seed);
    return trial.view().get(trial.game().counters.find("n")->var);
  };
  std::set<int> results;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    EXPECT_EQ(roll(seed), roll(seed));
    results.insert(roll(seed));
  }
  EXPECT_THAT(results, testing::ElementsAre(1, 2, 3));
}

TEST(Sequence, TheFirstEndInFileOrderWins) {
  Trial trial(
      story("  one: [{when: {open: door}, do: [end: won]}]\n  two: [{when: {opened: door}, do: "
            "[end: lost, set: a]}]"));
  EXPECT_EQ(trial.attempt("[use: door, wait: 1, expect: {all: [ending: won, not: {flag: a}]}]"),
            "");
}

TEST(Sequence, APlayerWhoActsDuringAStepsLastLinesIsHeard) {
  Trial trial(story("  s: [do: [say: One., say: Two.], {when: {use: door}, do: [set: a]}]"));
  trial.press(&Buttons::use);
  EXPECT_TRUE(trial.holds("{flag: a}"));
  trial.ticks_until([&] { return trial.line() == "Two."; });
}

TEST(Speech, FadesInTypesWholeCharactersHoldsAndFadesOut) {
  Trial trial(story("  s: [do: [say: Añé日本😀, set: a]]"));
  std::set<std::string> typed;
  std::vector<float> opacities;
  trial.ticks_until([&] {
    const auto caption = caption_of(trial.view());
    if (caption) typed.emplace(caption->typed);
    if (caption) opacities.push_back(caption->opacity);
    return !caption;
  });
  EXPECT_THAT(typed, testing::ElementsAre("", "A", "Añ", "Añé", "Añé日", "Añé日本", "Añé日本😀"));
  EXPECT_EQ(opacities.front(), 0);
  EXPECT_GT(std::ranges::count(opacities, 1.0F), ticks_in(1));
  EXPECT_LT(opacities.back(), 0.1);
  EXPECT_TRUE(trial.holds("{flag: a}"));
}

TEST(Speech, UseCompletesTheLineAtOnce) {
  Trial trial(one_level(open_floor("story: {s: [do: [say: A line that takes a while to type.]]}")));
  trial.press(&Buttons::use);
  EXPECT_EQ(caption_of(trial.view()).value().typed, trial.line());
}

TEST(Speech, ADoorsFeedbackShowsAtOnceAndLosesNoQueuedLine) {
  Trial trial(
      one_level(two_rooms("key: key", "story: {s: [do: [together: [say: One., say: Two.]]]}")));
  std::vector<std::string> lines{trial.line()};
  trial.press(&Buttons::use);
  trial.ticks_until([&] {
    if (trial.line() != lines.back()) lines.push_back(trial.line());
    return lines.back().empty();
  });
  EXPECT_THAT(lines, testing::ElementsAre("One.", "It's locked.", "One.", "Two.", ""));
}

}  // namespace
}  // namespace creak
