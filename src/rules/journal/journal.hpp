#pragma once

#include "rules/play.hpp"

namespace creak {

/// A row of the journal, and what is shown beside it.
struct JournalEntry {
  std::string title;
  std::string text;
  bool is_done = false;
  bool handwritten = true;
};

enum class JournalSection { objectives, clues, documents, inventory };
inline constexpr std::size_t journal_sections = 4;

std::vector<JournalEntry> entries_of(const View& view, JournalSection section);

/// Opens and shuts the journal, and turns its pages. True if that took the tick's buttons.
bool work_journal(const Play& play, const Buttons& pressed);

void learn(const Play& play, const Clue& clue);

}  // namespace creak
