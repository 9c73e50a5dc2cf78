#include <gmock/gmock.h>

#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/things/prop.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Check, ReportsEveryProblemWithItsPlaceAndASuggestion) {
  Files files = one_level(R"(rooms:
  hall: {from: [0, 0], to: [4, 4], styl: parlour}
things:
  start: {type: start, at: [1, 0, 1]}
  table: {type: prop, model: tabel, at: [3, 3]}
  thing: {type: swich}
story:
  main: [{when: {use: tabl}, do: [sya: Hello, give: kye]}]
)");
  EXPECT_THAT(
      problems_in(files),
      ElementsAre("levels/here.yaml:2:36: Unknown field `styl`. Did you mean `style`?",
                  "levels/here.yaml:5:30: Unknown model `tabel`. Did you mean `table`?",
                  "levels/here.yaml:6:17: Unknown type `swich`. Did you mean `switch`?",
                  "levels/here.yaml:8:23: Unknown usable thing `tabl`. Did you mean `table`?",
                  "levels/here.yaml:8:35: Unknown action `sya`. Did you mean `say`?",
                  "levels/here.yaml:8:53: Unknown item `kye`. Did you mean `key`?"));
}

struct Mistake {
  std::string_view lines;
  std::string_view message;
};

TEST(Check, NamesTheCauseOfEachKindOfMistake) {
  const std::vector<Mistake> mistakes{
      {"  x: {type: note, at: [1, 1], text: Well, well}", "put that text in quotes"},
      {"  x: {type: mark, at: [1, .nan]}", "Expected a number"},
      {"  x: {type: light, at: [1, 1], range: -1}", "out of range"},
      {"  x: {type: mark, at: [30, 1]}", "in no room"},
      {"  x: {type: pickup, at: [1, 1]}", "`item` is missing"},
      {"  near: {type: mark, at: [1, 1]}", "A room is also named"},
      {"  x: {type: arch, between: [near, far]}", "overlaps `door`"},
      {"  x: {type: arch, between: [near, far], at: [3.9, 0]}", "Try [3.3, 0]"},
      {"  x: {type: stairs, from: [2, 0, 6], to: [2, 2.5, 5]}", "Too steep"},
      {"  x: {type: stairs, from: [2, 0, 6], to: [2, 1.2, 3]}", "no floor to step onto"},
      {"  x: {type: prop, model: table, at: [0, 2]}", "cannot stand here"},
      {"  x: {type: prop, model: table, atop: x}", "each take their place"},
      {"  x: {like: nothing}", "Unknown template"},
      {"story: {s: [do: [open: near]]}", "needs a door or container"},
      {"story: {s: [do: [goto: there]]}", "Unknown step"},
      {"story: {s: [when: {not: {enter: far}}]}", "is an event"},
      {"story: {s: [when: {knows: secret}]}", "Unknown clue"},
      {"story: {s: [do: [{set: a, clear: b}]]}", "cannot stand beside"},
      {"flags: {a: true}", "game.yaml also has"},
      {"hallway: {regular: [here]}", "needs a thing `entry"},
  };
  for (const auto& [lines, message] : mistakes) {
    EXPECT_THAT(problems_in(one_level(two_rooms("", lines))), testing::Contains(HasSubstr(message)))
        << lines;
  }
}

TEST(Check, ChecksHowRoomsMeet) {
  const auto problems = [](std::string_view other, std::string_view thing = "") {
    return problems_in(
        one_level(fmt::format("rooms:\n  a: {{from: [0, 0], to: [4, 4], height: 4}}\n  b: {{{}}}\n"
                              "things:\n  start: {{type: start, at: [1, 0, 1]}}\n  {}",
                              other, thing)));
  };
  constexpr std::string_view door = "d: {type: door, between: [a, b]}";
  EXPECT_THAT(problems("from: [3, 0], to: [8, 4]"), ElementsAre(HasSubstr("add `joins: a`")));
  EXPECT_THAT(problems("from: [5, 0], to: [8, 4]", door), ElementsAre(HasSubstr("share no wall")));
  EXPECT_THAT(problems("from: [4, 0], to: [8, 4], elevation: 1", door),
              ElementsAre(HasSubstr("`drop: true`")));
  EXPECT_THAT(problems("from: [0, 0], to: [4, 4], elevation: 4.2", "m: {type: mark, at: [2, 2]}"),
              ElementsAre(HasSubstr("over two floors")));
}

TEST(Check, ChecksWalkthroughsToo) {
  Files files = one_level(two_rooms());
  files["tests/t.yaml"] = "- go: far\n- use: dor\n";
  EXPECT_THAT(problems_in(files),
              ElementsAre("tests/t.yaml:2:8: Unknown usable thing `dor`. Did you mean `door`?"));
}

TEST(Check, LetterCaseNeverMatters) {
  Trial trial(Files{{"Game.YAML", "Title: T\nStart: HOUSE"},
                    {"Levels/House.yml",
                     "ROOMS: {Salón: {From: [0, 0], To: [4, 4], Style: Parlour}}\n"
                     "things: {s: {Type: Start, at: [1, 1], facing: East}}"}});
  EXPECT_TRUE(trial.holds("{inside: salón}"));
}

TEST(Check, AThingStartsFromItsTemplates) {
  Trial trial(one_level(open_floor("  x: {like: small, at: [3, 3], facing: south}"),
                        "templates:\n  base: {type: prop, model: table, facing: east}\n  small: "
                        "{like: base, scale: 0.5}"));
  EXPECT_EQ(trial.thing("x").whereabouts().pose.facing_deg, 180);
  EXPECT_NEAR(trial.thing("x").whereabouts().local.max.y, 0.38, 0.01);
}

/// Whatever is done to one word of a real game, loading ends in a game or in problems.
TEST(Check, SurvivesAnyOneWordBeingWrong) {
  const Path cellar = source_folder() / "examples/cellar";
  const Files original{{"game.yaml", read_file(cellar / "game.yaml")},
                       {"levels/house.yaml", read_file(cellar / "levels/house.yaml")}};
  const auto replacements =
      words("", "none", "hall", "start", "key", "lodger", "[]", "{}", "-1", "0", "9999");
  Random random;
  int refused = 0;
  for (int round = 0; round < 250; ++round) {
    Files files = original;
    std::string& text = files[round % 5 == 0 ? "game.yaml" : "levels/house.yaml"];
    const std::size_t start =
        std::min(text.find_first_of(" [{", random.next() % text.size()), text.size() - 1) + 1;
    text.replace(start, text.find_first_of(" ,:]}\n", start) - start,
                 replacements.at(random.next() % replacements.size()));
    refused += problems_in(files).empty() ? 0 : 1;
  }
  EXPECT_GT(refused, 100);
}

class Bell : public Prop {
 public:
  void declare(Fields& fields) override {
    fields.add("counts", counter_, "Goes up with each ring.");
    Prop::declare(fields);
  }

 private:
  bool is_usable() const override { return true; }
  std::string_view verb(const View& /*view*/) const override { return "Ring"; }
  bool act(const Play& play) const override {
    play.set(counter_->var, play.get(counter_->var) + 1);
    return true;
  }

  const Counter* counter_ = nullptr;
};

TEST(Vocabulary, AProgramCanAddAUsableTypeOfItsOwn) {
  Vocabulary vocabulary = Vocabulary::standard();
  vocabulary.things.add<Bell>("bell", "Rings.");
  Trial trial(one_level(open_floor("  bell: {type: bell, model: barrel, at: [3, 3], counts: n}")),
              0, std::move(vocabulary));
  EXPECT_EQ(trial.attempt("[use: bell, use: bell, expect: {count: {counter: n, is: 2}}]"), "");
  EXPECT_EQ(trial.state().prompt.verb, "Ring");
}

}  // namespace
}  // namespace creak
