#include "rules/things/hideout.hpp"

#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/vocabulary.hpp"

namespace creak {
namespace {

constexpr float slip_s = 0.35F;
constexpr float hidden_eye_m = 1.5F;
constexpr float hidden_glance_deg = 35;

class IsHiding : public Condition {
 public:
  void declare(Fields& fields) override {
    fields.add("in", hideout_, "Which one. Left out, any will do.");
  }
  void link(GameReader& reader) override { level_ = reader.level; }

  bool holds(const View& view) const override {
    return hideout_ != nullptr ? view.is(hideout_->occupied) : hideout_of(view) != nullptr;
  }

  void access(Access& access) const override {
    for (const Hideout* each : level_->hideouts) access.reads.insert(each->occupied);
  }

 private:
  const Hideout* hideout_ = nullptr;
  const Level* level_ = nullptr;
};

}  // namespace

void Hideout::declare(Fields& fields) {
  fields.add("sound", sound_, "Played on getting in and out.").preset("hide");
  Prop::declare(fields);
  fields["model"].preset("confessional");
}

void Hideout::place(Site& site) {
  if (model_ == nullptr) return site.report("model", "It needs a model, to be hidden in.");
  Prop::place(site);
  site.level.hideouts.push_back(this);
  const vec3 inside = model_->locate("inside").value_or(raised(plan(model_->bounds.centre()), 0));
  const float eye_m = std::min(inside.y + hidden_eye_m, 0.85F * model_->bounds.max.y);
  spyhole_ = transformed(matrix(), raised(plan(inside), eye_m));
}

void Hideout::allot(Variables& variables) {
  Prop::allot(variables);
  occupied = variables.progress(variable("occupied"));
}

vec3 Hideout::threshold() const {
  const float across_m = box_.pose.to_inner(spyhole_).x;
  return box_.pose.to_outer({across_m, 0, box_.local.min.z - 2 * Body::radius_m});
}

std::string_view Hideout::verb(const View& view) const { return view.game().texts.hide; }

/// The player's feet stay outside, at a place that is known to have room for them.
bool Hideout::act(const Play& play) const {
  engage(play);
  play.set(occupied, true);
  send_camera(play, {spyhole_, box_.pose.facing_deg}, 0, slip_s, hidden_glance_deg);
  emit(play, sound_);
  return Prop::act(play);
}

void Hideout::attend(const Play& play, const Input& input, const Buttons& pressed) const {
  glance_aside(play.state(), input.look_deg);
  if (pressed.use) play.intend(Intent::Verb::release, id);
}

void Hideout::receive(const Play& play, const Intent& intent) const {
  if (intent.verb != Intent::Verb::release) return Prop::receive(play, intent);
  if (!play.is(occupied)) return;
  State& state = play.state();
  play.set(occupied, false);
  disengage(play);
  return_camera(state, slip_s);
  state.player.look_deg = {box_.pose.facing_deg, 0};
  state.player.facing_deg = box_.pose.facing_deg;
  emit(play, sound_);
}

void Hideout::show(const View& view, Stage& stage) const {
  Prop::show(view, stage);
  if (view.is(occupied)) stage.hint = view.game().texts.hide_help;
}

const Hideout* hideout_of(const View& view) {
  return dynamic_cast<const Hideout*>(view.engaged_thing());
}

void add_hideout(Vocabulary& vocabulary) {
  vocabulary.things.add<Hideout>(
      "hideout", "A place to hide. A searching guard may look in, and one who saw you go in will.");
  vocabulary.conditions.add<IsHiding>("hiding", "The player is in a hideout.");
}

}  // namespace creak
