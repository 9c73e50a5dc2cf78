#include "rules/journal/journal.hpp"

#include <gmock/gmock.h>

#include "support/scenes.hpp"

namespace creak {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> titles_in(Trial& trial, JournalSection section) {
  std::vector<std::string> titles;
  for (const JournalEntry& entry : entries_of(trial.view(), section)) {
    titles.push_back(entry.title + (entry.is_done ? " done" : ""));
  }
  return titles;
}

TEST(Journal, ListsWhatWasReadObservedLearnedAndCarried) {
  Trial trial(one_level(
      open_floor(
          "  letter: {type: note, at: [0, -1], title: A letter, text: Dear sir, reveals: name}\n"
          "  cipher: {type: note, at: [1, -1], text: XQZ, needs: {has: key}}\n"
          "  crack: {type: detail, at: [3, 1.5, -3], title: A crack, text: It is new., xp: 5}\n"
          "story: {s: [{do: [assign: find, assign: leave]}, {when: {knows: name}, do: [complete: "
          "find]}]}"),
      "  coin: {start: 3, name: Coin}\nclues: {name: {title: His name}}\n"
      "objectives: {find: {title: Find him}, leave: {title: Leave}, secret: {title: Hidden}}"));
  trial.play("[go: [0, -1], wait: 1]");
  EXPECT_THAT(titles_in(trial, JournalSection::documents), IsEmpty());
  trial.play("[use: letter, use: letter, use: cipher, use: crack]");
  EXPECT_THAT(titles_in(trial, JournalSection::documents), ElementsAre("A crack", "A letter"));
  EXPECT_THAT(titles_in(trial, JournalSection::clues), ElementsAre("His name"));
  EXPECT_THAT(titles_in(trial, JournalSection::objectives), ElementsAre("Leave", "Find him done"));
  EXPECT_THAT(titles_in(trial, JournalSection::inventory), ElementsAre("Coin × 3"));
  EXPECT_EQ(trial.state().xp.acuity, 15);

  trial.play(
      "[wait: 1, hold: {journal: true}, hold: {right: true}, hold: {right: true}, hold: {down: "
      "true}]");
  EXPECT_EQ(trial.state().journal.section, static_cast<int>(JournalSection::documents));
  EXPECT_EQ(trial.state().journal.row, 1);
  const vec3 feet = trial.feet();
  trial.pass(1, {.move = {0, 1}});
  EXPECT_EQ(trial.feet(), feet);
  trial.press(&Buttons::journal);
  EXPECT_FALSE(trial.state().journal.is_open);
}

TEST(Journal, AcuityWidensTheRangeAtWhichADetailIsNoticed) {
  for (const int xp : {0, 200}) {
    Trial trial(one_level(open_floor("  crack: {type: detail, at: [0, 1.5, -5], text: New.}"),
                          fmt::format("acuity: {{start: {}}}", xp)));
    trial.pass(0.5F);
    EXPECT_EQ(trial.scene().stages.front().glints.size(), xp / 200);
    trial.press(&Buttons::use);
    EXPECT_EQ(trial.holds("{used: crack}"), xp > 0);
  }
}

TEST(Journal, CheckCountsAnAreasClues) {
  const auto area = [](int least) {
    return one_level(
        open_floor(fmt::format("  area: {{type: zone, from: [-3, -3], to: [3, 3], clues: {}}}\n"
                               "  one: {{type: note, at: [1, 1], text: A, reveals: [x, y]}}\n"
                               "  far: {{type: note, at: [9, 1], text: B, reveals: z}}",
                               least)));
  };
  EXPECT_THAT(problems_in(area(2)), IsEmpty());
  EXPECT_THAT(problems_in(area(3)), ElementsAre(HasSubstr("should hold 3 clues")));
}

constexpr std::string_view gossip = R"(  nun:
    type: npc
    at: [0, -2]
    talk:
      again: {if: {flag: a}, lines: [Go away.]}
      hello:
        lines: [Yes?]
        choices:
          - {text: Who are you?, once: true, goto: name}
          - {text: Take this., if: {has: key}, do: [take: key, set: a]}
          - {text: About the bishop., if: {knows: bishop}, do: [give: key], goto: hello}
          - Goodbye.
      name: {lines: [Nobody., Ask about the bishop.], do: [learn: bishop], goto: hello}
)";

TEST(Conversation, BranchesOnCluesItemsAndFlags) {
  Trial trial(one_level(open_floor(gossip)));
  const auto offered = [&] { return trial.scene().stages.front().answers.value().texts; };
  trial.play("[use: nun]");
  EXPECT_THAT(offered(), ElementsAre("Who are you?", "Goodbye."));
  EXPECT_THAT(trial.attempt("[choose: Take]"),
              HasSubstr("the choices are `Who are you?`, `Goodbye.`"));
  trial.play("[choose: who, save: s, load: s]");
  EXPECT_THAT(offered(), ElementsAre("About the bishop.", "Goodbye."));
  trial.play(
      "[choose: 1, choose: Take, expect: {all: [flag: a, not: {has: key}]}, use: nun, go: [5, 5]]");
}

TEST(Conversation, AnUnknownTopicIsNamed) {
  EXPECT_THAT(problems_in(one_level(
                  open_floor("  nun: {type: npc, at: [0, -2], talk: {hello: {goto: helo}}}"))),
              ElementsAre(HasSubstr("Unknown topic `helo`")));
}

}  // namespace
}  // namespace creak
