#include "rules/things/note.hpp"

#include <utility>

#include "rules/story/is_set.hpp"
#include "rules/things/prop.hpp"

namespace creak {
namespace {

class Note : public Prop {
 public:
  void declare(Fields& fields) override {
    fields.add("text", page_.text, "What it says. A line break starts a paragraph.").required();
    fields.add("title", page_.title, "Its heading.");
    fields.add("handwritten", page_.handwritten, "Otherwise it is set in print.");
    fields.add("reveals", reveals_,
               "Clues that the player then `knows`. Naming one here declares it.");
    fields.add("sound", sound_, "Played on picking it up.").preset("paper");
    Prop::declare(fields);
    fields["model"].preset("note");
  }

  std::string_view label() const override {
    return Prop::label().empty() ? page_.title : Prop::label();
  }

 private:
  bool is_usable() const override { return true; }
  std::string_view verb(const View& view) const override { return view.game().texts.read; }

  bool act(const Play& play) const override {
    play.state().page = page_;
    for (const Clue* clue : reveals_) play.set(clue->known, true);
    emit(play, sound_);
    return Prop::act(play);
  }

  Page page_;
  std::vector<const Clue*> reveals_;
  const Sound* sound_ = nullptr;
};

}  // namespace

void put_down_page(const Play& play) {
  if (std::exchange(play.state().page, std::nullopt)) play.raise(put_down_event);
}

void add_note(Vocabulary& vocabulary) {
  vocabulary.things.add<Note>("note", "Something to read. The player stands still meanwhile.");
  vocabulary.triggers.add<OnEvent>(
      "put_down", "The player puts down a note, or a thing that they inspected.", &put_down_event);
  vocabulary.conditions.add<IsSet<Clue>>("knows", "The player has read what `reveals` a clue.",
                                         "knows", &Clue::known);
}

}  // namespace creak
