#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/story/is_set.hpp"
#include "rules/story/recording.hpp"
#include "rules/things/prop.hpp"

namespace creak {
namespace {

constexpr EventKind hung_up_event{"hung_up"};
constexpr float dial_tone_s = 4;

class Phone : public Prop {
 public:
  static constexpr std::string_view kind_name = "phone";

  void declare(Fields& fields) override {
    call_.declare(fields);
    fields.add("rings", rings_,
               "It rings while this holds, until answered. Left out, the call is "
               "always there and it never rings.");
    fields.add("activates", activates_, "Hidden things that answering shows.");
    fields.add("hangs_up", hangs_up_,
               "Otherwise the line stays open after the call, until `hang_up`.");
    fields.add("open_line", open_line_, "Heard meanwhile.").preset("none");
    fields.add("lock", lock_s_, "How long it ignores a second press.").seconds();
    fields.add("ring", ring_, "The loop of its bell.").preset("phone_ring");
    fields.add("dial_tone", dial_tone_, "Heard when nobody is calling.").preset("dial_tone");
    fields.add("pickup_sound", pickup_sound_, "Played on lifting it.").preset("phone_pickup");
    fields.add("down_sound", down_sound_, "Played on hanging up.").preset("phone_down");
    Prop::declare(fields);
    fields["model"].preset("telephone");
  }

  void link(GameReader& reader) override { reader.demand_toggling(activates_); }

  void place(Site& site) override {
    Prop::place(site);
    site.activate(*this);
  }

  void allot(Variables& variables) override {
    Prop::allot(variables);
    in_use = variables.progress(variable("in_use"));
    answered = variables.progress(variable("answered"));
    has_caller_ = variables.progress(variable("has_caller"));
    elapsed_s_ = variables.motion(variable("elapsed"), lock_s_);
  }

  void tick(const Play& play) const override {
    const float elapsed_s = play.get(elapsed_s_) + tick_s;
    play.set(elapsed_s_, play.is(in_use) ? elapsed_s : std::min(elapsed_s, lock_s_));
    if (!play.is(in_use)) return;
    if (play.is(has_caller_)) call_.subtitle(play, elapsed_s);
    const bool is_over =
        play.is(has_caller_) ? hangs_up_ && elapsed_s > call_.length_s() : elapsed_s > dial_tone_s;
    if (is_over) play.intend(Intent::Verb::release, id);
  }

  void receive(const Play& play, const Intent& intent) const override {
    if (intent.verb != Intent::Verb::release) return Prop::receive(play, intent);
    if (play.is(in_use)) hang_up(play);
  }

  void show(const View& view, Stage& stage) const override {
    Prop::show(view, stage);
    Loop loop{.key = stage.key(id), .position = box_.centre(), .range_m = 25, .source = id};
    const bool is_connected = view.is(in_use) && view.is(has_caller_);
    if (is_connected && view.get(elapsed_s_) < call_.length_s()) {
      loop.key = stage.key(id, 1);
      return call_.sound(loop, view.get(elapsed_s_), stage);
    }
    loop.key = stage.key(id, view.is(in_use) ? 2 : 0);
    if (is_ringing(view)) loop.sound = ring_;
    if (view.is(in_use)) loop.sound = is_connected ? open_line_ : dial_tone_;
    if (loop.sound != nullptr) stage.loops.push_back(loop);
  }

  bool is_busy(const View& view) const override {
    return view.get(elapsed_s_) < lock_s_ || Prop::is_busy(view);
  }

  ProgressVar in_use;
  ProgressVar answered;

 private:
  bool is_usable() const override { return true; }
  bool is_ringing(const View& view) const {
    return rings_ && rings_.holds(view) && !view.is(answered);
  }

  std::string_view verb(const View& view) const override {
    const Texts& texts = view.game().texts;
    if (view.is(in_use)) return texts.hang_up;
    return is_ringing(view) ? texts.answer : texts.use;
  }

  Posture posture(const View& view) const override {
    const float moved = lock_s_ > 0 ? glm::smoothstep(0.0F, lock_s_, view.get(elapsed_s_)) : 1;
    return model_->posture("lift", view.is(in_use) ? moved : 1 - moved);
  }

  bool act(const Play& play) const override {
    if (play.is(in_use)) {
      hang_up(play);
      return true;
    }
    const bool connects = !rings_ || is_ringing(play);
    play.set(in_use, true);
    play.set(has_caller_, connects && !(hangs_up_ && call_.is_empty()));
    play.set(elapsed_s_, 0.0F);
    emit(play, pickup_sound_);
    if (connects) {
      play.set(answered, true);
      for (const Thing* thing : activates_) play.set(thing->hidden, false);
    }
    return Prop::act(play);
  }

  void hang_up(const Play& play) const {
    play.set(in_use, false);
    play.set(elapsed_s_, 0.0F);
    call_.hush(play);
    emit(play, down_sound_);
    play.raise(hung_up_event, id);
  }

  Recording call_;
  Test rings_;
  std::vector<const Thing*> activates_;
  bool hangs_up_ = true;
  float lock_s_ = 0.5F;
  const Sound* open_line_ = nullptr;
  const Sound* ring_ = nullptr;
  const Sound* dial_tone_ = nullptr;
  const Sound* pickup_sound_ = nullptr;
  const Sound* down_sound_ = nullptr;
  ProgressVar has_caller_;
  MotionVar<float> elapsed_s_;
};

class HangUp : public Action {
 public:
  void declare(Fields& fields) override { fields.add("phone", phone_, "Which one.").required(); }
  void start(const Play& play, Task& /*task*/) const override {
    phone_->receive(play, {Intent::Verb::release});
  }

  void access(Access& access) const override {
    access.changes(phone_->in_use);
    access.raises.insert({&hung_up_event, phone_->id});
  }

 private:
  const Phone* phone_ = nullptr;
};

}  // namespace

void add_phone(Vocabulary& vocabulary) {
  vocabulary.actions.add<HangUp>("hang_up", "Puts a phone's receiver down.");
  vocabulary.things.add<Phone>("phone", "Rings, and plays a call.");
  vocabulary.triggers.add<OnThing<Phone>>("hung_up", "A phone's receiver goes down.",
                                          &hung_up_event);
  vocabulary.conditions.add<IsSet<Phone>>("answered", "A phone's call has been taken.", "answered",
                                          &Phone::answered);
  vocabulary.conditions.add<IsSet<Phone>>("in_use", "A phone's receiver is up.", "in_use",
                                          &Phone::in_use);
}

}  // namespace creak
