#include "render/draw_list.hpp"

namespace creak {
namespace {

/// An animation may reach this far outside a model's bounds at rest.
constexpr float animation_margin_m = 1.2F;

Bounds bounds_of(const Actor& actor, const mat4& matrix) {
  const bool may_stray = actor.posture.time_s > 0;
  return actor.model->bounds.transformed(matrix).grown(
      may_stray ? vec3(animation_margin_m, 0.4F, animation_margin_m) : vec3(0));
}

}  // namespace

void Drawn::pose() const {
  if (!frames_.empty() || (actor->posture.animation == nullptr && !model->is_skinned)) return;
  frames_ = actor->model->node_matrices(actor->posture);
  for (const Mesh& mesh : actor->model->meshes) {
    skinned_.push_back(mesh.skin ? actor->model->posed(mesh, frames_) : std::vector<Vertex>());
  }
}

void Drawn::set_culling(const Mesh& mesh, const mat4& matrix) {
  (mesh.material.double_sided ? glDisable : glEnable)(GL_CULL_FACE);
  glFrontFace(glm::determinant(glm::mat3(matrix)) < 0 ? GL_CW : GL_CCW);
}

DrawList::DrawList(const Scene& scene, const GpuAssets& assets) : scene_(scene), assets_(assets) {
  first_cells_.push_back(0);
  for (std::size_t index = 0; index < scene.stages.size(); ++index) {
    const Stage& stage = scene.stages[index];
    const mat4 frame = stage.frame.matrix();
    for (const Actor& actor : stage.actors) {
      Drawn& drawn = drawn_.emplace_back(prepare(actor, frame));
      const Bounds at_rest = actor.model->bounds.transformed(actor.matrix);
      drawn.cells = actor.cell ? std::vector{*actor.cell} : cells_of(index).touching(at_rest);
      drawn.is_outdoors = drawn.cells == std::vector{Cells::outdoors};
      for (std::size_t& cell : drawn.cells) cell += first_cells_[index];
    }
    first_cells_.push_back(first_cells_[index] + cells_of(index).size());
  }
  for (const Actor& actor : scene.hands.actors) {
    Drawn& drawn = held_.emplace_back(prepare(actor, scene.eye.matrix()));
    drawn.cells = cells_at(0, scene.eye.position);
    drawn.is_outdoors = drawn.cells.front() == Cells::outdoors;
  }
}

Drawn DrawList::prepare(const Actor& actor, const mat4& frame) const {
  Drawn drawn;
  drawn.actor = &actor;
  drawn.model = &assets_[actor.model];
  drawn.matrix = frame * actor.matrix;
  drawn.bounds = bounds_of(actor, drawn.matrix);
  return drawn;
}

std::vector<std::size_t> DrawList::cells_at(std::size_t stage, vec3 point) const {
  const vec3 local = scene_.stages[stage].frame.to_inner(point);
  auto cells = cells_of(stage).touching({local, local});
  for (std::size_t& cell : cells) cell += first_cells_[stage];
  return cells;
}

std::vector<Window> DrawList::windows(std::size_t stage, vec3 eye,
                                      const mat4& view_projection) const {
  const Stage& own = scene_.stages[stage];
  std::vector<Window> all(first_cells_.back(), Window::whole());
  std::ranges::copy(cells_of(stage).visible(own.frame.to_inner(eye),
                                            view_projection * own.frame.matrix(), own.shut),
                    &all[first_cells_[stage]]);
  return all;
}

std::vector<const Drawn*> DrawList::visible(const std::vector<Window>& windows, vec3 eye,
                                            const mat4& view_projection, float range_m) const {
  std::vector<const Drawn*> result;
  for (const Drawn& drawn : drawn_) {
    Window opening;
    for (const std::size_t cell : drawn.cells) opening = opening.merged(windows[cell]);
    if (opening.empty() || drawn.bounds.distance_to(eye) > range_m) continue;
    if (!Window::onto(drawn.bounds, view_projection).clipped(opening).empty())
      result.push_back(&drawn);
  }
  const auto farthest_m = [&](const Drawn* drawn) {
    return glm::length(glm::abs(drawn->bounds.centre() - eye) + drawn->bounds.size() / 2.0F);
  };
  std::ranges::sort(result, {}, farthest_m);
  return result;
}

bool DrawList::shows_sky(const std::vector<Window>& windows) const {
  for (std::size_t stage = 0; stage < scene_.stages.size(); ++stage) {
    if (!windows[first_cells_[stage] + Cells::outdoors].empty()) return true;
  }
  return false;
}

}  // namespace creak
