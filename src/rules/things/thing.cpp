#include <algorithm>

#include "rules/load/game_reader.hpp"
#include "rules/play.hpp"
#include "rules/things/container.hpp"

namespace creak {
namespace {

class SetHidden : public Action {
 public:
  explicit SetHidden(bool hides) : hides_(hides) {}

  void declare(Fields& fields) override {
    fields.add("things", things_, "One or more.").required();
  }

  void link(GameReader& reader) override { reader.demand_toggling(things_); }

  void start(const Play& play, Task& /*task*/) const override {
    for (const Thing* thing : things_) play.set(thing->hidden, hides_);
  }

  void access(Access& access) const override {
    for (const Thing* thing : things_) access.writes.insert(thing->hidden);
  }

 private:
  bool hides_;
  std::vector<const Thing*> things_;
};

class IsPresent : public Condition {
 public:
  void declare(Fields& fields) override { fields.add("thing", name_, "Which one.").required(); }

  void link(GameReader& reader) override {
    reader.read(name_.node, thing_);
    if (std::ranges::count(reader.path(), "present") > 0) {
      reader.report(name_.node.at, "One thing's `present` cannot rest on another's. Use a flag.");
    }
  }

  bool holds(const View& view) const override { return thing_->is_present(view); }
  void access(Access& access) const override { thing_->access_presence(access); }

 private:
  Name name_;
  const Thing* thing_ = nullptr;
};

}  // namespace

ThingId Demands::holder_id() const { return holder != nullptr ? holder->id : ThingId{}; }

void Thing::declare(Fields& fields) {
  fields.add("present", present_, "It exists only while this holds.");
  fields.add("hidden", starts_hidden_, "It does not exist until a `show`.");
}

void Thing::allot(Variables& variables) {
  if (demands.watched) seen = variables.progress(variable("seen"));
  if (demands.toggled) hidden = variables.progress(variable("hidden"), starts_hidden_ ? 1 : 0);
}

void Thing::receive(const Play& play, const Intent& intent) const {
  const bool is_sight = intent.verb == Intent::Verb::see || intent.verb == Intent::Verb::lose_sight;
  if (is_sight && demands.watched) play.set(seen, intent.verb == Intent::Verb::see);
}

void Thing::engage(const Play& play) const {
  if (const Thing* other = play.engaged_thing()) {
    other->receive(play.with_player(), {Intent::Verb::release});
  }
  play.state().page.reset();
  play.state().engagement = {play.instance(), name};
}

void Thing::disengage(const Play& play) const {
  if (play.engaged_thing() == this) play.state().engagement.reset();
}

InstanceId Thing::host(const View& view) const { return view.instance(); }

bool Thing::can_vanish() const {
  return present_ || starts_hidden_ || demands.toggled || demands.holder != nullptr;
}

bool Thing::is_present(const View& view) const {
  if (demands.toggled ? view.is(hidden) : starts_hidden_) return false;
  const Container* holder = demands.holder;
  if (holder != nullptr && !(view.is(holder->open) && holder->is_present(view))) return false;
  return present_.holds(view);
}

void Thing::access_presence(Access& access) const {
  present_.access(access);
  if (demands.toggled) access.reads.insert(hidden);
  if (demands.holder == nullptr) return;
  access.reads.insert(demands.holder->open);
  demands.holder->access_presence(access);
}

void add_thing(Vocabulary& vocabulary) {
  vocabulary.actions.add<SetHidden>("show", "Brings back a hidden thing.", false);
  vocabulary.actions.add<SetHidden>("hide", "Takes a thing out of the level.", true);
  vocabulary.conditions.add<IsPresent>("exists", "A thing is present, and not hidden or taken.");
}

}  // namespace creak
