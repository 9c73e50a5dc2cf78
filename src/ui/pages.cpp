#include "ui/pages.hpp"

#include <algorithm>

#include "rules/journal/journal.hpp"
#include "ui/palette.hpp"

namespace creak {
namespace {

constexpr vec3 paper(0.78F, 0.72F, 0.59F);
constexpr vec3 ink(0.13F, 0.1F, 0.1F);
constexpr vec3 rubric(0.45F, 0.1F, 0.07F);
constexpr vec3 leather(0.17F, 0.09F, 0.06F);
constexpr vec2 leaf_size(450, 560);
constexpr float leaf_margin = 42;
constexpr float leaf_width = leaf_size.x - 2 * leaf_margin;

void paint_sheet(Painter& painter, vec2 from, vec2 to) {
  painter.rectangle(from, to, {paper * vec3(0.8F, 0.74F, 0.64F), 1});
  painter.haze(from + 60.0F, to - 60.0F, 66, {paper, 1});
}

Typeface hand_of(bool handwritten) { return handwritten ? Typeface::italic : Typeface::roman; }

void paint_sections(Painter& painter, const Texts& texts, int chosen, vec2 leaf) {
  const std::array names{&texts.objectives, &texts.clues, &texts.documents, &texts.inventory};
  const auto set = [&](const std::string* name) -> const TextBlock& {
    return painter.set(*name, Typeface::roman, 20, leaf_width / 3);
  };
  float gap = leaf_width;
  for (const std::string* name : names) gap -= set(name).size.x;
  vec2 pen = leaf + vec2(leaf_margin, 30);
  painter.rectangle(pen + vec2(0, 32), pen + vec2(leaf_width, 33), {ink, 0.3F});
  for (int i = 0; i < std::ssize(names); ++i) {
    const TextBlock& name = set(names[static_cast<std::size_t>(i)]);
    painter.text(name, pen + vec2(name.size.x / 2, 0),
                 i == chosen ? vec4(rubric, 1) : vec4(ink, 0.6F));
    if (i == chosen) painter.rectangle(pen + vec2(0, 30), pen + vec2(name.size.x, 33), {rubric, 1});
    pen.x += name.size.x + gap / (journal_sections - 1);
  }
}

/// The list scrolls so that the chosen row is on the leaf.
void paint_rows(Painter& painter, const std::vector<JournalEntry>& entries, std::size_t chosen,
                vec2 leaf) {
  constexpr float top = 84;
  constexpr float bottom = leaf_size.y - 90;
  constexpr float spacing = 8;
  const auto set = [&](std::size_t row) -> const TextBlock& {
    return painter.set(entries[row].title, Typeface::roman, 22, leaf_width - 26, Align::left);
  };
  std::size_t first = chosen;
  for (float height = set(chosen).size.y; first > 0; --first) {
    height += set(first - 1).size.y + spacing;
    if (height > bottom - top - 40) break;
  }
  vec2 pen = leaf + vec2(leaf_margin, top);
  for (std::size_t row = first; row < entries.size(); ++row) {
    const TextBlock& title = set(row);
    if (row > chosen && pen.y + title.size.y > leaf.y + bottom) {
      return painter.text(painter.set("…", Typeface::roman, 22, 80), pen + vec2(36, -12),
                          {ink, 0.7F});
    }
    if (row == chosen) {
      painter.rectangle(pen - vec2(8, 2), pen + vec2(leaf_width + 8, title.size.y + 2),
                        {rubric, 0.13F});
    }
    const char* sign = entries[row].is_done ? "✓" : (row == chosen ? "◆" : "◇");
    painter.text(painter.set(sign, Typeface::fallback, 14, 40), pen + vec2(7, 5), {rubric, 0.9F});
    painter.text(title, pen + vec2(13 + leaf_width / 2, 0), {ink, entries[row].is_done ? 0.5F : 1});
    pen.y += title.size.y + spacing;
  }
}

void paint_entry(Painter& painter, const JournalEntry& entry, vec2 leaf) {
  const TextBlock& title = painter.set(entry.title, Typeface::roman, 27, leaf_width);
  const vec2 top = leaf + vec2(leaf_size.x / 2, 38);
  const vec2 rule = top + vec2(0, title.size.y + 10);
  float size = 23;
  const auto body = [&]() -> const TextBlock& {
    return painter.set(entry.text, hand_of(entry.handwritten), size, leaf_width, Align::left);
  };
  while (rule.y + body().size.y > leaf.y + leaf_size.y - 50 && size > 8) size -= 1;
  painter.text(title, top, {ink, 1});
  painter.rectangle(rule - vec2(40, 0), rule + vec2(40, 1), {rubric, 0.7F});
  painter.text(body(), rule + vec2(0, 18), {ink, 1});
}

void paint_skill(Painter& painter, const std::string& name, const Skill& skill, int xp,
                 vec2 corner) {
  constexpr float width = leaf_width / 2 - 14;
  painter.text(painter.set(fmt::format("{}  {} / {}", name, xp, skill.cap), Typeface::italic, 18,
                           width, Align::left),
               corner + vec2(width / 2, 0), {ink, 0.85F});
  painter.rectangle(corner + vec2(0, 27), corner + vec2(width, 30), {ink, 0.2F});
  painter.rectangle(corner + vec2(0, 27), corner + vec2(width * skill.level(xp), 30), {rubric, 1});
}

}  // namespace

/// The type shrinks, and then the sheet widens, until all of the text is on it.
void paint_page(Painter& painter, const Page& page) {
  constexpr float margin = 48;
  constexpr float tallest = 590;
  constexpr float widest = 800;
  const TextBlock& title = painter.set(page.title, Typeface::roman, 30, 440);
  const float heading = page.title.empty() ? 0 : title.size.y + 18;
  float size = 26;
  float width = 440;
  const auto body = [&]() -> const TextBlock& {
    return painter.set(page.text, hand_of(page.handwritten), size, width, Align::left);
  };
  while (heading + body().size.y + 2 * margin > tallest && size > 8) {
    size -= 1;
    if (size < 22) width = std::min(width + 60, widest);
  }

  const vec2 sheet(width + 2 * margin, std::max(heading + body().size.y + 2 * margin, 260.0F));
  const vec2 middle = painter.size() / 2.0F - vec2(0, 36);
  const vec2 from = middle - sheet / 2.0F;
  const vec2 to = middle + sheet / 2.0F;
  painter.rectangle({}, painter.size(), {black, 0.55F});
  painter.haze(from + 8.0F, to, 30, {black, 0.7F});
  paint_sheet(painter, from, to);
  painter.text(title, {middle.x, from.y + margin}, {ink, 1});
  painter.text(body(), {middle.x, middle.y + (heading - body().size.y) / 2}, {ink, 1});
}

void paint_journal(Painter& painter, const View& view) {
  const Game& game = view.game();
  const State& state = view.state();
  const vec2 right = painter.size() / 2.0F - vec2(0, leaf_size.y / 2 + 22);
  const vec2 left = right - vec2(leaf_size.x, 0);
  painter.rectangle({}, painter.size(), {black, 0.5F});
  painter.haze(left, right + leaf_size, 60, {black, 0.8F});
  painter.rectangle(left - vec2(18, 12), right + leaf_size + vec2(18, 12), {leather, 1});
  for (const float edge : {9.0F, 6.0F, 3.0F}) {
    painter.rectangle(left + vec2(-edge, edge / 3), right + leaf_size + vec2(edge, -edge / 3),
                      {paper * (0.72F - edge / 30), 1});
  }
  for (const vec2 leaf : {left, right}) paint_sheet(painter, leaf, leaf + leaf_size);
  for (const float half : {22.0F, 16.0F, 11.0F, 7.0F, 4.0F, 2.0F, 1.0F}) {
    painter.rectangle(right - vec2(half, 0), right + vec2(half, leaf_size.y), {leather, 0.11F});
  }

  paint_sections(painter, game.texts, state.journal.section, left);
  const auto entries = entries_of(view, static_cast<JournalSection>(state.journal.section));
  if (entries.empty()) {
    paint_entry(painter, {game.texts.nothing_yet}, right);
  } else {
    const auto row = static_cast<std::size_t>(stepped(state.journal.row, 0, entries.size()));
    paint_rows(painter, entries, row, left);
    paint_entry(painter, entries[row], right);
  }
  if (!game.has_skills) return;
  const vec2 corner = left + vec2(leaf_margin, leaf_size.y - 66);
  paint_skill(painter, game.texts.finesse, game.finesse, state.xp.finesse, corner);
  paint_skill(painter, game.texts.acuity, game.acuity, state.xp.acuity,
              corner + vec2(leaf_width / 2 + 14, 0));
}

}  // namespace creak
