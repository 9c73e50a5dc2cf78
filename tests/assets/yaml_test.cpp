#include "assets/yaml.hpp"

#include <gmock/gmock.h>

namespace creak {
namespace {

using testing::HasSubstr;

std::string summary_of(std::string_view text) {
  Problems problems;
  const auto root = parse_yaml(text, "f", problems);
  return problems.empty() ? root.value().summary() : problems.list().begin()->text();
}

TEST(Yaml, TextStaysAsItWasTyped) {
  EXPECT_EQ(summary_of("{code: 0451, text: No}"), "{code: 0451, text: No}");
}

TEST(Yaml, ReadsFilesAsWindowsSavesThem) {
  const std::string clean = summary_of("a: José\nb: [1, 2]\n");
  EXPECT_EQ(summary_of("\xEF\xBB\xBF"
                       "a: José\r\n\r\nb: [1, 2]\r\n"),
            clean);
  EXPECT_EQ(summary_of(std::string_view("\xFF\xFE"
                                        "a\0:\0 \0\xE9\0",
                                        10)),
            "{a: é}");
}

TEST(Yaml, ColumnsCountCharactersFromOne) {
  Problems problems;
  const Node root = parse_yaml("\né: {b: c}", "f", problems).value();
  EXPECT_EQ(root.children[0].source_of("b").line, 2);
  EXPECT_EQ(root.children[0].source_of("b").column, 8);
}

TEST(Yaml, NamesTheCauseOfBadSyntax) {
  EXPECT_THAT(summary_of("a: 1\nA: 2"), HasSubstr("f:2:1: Duplicate key `A`"));
  EXPECT_THAT(summary_of("a:\n\tb: 1"), HasSubstr("not tabs"));
  EXPECT_THAT(summary_of("a: \"open\nb: 1"), HasSubstr("starts on line 1"));
  EXPECT_THAT(summary_of("a: 1\nb: Jos\xE9 x"), HasSubstr("f:2:"));
  EXPECT_THAT(summary_of("b: Jos\xE9 x"), HasSubstr("UTF-8"));
  EXPECT_THAT(summary_of("a:\u00a0x\nb: 2"), HasSubstr("no-break spaces"));
  EXPECT_THAT(summary_of("a: 1\n---\nb: 2"), HasSubstr("one document"));
}

TEST(Yaml, RefusesWhatWouldExhaustMemoryOrTheStack) {
  EXPECT_THAT(summary_of(std::string(500, '[')), HasSubstr("nested more than"));
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (char i = '1'; i <= '9'; ++i) {
    bomb += std::string("a") + i + ": &a" + i + " [";
    for (int copy = 0; copy < 10; ++copy) {
      bomb += std::string("*a") + static_cast<char>(i - 1) + ", ";
    }
    bomb += "]\n";
  }
  EXPECT_THAT(summary_of(bomb), HasSubstr("over the limit"));
}

}  // namespace
}  // namespace creak
