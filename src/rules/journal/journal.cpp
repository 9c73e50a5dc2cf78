#include "rules/journal/journal.hpp"

#include <algorithm>
#include <utility>

#include "rules/journal/notices.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/player/controls.hpp"
#include "rules/story/is_set.hpp"
#include "rules/things/document.hpp"
#include "rules/vocabulary.hpp"

namespace creak {
namespace {

class Learn : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("clues", clues_, "One or more. Naming one here declares it.").required();
  }

  void start(const Play& play, Task& /*task*/) const override {
    for (const Clue* clue : clues_) learn(play, *clue);
  }

  void access(Access& access) const override {
    for (const Clue* clue : clues_) access.writes.insert(clue->known);
  }

 private:
  std::vector<const Clue*> clues_;
};

class MarkObjective : public Action {
 public:
  explicit MarkObjective(bool completes) : completes_(completes) {}

  void declare(Fields& fields) override {
    fields.add("objective", objective_, "Which one.").required();
  }

  void start(const Play& play, Task& /*task*/) const override {
    if (play.is(completes_ ? objective_->completed : objective_->assigned)) return;
    const Texts& texts = play.game().texts;
    play.set(objective_->assigned, true);
    play.set(objective_->completed, completes_);
    post_notice(play, completes_ ? texts.objective_done : texts.new_objective, objective_->title);
    play.sound({texts.chime});
  }

  void access(Access& access) const override {
    access.changes(objective_->assigned);
    access.changes(objective_->completed);
  }

 private:
  bool completes_;
  const Objective* objective_ = nullptr;
};

void list_objectives(const View& view, std::vector<JournalEntry>& entries) {
  for (const Objective& each : view.game().objectives) {
    if (view.is(each.assigned)) entries.push_back({each.title, each.text, view.is(each.completed)});
  }
  std::ranges::stable_sort(entries, {}, &JournalEntry::is_done);
}

void list_clues(const View& view, std::vector<JournalEntry>& entries) {
  for (const Clue& clue : view.game().clues) {
    if (view.is(clue.known) && !clue.title.empty()) entries.push_back({clue.title, clue.text});
  }
}

/// The newest comes first.
void list_documents(const View& view, std::vector<JournalEntry>& entries) {
  for (const Finding& finding : view.state().journal.findings) {
    const auto* thing =
        finding.level ? view.game()[finding.level].things.find(finding.thing) : nullptr;
    const auto* document = thing != nullptr ? dynamic_cast<const Document*>(thing->get()) : nullptr;
    if (document == nullptr) continue;
    const Page& page = document->page();
    entries.insert(entries.begin(), {document->heading(), page.text, false, page.handwritten});
  }
}

void list_inventory(const View& view, std::vector<JournalEntry>& entries) {
  for (const Item& item : view.game().items) {
    const int count = view.get(item.count);
    if (count == 0) continue;
    entries.push_back(
        {count > 1 ? fmt::format("{} × {}", item.name, count) : item.name, item.text});
  }
}

}  // namespace

std::vector<JournalEntry> entries_of(const View& view, JournalSection section) {
  constexpr std::array lists{list_objectives, list_clues, list_documents, list_inventory};
  std::vector<JournalEntry> entries;
  lists[static_cast<std::size_t>(section) % journal_sections](view, entries);
  return entries;
}

bool work_journal(const Play& play, const Buttons& pressed) {
  Journal& journal = play.state().journal;
  if (!journal.is_open && !pressed.journal) return false;
  const bool was_open = std::exchange(journal.is_open, false);
  const bool can_read = controls_of(play.state()).hands && !play.state().page;
  journal.is_open = can_read && !(was_open && (pressed.journal || pressed.use));
  if (journal.is_open != was_open || pressed.rightward() != 0) play.sound({play.game().texts.page});
  if (!journal.is_open) return was_open;

  const auto rows = [&] {
    return entries_of(play, static_cast<JournalSection>(journal.section)).size();
  };
  // It turns past empty sections.
  int steps = pressed.rightward();
  for (std::size_t turned = 0; turned < journal_sections && (steps != 0 || rows() == 0); ++turned) {
    journal.section = stepped(journal.section, pressed.left ? -1 : 1, journal_sections);
    journal.row = steps = 0;
  }
  journal.row = stepped(journal.row, pressed.downward(), rows());
  return true;
}

void learn(const Play& play, const Clue& clue) {
  if (play.is(clue.known)) return;
  play.set(clue.known, true);
  if (clue.title.empty()) return;
  post_notice(play, play.game().texts.new_clue, clue.title);
  play.sound({play.game().texts.quill});
}

void add_journal(Vocabulary& vocabulary) {
  vocabulary.actions.add<Learn>("learn", "Gives the player a clue, as `reveals` does.");
  vocabulary.actions.add<MarkObjective>("assign", "Puts an objective in the journal.", false);
  vocabulary.actions.add<MarkObjective>("complete", "Strikes one off.", true);
  vocabulary.conditions.add<IsSet<Clue>>("knows", "The player has read what `reveals` a clue.",
                                         "knows", &Clue::known);
  vocabulary.conditions.add<IsSet<Objective>>("assigned", "An objective is in the journal.",
                                              "assigned", &Objective::assigned);
  vocabulary.conditions.add<IsSet<Objective>>("completed", "One has been struck off.", "completed",
                                              &Objective::completed);
}

}  // namespace creak
