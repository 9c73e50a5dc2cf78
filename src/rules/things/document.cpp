#include "rules/things/document.hpp"

#include <algorithm>
#include <utility>

#include "rules/journal/journal.hpp"
#include "rules/journal/notices.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/scene.hpp"
#include "rules/story/speech.hpp"
#include "rules/vocabulary.hpp"

namespace creak {
namespace {

class Note : public Document {
 public:
  void declare(Fields& fields) override {
    Document::declare(fields);
    fields.add("handwritten", page_.handwritten, "Otherwise it is set in print.");
    fields["model"].preset("note");
    fields["sound"].preset("paper");
  }

 private:
  std::string_view verb(const View& view) const override { return view.game().texts.read; }

  bool act(const Play& play) const override {
    play.state().page = page_;
    return Document::act(play);
  }
};

class Detail : public Document {
 public:
  void declare(Fields& fields) override {
    Document::declare(fields);
    fields.add("range", range_m_, "From how far it is noticed. Full Acuity doubles that.")
        .metres(1, 20);
    fields["sound"].preset("quill");
  }

  void link(GameReader& reader) override { reader.loading().has_skills = true; }

  float reach_m(const View& view) const override {
    return range_m_ * (1 + view.game().acuity.level(view.state().xp.acuity));
  }

  /// Until it has been observed, it glints for whoever is near enough to notice it.
  void show(const View& view, Stage& stage) const override {
    Document::show(view, stage);
    const Ray ray =
        Ray::between(view.player_frame().to_outer(view.state().player.head()), box_.centre());
    const float gap_m = box_.entry(ray).value_or(0);
    if (view.is(used) || gap_m > reach_m(view) || !view.eye_reaches(*this, ray.at(gap_m))) return;
    stage.glints.push_back(box_.centre());
  }

 private:
  std::string_view verb(const View& view) const override { return view.game().texts.observe; }

  bool act(const Play& play) const override {
    remark(play.state(), page_.text);
    return Document::act(play);
  }

  float range_m_ = 3;
};

}  // namespace

void Document::declare(Fields& fields) {
  fields.add("text", page_.text, "What it says. A line break starts a paragraph.").required();
  fields.add("title", page_.title, "Its heading.");
  fields.add("reveals", reveals_,
             "Clues or codes that the player then `knows`. Naming one here declares it.");
  fields.add("xp", xp_, "Acuity for the first time.").range(0, 9999);
  fields.add("sound", sound_, "Played as it is read.");
  Prop::declare(fields);
}

std::string_view Document::label() const {
  return Prop::label().empty() ? page_.title : Prop::label();
}

std::string Document::heading() const {
  constexpr std::size_t letters = 26;
  if (!label().empty()) return std::string(label());
  const std::string_view line = std::string_view(page_.text).substr(0, page_.text.find('\n'));
  return fmt::format("{}…", first_characters(line, letters));
}

bool Document::act(const Play& play) const {
  for (const Clue* clue : reveals_) learn(play, *clue);
  std::vector<Finding>& findings = play.state().journal.findings;
  if (const Finding finding{play.level().id, name}; std::ranges::count(findings, finding) == 0) {
    findings.push_back(finding);
    gain_acuity(play, xp_);
  }
  emit(play, sound_);
  return Prop::act(play);
}

void put_down_page(const Play& play) {
  if (std::exchange(play.state().page, std::nullopt)) play.raise(put_down_event);
}

void add_document(Vocabulary& vocabulary) {
  vocabulary.things.add<Note>("note", "Something to read. The player stands still meanwhile.");
  vocabulary.things.add<Detail>(
      "detail", "Something to observe, with or without a model. It glints once it is noticed.");
  vocabulary.triggers.add<OnEvent>(
      "put_down", "The player puts down a note, or a thing that they inspected.", &put_down_event);
}

}  // namespace creak
