#include "rules/things/openable.hpp"

#include "rules/journal/notices.hpp"
#include "rules/locks/lockpicking.hpp"
#include "rules/story/is_set.hpp"
#include "rules/story/speech.hpp"

namespace creak {
namespace {

/// The story works a door or container, whatever the player may or may not do with it.
class Work : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("door", door_, "Which one.").required();
    fields.add("for", seconds_, "How long it swings, if not its own time.").seconds();
  }

  void link(GameReader& reader) override { reader.refuse_hallway_door(door_->self()); }
  float duration_s() const override { return seconds_.value_or(door_->swing_s()); }

  void access(Access& access) const override {
    access.changes(door_->open);
    access.writes.insert({door_->locked, door_->jammed});
    access.raises.insert({{&opened_event, id_of(*door_)}, {&closed_event, id_of(*door_)}});
  }

 protected:
  const Openable* door_ = nullptr;
  std::optional<float> seconds_;
};

class Open : public Work {
 public:
  void declare(Fields& fields) override {
    Work::declare(fields);
    fields.add("angle", angle_deg_, "Positive swings into the second room of its `between`.")
        .unit("°")
        .range(-170, 170);
  }

  void start(const Play& play, Task& /*task*/) const override {
    play.set(door_->locked, false);
    door_->swing_open(play, angle_deg_, seconds_);
  }

 private:
  std::optional<float> angle_deg_;
};

/// Shuts it, and then perhaps fastens it. That holds nothing up if it was shut already.
class Shut : public Work {
 public:
  explicit Shut(ProgressVar Openable::* fastening) : fastening_(fastening) {}

  void start(const Play& play, Task& task) const override {
    task.token = play.get(door_->open);
    door_->swing_shut(play, seconds_);
    if (fastening_ != nullptr) play.set(door_->*fastening_, true);
  }

  bool is_done(const View& view, const Task& task) const override {
    return task.token == 0 || Work::is_done(view, task);
  }

 private:
  ProgressVar Openable::* fastening_;
};

class Unlock : public Action {
 public:
  void declare(Fields& fields) override { fields.add("door", door_, "Which one.").required(); }
  void start(const Play& play, Task& /*task*/) const override { play.set(door_->locked, false); }
  void access(Access& access) const override { access.writes.insert(door_->locked); }

 private:
  const Openable* door_ = nullptr;
};

}  // namespace

void Openable::declare_latch(Fields& fields, std::string_view opening, std::string_view closing) {
  fields.add("open", starts_open_, "It starts open.");
  fields.add("key", key_, "It starts locked. Using it with this item unlocks it for good.");
  fields.add("consumes", consumes_, "The key is spent.");
  lock_.declare(fields);
  fields.add("locked", starts_locked_, "It starts locked, with or without a key.");
  fields.add("jammed", starts_jammed_, "The player cannot move it.");
  fields.add("stuck", stuck_line_, "Said on finding it locked or jammed.");
  fields.add("swing", swing_s_, "How long it takes to open or shut.").unit("s").range(0.05, 30);
  fields.add("noise", noise_m_, "How far its sounds carry.").metres(0, 100);
  fields.add("open_sound", open_sound_, "Played as it opens.").preset(opening);
  fields.add("close_sound", close_sound_, "Played as it shuts.").preset(closing);
  fields.add("rattle_sound", rattle_sound_, "Played when it will not.").preset("door_rattle");
  fields.add("unlock_sound", unlock_sound_, "Played as its key turns.").preset("door_unlock");
}

void Openable::allot_latch(Variables& variables, const std::string& prefix, float open_to) {
  const bool is_locked = (starts_locked_ || key_ != nullptr || lock_) && !starts_open_;
  open = variables.progress(prefix + "open", starts_open_ ? 1 : 0);
  locked = variables.progress(prefix + "locked", is_locked ? 1 : 0);
  jammed = variables.progress(prefix + "jammed", starts_jammed_ ? 1 : 0);
  swing_ = variables.motion(prefix + "swing", Tween::still(starts_open_ ? open_to : 0));
}

void Openable::swing_open(const Play& play, std::optional<float> to, std::optional<float> seconds,
                          Who who) const {
  if (to == 0) return swing_shut(play, seconds);
  const Tween swing = play.get(swing_);
  const float by_hand = full_swing(play.player_feet());
  const float target = to.value_or(play.is(open) ? std::copysign(by_hand, swing.to) : by_hand);
  if (play.is(open) && target == swing.to) return;
  play.set(swing_, Tween::between(swing.eased(), target, seconds.value_or(swing_s_)));
  emit(play, open_sound_, who);
  if (play.is(open)) return;
  play.set(open, true);
  play.raise(opened_event, self().id);
}

void Openable::swing_shut(const Play& play, std::optional<float> seconds, Who who) const {
  if (!play.is(open)) return;
  play.set(open, false);
  play.set(swing_, Tween::between(play.get(swing_).eased(), 0, seconds.value_or(swing_s_)));
  emit(play, close_sound_, who);
  play.raise(closed_event, self().id);
}

bool Openable::is_moving(const View& view) const { return view.get(swing_).moving(); }

bool Openable::has_key(const View& view) const { return key_ != nullptr && view.is(key_->count); }

std::string Openable::hindrance(const View& view, Who who) const {
  const bool is_player = who == Who::player;
  if (view.is(jammed)) return "is jammed";
  if (is_player && (!self().is_allowed(view) || self().is_spent(view))) return "refuses";
  if (!view.is(locked)) return {};
  if (!is_player || !has_key(view)) return "is locked";
  return consumes_ ? "would take a key" : "";
}

std::string_view Openable::latch_verb(const View& view) const {
  const Texts& texts = view.game().texts;
  if (view.is(open)) return texts.close;
  if (view.is(jammed)) return texts.locked;
  if (!view.is(locked) || has_key(view)) return texts.open;
  if (!lock_) return texts.locked;
  return lock_.tier != nullptr ? texts.pick : texts.enter_code;
}

bool Openable::work_latch(const Play& play) const {
  const Texts& texts = play.game().texts;
  if (lock_ && !play.is(jammed) && play.is(locked) && !has_key(play)) {
    self().engage(play);
    if (!lock_.begin(play)) self().disengage(play);
    return false;
  }
  if (play.is(jammed) || (play.is(locked) && !has_key(play))) {
    rattle(play);
    const std::string& usual = play.is(jammed) ? texts.is_jammed : texts.is_locked;
    remark(play.state(), stuck_line_.empty() ? usual : stuck_line_);
    return false;
  }
  if (play.is(locked)) {
    play.set(locked, false);
    if (consumes_) key_->add(play, -1);
    emit(play, unlock_sound_);
  }
  if (play.is(open)) {
    swing_shut(play, {});
  } else {
    swing_open(play, {}, {});
  }
  return true;
}

bool Openable::receive_at_lock(const Play& play, const Intent& intent) const {
  using Verb = Intent::Verb;
  if (intent.verb == Verb::break_pick) {
    break_pick(play, self());
    if (has_pick(play)) return true;
    remark(play.state(), play.game().texts.no_picks);
  } else if (intent.verb != Verb::unlock && intent.verb != Verb::release) {
    return false;
  }
  play.state().picking.reset();
  play.state().dial.reset();
  self().disengage(play);
  if (intent.verb != Verb::unlock || !play.is(locked)) return true;
  play.set(locked, false);
  play.sound({play.game().lockpicking.opened});
  if (lock_.tier != nullptr) gain_finesse(play, lock_.tier->xp);
  play.raise(unlocked_event, self().id);
  self().receive(play, {Verb::use});
  return true;
}

void Openable::rattle(const Play& play) const { emit(play, rattle_sound_); }

void Openable::emit(const Play& play, const Sound* sound, Who who) const {
  self().emit(play, sound, who == Who::player ? noise_m_ : 0);
}

void add_openable(Vocabulary& vocabulary) {
  vocabulary.actions.add<Open>("open", "Unlocks and opens a door or container, even a jammed one.");
  vocabulary.actions.add<Shut>("close", "Shuts one.", nullptr);
  vocabulary.actions.add<Shut>("lock", "Shuts and locks one.", &Openable::locked);
  vocabulary.actions.add<Unlock>("unlock", "Unlocks one.");
  vocabulary.actions.add<Shut>("jam", "Shuts one for good.", &Openable::jammed);
  vocabulary.triggers.add<OnThing<Openable>>("opened", "A door or container starts to open.",
                                             &opened_event);
  vocabulary.triggers.add<OnThing<Openable>>("closed", "One starts to shut.", &closed_event);
  vocabulary.triggers.add<OnThing<Openable>>("unlocked", "One gives to a pick or a code.",
                                             &unlocked_event);
  vocabulary.triggers.add<OnThing<Openable>>("pick_broken", "A pick breaks in one.",
                                             &pick_broken_event);
  vocabulary.conditions.add<IsSet<Openable>>("open", "A door or container is open, or opening.",
                                             "open", &Openable::open);
  vocabulary.conditions.add<IsSet<Openable>>("locked", "One is locked.", "locked",
                                             &Openable::locked);
  vocabulary.conditions.add<IsSet<Openable>>("jammed", "One is jammed.", "jammed",
                                             &Openable::jammed);
}

}  // namespace creak
