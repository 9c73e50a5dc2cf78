#include "rules/things/usable.hpp"

#include "rules/story/is_set.hpp"
#include "rules/story/speech.hpp"

namespace creak {
namespace {

/// Waiting for a prop's use makes the prop usable.
class OnUse : public OnThing<Usable> {
 public:
  using OnThing::OnThing;

  void link(GameReader& reader) override {
    if (source_ != nullptr) reader.demands_on(*source_).listened = true;
  }
};

/// So does asking whether it has been used.
class WasUsed : public IsSet<Usable> {
 public:
  WasUsed() : IsSet("used", &Usable::used) {}
  void link(GameReader& reader) override { reader.demands_on(*subject_).listened = true; }
};

}  // namespace

void Usable::declare(Fields& fields) {
  fields.add("needs", needs_, "The player can use it only while this holds.");
  fields.add("refusal", refusal_, "Said when `needs` does not hold.");
  fields.add("on_use", on_use_, "Done each time that it is used.");
  fields.add("once", once_, "It can be used only once.");
  fields.add("prompt", prompt_, "Replaces the word in its prompt.");
  fields.add("label", label_, "Its name, shown under the prompt.");
  Thing::declare(fields);
}

void Usable::allot(Variables& variables) {
  Thing::allot(variables);
  used = variables.progress(variable("used"));
}

void Usable::receive(const Play& play, const Intent& intent) const {
  if (intent.verb != Intent::Verb::use) return Thing::receive(play, intent);
  if (!is_present(play) || is_spent(play)) return;
  if (!is_allowed(play)) {
    refuse(play);
  } else if (act(play)) {
    play.set(used, true);
    on_use_.launch(play);
    play.raise(use_event, id);
    return;
  }
  play.raise(refused_event, id);
}

float Usable::reach_m(const View& view) const { return view.game().player.reach_m; }

bool Usable::is_spent(const View& view) const { return once_ && view.is(used); }

void Usable::refuse(const Play& play) const {
  remark(play.state(), refusal_.empty() ? play.game().texts.refusal : refusal_);
}

void Usable::emit(const Play& play, const Sound* sound, float noise_m) const {
  play.sound({.sound = sound, .position = volume(play).centre(), .source = id, .noise_m = noise_m});
}

void add_usable(Vocabulary& vocabulary) {
  vocabulary.triggers.add<OnUse>("use", "The player uses a thing, and it works.", &use_event);
  vocabulary.triggers.add<OnUse>(
      "refused", "The player tries a thing that is locked, jammed or gated.", &refused_event);
  vocabulary.conditions.add<WasUsed>("used", "The player has ever used a thing.");
}

}  // namespace creak
