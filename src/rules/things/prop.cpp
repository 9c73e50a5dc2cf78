#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/story/speech.hpp"
#include "rules/things/container.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

/// The box round those parts of a model that a body could walk into: a tree's trunk, not its crown.
Bounds lower_bounds(const Model& model, float below_m) {
  if (model.bounds.max.y <= below_m) return model.bounds;
  Bounds bounds;
  const auto frames = model.node_matrices();
  for (const Mesh& mesh : model.meshes) {
    for (const vec3 point : model.positions(mesh, frames)) {
      if (point.y <= below_m) bounds = bounds.merged(point);
    }
  }
  if (bounds.empty()) return model.bounds;
  bounds.max.y = model.bounds.max.y;
  return bounds;
}

/// Too small to close a doorway, or to be a floor.
bool is_slight(vec3 size) {
  constexpr vec2 doorway_m(0.9F, 1.9F);
  constexpr float floor_m = 4;
  const bool closes = size.y >= doorway_m.y && std::max(size.x, size.z) >= doorway_m.x;
  return !closes && std::min(size.x, size.z) < floor_m;
}

class PlainProp : public Prop {
 public:
  void declare(Fields& fields) override {
    Prop::declare(fields);
    fields["model"].required();
  }
};

}  // namespace

void Prop::declare(Fields& fields) {
  fields.add("model", model_, "How it looks.");
  placement_.declare(fields);
  fields.add("scale", scale_, "Multiplies its size.").range(0.01, 100);
  fields.add("tint", tint_, "Multiplies its colour.");
  fields.add("solid", is_solid_,
             "It stops the player. By default, what stands knee-high or more does.");
  fields.add("animation", animation_, "One of its model's, to repeat.");
  fields.add("lines", lines_, "Said when it is used.");
  Usable::declare(fields);
}

std::optional<Pose> Prop::find_pose(Site& site) const {
  if (demands.holder == nullptr) return placement_.resolve(site, model_);
  if (!site.require(*demands.holder)) return std::nullopt;
  if (placement_.is_given()) return placement_.resolve(site, model_);
  return demands.holder->slot_of(*this);
}

void Prop::place(Site& site) {
  constexpr Bounds unseen{{-0.15F, 0, -0.15F}, {0.15F, 0.3F, 0.15F}};
  const auto pose = find_pose(site);
  if (!pose) return;
  const mat4 inner = glm::scale(Pose{}.about_face().matrix(), vec3(scale_));
  matrix_ = pose->matrix() * inner;
  box_ = {*pose, model_ != nullptr ? model_->bounds.transformed(inner) : unseen};
  if (is_usable()) site.level.usables.push_back(this);
  if (model_ == nullptr) return;

  if (site.is_given("animation") && model_->looping(animation_, 0).animation == nullptr) {
    std::vector<std::string> names;
    names.reserve(model_->animations.size());
    for (const Animation& each : model_->animations) names.push_back(each.name);
    site.report("animation", "Its model has no such animation. " + suggestion(animation_, names));
  }
  site.level.scenery.fixtures.push_back({id, model_, matrix_, {}, is_slight(box_.local.size())});
  add_collider(site);
}

void Prop::add_collider(Site& site) {
  const bool stands = Placement::mount_of(model_) == Placement::Mount::floor &&
                      !placement_.is_atop() && demands.holder == nullptr;
  if (!is_solid_.value_or(stands && box_.local.max.y > Body::step_m)) return;
  const mat4 inner = box_.pose.inverse().matrix() * matrix_;
  collider_ = Box{box_.pose, lower_bounds(*model_, Body::standing_m / scale_).transformed(inner)};
  site.make_solid(*this, *collider_);
}

void Prop::fit(const View& /*view*/, std::vector<Panel>& panels) const {
  if (collider_ && can_vanish()) panels.push_back({id, *collider_});
}

void Prop::show(const View& view, Stage& stage) const {
  if (model_ == nullptr) return;
  mat4 matrix = matrix_;
  if (demands.holder != nullptr) matrix[3] += vec4(demands.holder->travel_left(view), 0);
  stage.actors.push_back({stage.key(id), model_, matrix, posture(view), glow(view), tint_.linear});
}

Posture Prop::posture(const View& view) const {
  return animation_.empty() ? Posture{}
                            : model_->looping(animation_, seconds_in(view.state().tick));
}

bool Prop::is_platform() const {
  const vec3 size = model_ != nullptr ? model_->bounds.size() * scale_ : vec3(0);
  return size.y < 0.04F && std::min(size.x, size.z) > 0.45F && placement_.rests_on_floor() &&
         !can_vanish();
}

bool Prop::is_busy(const View& view) const {
  const auto is_own = [&](const Line& line) { return std::ranges::count(lines_, line.text) > 0; };
  return Usable::is_busy(view) || std::ranges::any_of(view.state().speech.queue, is_own);
}

std::string_view Prop::verb(const View& view) const { return view.game().texts.examine; }

bool Prop::act(const Play& play) const {
  for (const std::string& line : lines_) say(play.state(), line, speaker());
  return true;
}

void add_prop(Vocabulary& vocabulary) {
  vocabulary.things.add<PlainProp>(
      "prop",
      "A model. With `lines` or `on_use`, or a step that waits for it, it can be examined.");
}

}  // namespace creak
