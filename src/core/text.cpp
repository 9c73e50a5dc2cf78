#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace creak {
namespace {

char fold(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; }

/// Insertions, deletions, replacements and swaps of neighbours, each counting one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, replaced});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
    std::swap(older, last);
    std::swap(last, row);
  }
  return last[b.size()];
}

}  // namespace

std::string folded(std::string_view name) {
  std::string result(name);
  std::ranges::transform(result, result.begin(), fold);
  return result;
}

bool same_name(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return fold(x) == fold(y); });
}

std::string suggestion(std::string_view typed, std::span<const std::string> names) {
  constexpr std::size_t longest_compared = 64;
  constexpr std::size_t most_listed = 12;
  if (names.empty()) return "None is declared.";

  const std::string word = folded(typed.substr(0, longest_compared));
  const std::string* nearest = nullptr;
  std::size_t least = word.size() / 3 + 2;
  for (const std::string& name : names) {
    const std::string other = folded(name.substr(0, longest_compared));
    const bool part = word.size() > 2 && other.find(word) != std::string::npos;
    const std::size_t distance = std::min(edit_distance(word, other), part ? 2 : longest_compared);
    if (distance < least) {
      least = distance;
      nearest = &name;
    }
  }
  if (nearest != nullptr) return fmt::format("Did you mean `{}`?", *nearest);
  const auto listed = names.first(std::min(names.size(), most_listed));
  return fmt::format("Choose from: {}{}", fmt::join(listed, ", "),
                     listed.size() < names.size() ? ", ..." : ".");
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  for (std::size_t end = 0; end < text.size(); ++end) {
    if (starts_character(text[end]) && count-- == 0) return text.substr(0, end);
  }
  return text;
}

}  // namespace creak
