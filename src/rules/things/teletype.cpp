#include "rules/things/teletype.hpp"

#include <algorithm>

namespace creak {
namespace {

constexpr float easing_s = 2;

/// Adds the first `letters` of some text as rows, broken at spaces as the whole of it will be.
void add_rows(std::string_view text, std::size_t letters, std::vector<std::string>& rows) {
  do {
    std::string_view row = first_characters(text, Monitor::columns);
    const std::size_t space = text.rfind(' ', row.size());
    if (row.size() < text.size() && space != std::string_view::npos && space > 0) {
      row = text.substr(0, space);
    }
    row = row.substr(0, row.find('\n'));
    rows.emplace_back(first_characters(row, letters));
    const bool has_gap =
        row.size() < text.size() && (text[row.size()] == ' ' || text[row.size()] == '\n');
    text.remove_prefix(row.size() + (has_gap ? 1 : 0));
    letters -= std::min(letters, count_characters(row) + 1);
  } while (!text.empty() && letters > 0);
}

}  // namespace

void Teletype::Entry::declare(Fields& fields) {
  fields.add("text", text, "The line. \"\" leaves a blank one.").required();
  fields.add("pause", pause_s, "The time after it.").seconds();
  fields.add("speed", letters_per_s, "How fast it is typed.").unit("1/s").range(0.5, 1000);
  fields.add("if", only_if, "It is typed only if this holds.");
  fields.add("distortion", distortion, "From here on, how badly the glyphs glitch.").range(0, 1);
  fields.add("reflection", reflection, "From here on, how plain the reflection is.").range(0, 1);
}

void Teletype::declare(Fields& fields) {
  fields.add("text", entries_, "Its [lines](#terminal-line).").required();
  fields.add("last_line", last_line_, "Repeats until the screen is full.");
  fields.add("fill", fill_s_, "How long that takes.").unit("s").range(0.1, 60);
}

Teletype::Moment Teletype::at(const View& view, float time_s) const {
  Moment moment;
  for (const Entry& entry : entries_) {
    if (time_s < 0) break;
    if (!entry.only_if.holds(view)) continue;
    const auto length = static_cast<float>(count_characters(entry.text));
    const auto typed = static_cast<std::size_t>(std::min(time_s * entry.letters_per_s, length));
    add_rows(entry.text, typed, moment.rows);
    moment.letters += typed;
    moment.distortion = approach(moment.distortion, entry.distortion.value_or(moment.distortion),
                                 time_s / easing_s);
    moment.reflection = approach(moment.reflection, entry.reflection.value_or(moment.reflection),
                                 time_s / easing_s / 2);
    time_s -= length / entry.letters_per_s + entry.pause_s;
  }
  if (time_s >= 0) fill(moment, time_s);
  if (moment.rows.size() > Monitor::rows) {
    moment.rows.erase(moment.rows.begin(), moment.rows.end() - Monitor::rows);
  }
  return moment;
}

/// The last line runs on from row to row, ever faster.
void Teletype::fill(Moment& moment, float time_s) const {
  const float length_s = last_line_.empty() ? 0 : fill_s_;
  moment.is_over = time_s >= length_s;
  moment.over_for_s = time_s - length_s;
  if (last_line_.empty()) return;

  const float share = std::min(time_s / fill_s_, 1.0F);
  const auto letters = static_cast<std::size_t>(share * share * Monitor::columns * Monitor::rows);
  std::string stream;
  while (count_characters(stream) < letters) stream += last_line_ + " ";
  for (std::string_view left = first_characters(stream, letters); !left.empty();) {
    left.remove_prefix(moment.rows.emplace_back(first_characters(left, Monitor::columns)).size());
  }
  moment.letters += letters;
}

}  // namespace creak
