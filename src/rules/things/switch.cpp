#include "rules/load/site.hpp"
#include "rules/play.hpp"
#include "rules/things/prop.hpp"

namespace creak {
namespace {

class Switch : public Prop {
 public:
  void declare(Fields& fields) override {
    fields.add("sets", sets_, "A flag that it sets.");
    fields.add("toggles", toggles_, "A flag that it sets and clears in turn.");
    fields.add("shows", shows_, "Things that it shows and hides in turn, such as lights.");
    fields.add("sound", sound_, "Played on using it.").preset("switch");
    Prop::declare(fields);
    fields["model"].preset("fuse_box");
  }

  void link(GameReader& reader) override { reader.demand_toggling(shows_); }

  void place(Site& site) override {
    Prop::place(site);
    site.activate(*this);
  }

  void allot(Variables& variables) override {
    Prop::allot(variables);
    lever_ = variables.motion<float>(variable("lever"));
  }

  void tick(const Play& play) const override {
    constexpr float throw_s = 0.15F;
    play.set(lever_, approach(play.get(lever_), is_on(play) ? 1 : 0, tick_s / throw_s));
  }

 private:
  bool is_usable() const override { return true; }
  std::string_view verb(const View& view) const override { return view.game().texts.use; }
  Posture posture(const View& view) const override {
    return model_->posture("on", view.get(lever_));
  }

  bool act(const Play& play) const override {
    if (sets_ != nullptr) play.set(sets_->var, true);
    if (toggles_ != nullptr) play.set(toggles_->var, !play.is(toggles_->var));
    for (const Thing* thing : shows_) play.set(thing->hidden, !play.is(thing->hidden));
    emit(play, sound_);
    return Prop::act(play);
  }

  bool is_on(const View& view) const {
    if (const Flag* flag = toggles_ != nullptr ? toggles_ : sets_) return view.is(flag->var);
    return shows_.empty() ? view.is(used) : !view.is(shows_.front()->hidden);
  }

  const Flag* sets_ = nullptr;
  const Flag* toggles_ = nullptr;
  std::vector<const Thing*> shows_;
  const Sound* sound_ = nullptr;
  MotionVar<float> lever_;
};

}  // namespace

void add_switch(Vocabulary& vocabulary) {
  vocabulary.things.add<Switch>("switch", "Sets or toggles a flag, or toggles other things.");
}

}  // namespace creak
