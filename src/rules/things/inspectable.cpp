#include "rules/things/inspectable.hpp"

#include <algorithm>

#include "rules/journal/journal.hpp"
#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/story/is_set.hpp"
#include "rules/story/speech.hpp"

namespace creak {
namespace {

/// It is held small and near, inside the player's own body, where no wall can be.
constexpr float held_distance_m = 0.2F;
constexpr float held_size_m = 0.235F;
constexpr float key_turn_deg_per_tick = 1;
const quat unturned(1, 0, 0, 0);

class Curio : public Inspectable {
 public:
  void declare(Fields& fields) override {
    Inspectable::declare(fields);
    fields["model"].required();
  }
};

}  // namespace

void Inspectable::declare(Fields& fields) {
  fields.add("back_text", back_text_, "Said when its back is turned to the eye.");
  fields.add("reveals", reveals_, "Clues that the player then `knows`.");
  fields.add("glide", glide_s_, "How long it takes to come up.").unit("s").range(0.05, 5);
  fields.add("turn_speed", turn_speed_, "How much faster it turns than the head would.")
      .range(0.1, 20);
  fields.add("sound", sound_, "Played on picking it up and putting it down.").preset("pickup");
  Prop::declare(fields);
}

void Inspectable::place(Site& site) {
  if (model_ == nullptr) return site.report("model", "It needs a model, to be looked at.");
  Prop::place(site);
  site.activate(*this);
}

void Inspectable::allot(Variables& variables) {
  Prop::allot(variables);
  turned_over = variables.progress(variable("turned_over"));
  lift_ = variables.motion<Tween>(variable("lift"));
  turn_ = variables.motion(variable("turn"), unturned);
}

void Inspectable::tick(const Play& play) const {
  Tween lift = play.get(lift_);
  if (!lift.moving()) return;
  lift.tick();
  play.set(lift_, lift);
  if (!lift.moving() && lift.to == 0) play.intend(Intent::Verb::release, id);
}

void Inspectable::settle(const Play& play) const {
  play.set(lift_, Tween::still(play.get(lift_).to));
}

bool Inspectable::is_held(const View& view) const { return view.get(lift_).to == 1; }

bool Inspectable::is_busy(const View& view) const {
  return view.get(lift_).moving() || Prop::is_busy(view);
}

bool Inspectable::act(const Play& play) const {
  engage(play);
  play.set(lift_, Tween::between(0, 1, glide_s_));
  play.set(turn_, unturned);
  emit(play, sound_);
  return Prop::act(play);
}

void Inspectable::receive(const Play& play, const Intent& intent) const {
  if (intent.verb == Intent::Verb::release) {
    play.set(lift_, Tween::still(0));
    disengage(play);
    play.raise(put_down_event, id);
  } else if (intent.verb == Intent::Verb::turn_over) {
    play.set(turned_over, true);
    for (const Clue* clue : reveals_) learn(play, *clue);
    remark(play.state(), back_text_);
    play.raise(turned_over_event, id);
  } else {
    Prop::receive(play, intent);
  }
}

void Inspectable::attend(const Play& play, const Input& input, const Buttons& pressed) const {
  if (play.get(lift_).moving() || !is_held(play)) return;
  if (pressed.use) {
    play.set(lift_, Tween::between(1, 0, glide_s_));
    return emit(play, sound_);
  }
  handle(play, input.look_deg + input.move * key_turn_deg_per_tick, pressed);
}

void Inspectable::handle(const Play& play, vec2 motion_deg, const Buttons& /*pressed*/) const {
  const bool showed_back = shows_back(play);
  const vec2 angles = glm::radians(motion_deg * turn_speed_);
  const quat before = play.get(turn_);
  const quat after = glm::normalize(glm::angleAxis(angles.x, up) *
                                    glm::angleAxis(angles.y, vec3(-1, 0, 0)) * before);
  play.set(turn_, after);
  if (shows_back(play) && !showed_back) play.intend(Intent::Verb::turn_over, id);
}

bool Inspectable::shows_back(const View& view, float least_cosine) const {
  return (view.get(turn_) * vec3(0, 0, -1)).z > least_cosine;
}

std::string_view Inspectable::hint(const Texts& texts) const { return texts.inspect_help; }

quat Inspectable::presentation() const {
  const vec3 size = model_->bounds.size();
  const bool lies_flat = size.y < 0.3F * std::min(size.x, size.z);
  return lies_flat ? glm::angleAxis(glm::half_pi<float>(), vec3(1, 0, 0)) : unturned;
}

mat4 Inspectable::held_matrix(const View& view, float lift) const {
  const Eye eye = eye_of(view);
  const vec3 centre = model_->bounds.centre();
  const float rest_scale = glm::length(matrix()[0]);
  const Eye rest{transformed(matrix(), centre), glm::quat_cast(glm::mat3(matrix()) / rest_scale)};
  const Eye held{eye.position + eye.rotation * vec3(0, 0.08F, -1) * held_distance_m,
                 eye.rotation * view.get(turn_) * presentation()};
  const float scale = glm::mix(rest_scale, held_size_m / glm::length(model_->bounds.size()), lift);
  return glm::translate(glm::scale(rest.toward(held, lift).matrix(), vec3(scale)), -centre);
}

void Inspectable::show(const View& view, Stage& stage) const {
  const float lift = view.get(lift_).eased();
  if (lift == 0) return Prop::show(view, stage);
  stage.actors.push_back({stage.key(id), model_, held_matrix(view, lift), posture(view)});
  const Eye eye = eye_of(view);
  const vec3 source = eye.position + eye.rotation * vec3(-0.08F, 0.12F, 0.08F);
  const vec3 toward = glm::normalize(eye.ray(1).at(held_distance_m) - source);
  stage.lights.push_back(
      {stage.key(id), {source, toward, {1, 0.93F, 0.82F}, 0.8F * lift, 0.7F, 90, id}});
  if (is_held(view)) stage.hint = hint(view.game().texts);
}

void add_inspectable(Vocabulary& vocabulary) {
  vocabulary.things.add<Curio>("curio", "A model that can be picked up, turned over and put back.");
  vocabulary.triggers.add<OnThing<Inspectable>>(
      "turned_over", "The player sees the back of what they hold.", &turned_over_event);
}

}  // namespace creak
