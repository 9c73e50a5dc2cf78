#include <algorithm>
#include <utility>

#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/story/conversation.hpp"
#include "rules/story/speech.hpp"
#include "rules/things/prop.hpp"
#include "rules/vocabulary.hpp"

namespace creak {
namespace {

constexpr float portrait_s = 0.7F;

class Npc : public Prop {
 public:
  Npc() { animation_ = "idle"; }

  void declare(Fields& fields) override {
    fields.add("talk", topics_, "A conversation: [topics](#topic) by name.");
    Prop::declare(fields);
    fields["model"].preset("visitor");
  }

  void link(GameReader& reader) override { conversation_.read(topics_, reader); }

  void place(Site& site) override {
    Prop::place(site);
    if (conversation_) site.activate(*this);
    figure_ = Figure(model_, 1);
  }

  void allot(Variables& variables) override {
    Prop::allot(variables);
    if (!conversation_) return;
    conversation_.allot(variable("topic"), variables);
    manner_ = variables.motion<Manner>(variable("manner"));
  }

  /// It turns to whoever it talks with, and back afterwards.
  void tick(const Play& play) const override {
    constexpr float turn_deg_per_s = 160;
    if (!conversation_) return;
    const bool attends = conversation_.is_under_way(play);
    const float toward_deg =
        turn_between(box_.pose.facing_deg, facing_of(play.player_feet() - box_.pose.position));
    Manner manner = play.get(manner_);
    manner.turn_deg = approach(manner.turn_deg, attends ? toward_deg : 0, turn_deg_per_s * tick_s);
    figure_.play(manner.mime, attends && conversation_.is_speaking(play) ? Clip::talk : Clip::idle);
    play.set(manner_, manner);
  }

  void attend(const Play& play, const Input& /*input*/, const Buttons& pressed) const override {
    if (!conversation_ || !conversation_.is_under_way(play)) {
      return play.intend(Intent::Verb::release, id);
    }
    if (conversation_.is_speaking(play)) {
      if (pressed.use) skip_line(play.state());
      return;
    }
    const auto offers = conversation_.offers(play);
    if (offers.empty()) {
      return play.intend(Intent::Verb::choose, id, conversation_.topic(play).choices.size());
    }
    Manner manner = play.get(manner_);
    manner.row = stepped(*manner.row, pressed.downward(), offers.size());
    manner.pause_s += tick_s;
    play.set(manner_, manner);
    // A press that was meant to hurry the last line must not choose the first answer.
    if ((pressed.use || pressed.fire) && manner.pause_s > play.game().texts.fade_s) {
      play.intend(Intent::Verb::choose, id, offers[static_cast<std::size_t>(*manner.row)]);
    }
  }

  void receive(const Play& play, const Intent& intent) const override {
    if (conversation_ && intent.verb == Intent::Verb::choose) {
      conversation_.choose(play, intent.index, speaker());
      const Manner manner = play.get(manner_);
      play.set(manner_, Manner{manner.turn_deg, manner.mime});
      if (conversation_.is_under_way(play)) return;
    } else if (intent.verb != Intent::Verb::release) {
      return Prop::receive(play, intent);
    }
    if (conversation_) conversation_.end(play);
    disengage(play);
    return_camera(play.state(), portrait_s);
  }

  void show(const View& view, Stage& stage) const override {
    Prop::show(view, stage);
    if (!conversation_) return;
    const Manner manner = view.get(manner_);
    if (model_ != nullptr) {
      Actor& actor = stage.actors.back();
      actor.matrix *= Pose{{}, manner.turn_deg}.matrix();
      if (same_name(animation_, "idle")) actor.posture = figure_.posture(manner.mime);
    }
    if (!conversation_.is_under_way(view) || conversation_.is_speaking(view)) return;
    const Topic& topic = conversation_.topic(view);
    Answers& menu = stage.answers.emplace(Answers{std::string(speaker())});
    if (!topic.lines.empty()) menu.question = topic.lines.back();
    for (const std::size_t index : conversation_.offers(view)) {
      menu.texts.push_back(topic.choices[index].text);
    }
    menu.row = *manner.row;
    stage.hint = view.game().texts.talk_help;
  }

  bool is_busy(const View& view) const override {
    return Prop::is_busy(view) ||
           (conversation_ && conversation_.is_under_way(view) && conversation_.is_speaking(view));
  }

  vec3 eye_catcher(const View& /*view*/) const override {
    return box_.pose.position + up * (0.87F * box_.local.max.y);
  }

 private:
  struct Manner {
    float turn_deg = 0;
    Mime mime;
    Whole<int> row;
    float pause_s = 0;  ///< For which the choices have been up.
  };

  bool is_usable() const override { return conversation_ || Prop::is_usable(); }
  std::string_view verb(const View& view) const override { return view.game().texts.talk; }
  std::string_view speaker() const override { return label(); }

  bool act(const Play& play) const override {
    constexpr float portrait_m = 1.25F;
    if (!conversation_ || !conversation_.begin(play, speaker())) return Prop::act(play);
    engage(play);
    // On the line to the player's head, which is known to be clear.
    const vec3 face = eye_catcher(play);
    const Ray line = Ray::between(face, play.player_feet() + up * play.state().player.eye_m);
    const vec3 place = line.at(std::min(line.length_m, portrait_m));
    send_camera(play, {place, facing_of(-line.direction)}, pitch_of(-line.direction) - 7,
                portrait_s);
    return true;
  }

  Section topics_;
  Conversation conversation_;
  Figure figure_;
  MotionVar<Manner> manner_;
};

}  // namespace

void add_npc(Vocabulary& vocabulary) {
  vocabulary.things.add<Npc>("npc",
                             "A figure. With `lines` or `talk` it speaks, under its `label`.");
}

}  // namespace creak
