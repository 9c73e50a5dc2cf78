#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/story/is_set.hpp"
#include "rules/story/screen.hpp"
#include "rules/things/prop.hpp"
#include "rules/things/teletype.hpp"

namespace creak {
namespace {

constexpr float approach_s = 1.5F;
constexpr float darkening_s = 1;
constexpr float burst_s = 0.6F;
constexpr float hurried_pace = 3;

class Terminal : public Prop {
 public:
  static constexpr std::string_view kind_name = "terminal";

  void declare(Fields& fields) override {
    teletype_.declare(fields);
    fields.add("reflection", reflection_name_, "A grey image in materials/, seen in the glass.");
    fields.add("burst", bursts_, "It ends in a full glitch.");
    fields.add("screen", screen_m_, "The size of the screen at its model's node `screen`.")
        .metres(0.02, 20);
    fields.add("swap_every", swap_s_, "How often other glyphs are glitched.")
        .unit("s")
        .range(0.05, 10);
    fields.add("on_finish", on_finish_, "Done at the cut.");
    fields.add("key_sound", key_, "The sound of a letter.").preset("terminal_key");
    fields.add("interference", interference_, "A loop that follows the distortion.")
        .preset("interference");
    fields.add("murmurs", murmurs_, "One of these comes now and then, with the distortion.")
        .preset("glitch_low");
    fields.add("whispers", whispers_, "Likewise.").preset("whisper");
    Prop::declare(fields);
    fields["model"].preset("terminal");
  }

  void link(GameReader& reader) override {
    if (!reflection_name_.node.is_text()) return;
    Library& library = reader.loading().library;
    reflection_ = library.emblem(reflection_name_.node.text);
    if (reflection_ == nullptr) {
      reader.report_unknown(reflection_name_.node, "image", library.image_names());
    }
  }

  void place(Site& site) override {
    Prop::place(site);
    site.activate(*this);
    const vec3 centre =
        model_ != nullptr ? model_->locate("screen").value_or(model_->bounds.centre()) : vec3(0);
    glass_ = {transformed(matrix(), centre), box_.pose.facing_deg + 180};
  }

  void allot(Variables& variables) override {
    Prop::allot(variables);
    running = variables.progress(variable("running"));
    finished = variables.progress(variable("finished"));
    clock_ = variables.motion<Clock>(variable("clock"));
  }

  void boot(const Play& play) const {
    if (play.is(running)) return;
    engage(play);
    play.set(running, true);
    play.set(clock_, Clock{});
    // Far enough back for the screen to fill most of the picture's height.
    const float half_view = std::tan(glm::radians(play.game().player.field_of_view_deg / 2));
    send_camera(play, glass_ * Pose{{0, 0, 0.58F * screen_m_.y / half_view}}, 0, approach_s);
  }

  /// Use hurries the typing for a moment.
  void attend(const Play& play, const Input& input, const Buttons& pressed) const override {
    Clock clock = play.get(clock_);
    const float before_s = clock.time_s;
    clock.hurried_s = pressed.use ? 1 : std::max(clock.hurried_s - tick_s, 0.0F);
    const Teletype::Moment was = moment(play);
    const bool is_typing = before_s > approach_s + darkening_s && !was.is_over;
    clock.time_s +=
        tick_s * (is_typing ? input.text_speed * (clock.hurried_s > 0 ? hurried_pace : 1) : 1);
    play.set(clock_, clock);

    const Teletype::Moment now = moment(play);
    if (now.letters != was.letters && play.state().tick % 3 == 0) play.sound({key_});
    if (std::floor(clock.time_s) != std::floor(before_s)) murmur(play, now.distortion);
    if (bursts_ && now.is_over && !was.is_over) start_glitch(play, Glitch::full, burst_s);
    if (now.is_over && (!bursts_ || now.over_for_s >= burst_s)) {
      play.intend(Intent::Verb::release, id);
    }
  }

  void receive(const Play& play, const Intent& intent) const override {
    if (intent.verb != Intent::Verb::release) return Prop::receive(play, intent);
    if (!play.is(running)) return;
    play.set(running, false);
    play.set(finished, true);
    play.state().camera.reset();
    disengage(play);
    on_finish_.launch(play);
  }

  void show(const View& view, Stage& stage) const override {
    Prop::show(view, stage);
    if (!view.is(running)) return;
    const float time_s = view.get(clock_).time_s;
    Teletype::Moment now = moment(view);
    if (interference_ != nullptr) {
      stage.loops.push_back({.key = stage.key(id), .sound = interference_, .gain = now.distortion});
    }
    stage.monitor = Monitor{.corners = {glass_.to_outer(vec3(-screen_m_.x, screen_m_.y, 0) / 2.0F),
                                        glass_.to_outer(vec3(screen_m_.x, -screen_m_.y, 0) / 2.0F)},
                            .opacity = std::clamp((time_s - approach_s) / darkening_s, 0.0F, 1.0F),
                            .text = std::move(now.rows),
                            .distortion = now.distortion,
                            .pattern = static_cast<std::uint64_t>(time_s / swap_s_),
                            .reflection = reflection_,
                            .reflection_opacity = now.reflection};
  }

  void access(Access& access) const {
    access.changes(running);
    access.changes_controls = true;
  }

  ProgressVar running;
  ProgressVar finished;

 private:
  struct Clock {
    float time_s = 0;
    float hurried_s = 0;
  };

  bool is_usable() const override { return true; }
  std::string_view verb(const View& view) const override { return view.game().texts.use; }

  bool act(const Play& play) const override {
    boot(play);
    return Prop::act(play);
  }

  Teletype::Moment moment(const View& view) const {
    return teletype_.at(view, view.get(clock_).time_s - approach_s - darkening_s);
  }

  void murmur(const Play& play, float distortion) const {
    Random& random = play.state().jitter;
    if (random.between(0, 1.5F) >= distortion) return;
    play.sound({.sound = random.whole(0, 2) == 0 ? whispers_ : murmurs_,
                .gain = 0.4F + 0.6F * distortion});
  }

  Teletype teletype_;
  Name reflection_name_;
  const ImageFile* reflection_ = nullptr;
  bool bursts_ = true;
  vec2 screen_m_{0.32F, 0.24F};
  float swap_s_ = 0.35F;
  Script on_finish_;
  const Sound* key_ = nullptr;
  const Sound* interference_ = nullptr;
  const Sound* murmurs_ = nullptr;
  const Sound* whispers_ = nullptr;
  Pose glass_;  ///< The middle of the screen, facing into it.
  MotionVar<Clock> clock_;
};

class Boot : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("terminal", terminal_, "Which one.").required();
  }
  void start(const Play& play, Task& /*task*/) const override { terminal_->boot(play); }
  void access(Access& access) const override { terminal_->access(access); }

 private:
  const Terminal* terminal_ = nullptr;
};

}  // namespace

void add_terminal(Vocabulary& vocabulary) {
  vocabulary.things.add<Terminal>("terminal",
                                  "Takes the camera, types its lines in the dark, and cuts back.");
  vocabulary.actions.add<Boot>("boot", "Starts a terminal, as using it does. It holds nothing up.");
  vocabulary.conditions.add<IsSet<Terminal>>("finished", "A terminal has run to its cut.",
                                             "finished", &Terminal::finished);
}

}  // namespace creak
