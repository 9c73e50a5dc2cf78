#include "render/draw_list.hpp"

#include <algorithm>
#include <tuple>

namespace creak {
namespace {

constexpr vec3 just_beyond(0, 1, -half_wall_m);

bool is_pane(const Actor& actor) {
  return !actor.model->meshes.empty() && actor.model->meshes.front().material.see_through;
}

std::vector<std::size_t> cells_showing(const Actor& actor, const Cells& cells) {
  if (actor.cell) return {*actor.cell};
  auto touched = cells.touching(actor.model->bounds.transformed(actor.matrix));
  // A pane may be in a wall with no room outside it.
  if (is_pane(actor) && touched.size() == 1 && touched.front() != Cells::outdoors) {
    touched.push_back(Cells::outdoors);
  }
  return touched;
}

/// An animated model may leave the bounds that it has at rest.
Bounds bounds_of(const Drawn& drawn) {
  constexpr float limb_m = 0.25F;
  const Model& model = *drawn.actor->model;
  if (!drawn.is_animated()) return model.bounds.transformed(drawn.matrix);
  Bounds bounds;
  for (const GpuMesh& mesh : drawn.model->meshes) {
    if (!mesh.source->skin) {
      for (const MeshPiece& piece : mesh.pieces) {
        bounds = bounds.merged(piece.bounds.transformed(drawn.frames()[mesh.source->node]));
      }
      continue;
    }
    bounds = bounds.merged(model.bounds);
    for (const std::size_t joint : model.skins[*mesh.source->skin].joints) {
      const vec3 place = drawn.frames()[joint][3];
      bounds = bounds.merged(Bounds{place, place}.grown(limb_m));
    }
  }
  return (bounds.empty() ? model.bounds : bounds).transformed(drawn.matrix);
}

/// Whether a box is wholly to one side of a window of a view.
bool is_outside(const Bounds& box, const mat4& to_clip, const Window& window) {
  const mat4 rows = glm::transpose(to_clip);
  const auto is_behind = [&](vec4 plane) {
    const vec3 farthest = glm::mix(box.min, box.max, glm::greaterThan(vec3(plane), vec3(0)));
    return glm::dot(plane, vec4(farthest, 1)) < 0;
  };
  return is_behind(rows[0] - window.min.x * rows[3]) ||
         is_behind(window.max.x * rows[3] - rows[0]) ||
         is_behind(rows[1] - window.min.y * rows[3]) || is_behind(window.max.y * rows[3] - rows[1]);
}

}  // namespace

vec2 Vantage::pixel_m() const {
  const mat4 by_row = glm::transpose(view_projection);
  const float width = 2 / (glm::length(vec3(by_row[1])) * static_cast<float>(rows));
  const bool is_parallel = glm::length(vec3(by_row[3])) < 0.5F;
  return is_parallel ? vec2(width, 0) : vec2(0, width);
}

Window Drawn::window_in(const std::vector<Window>& windows, const mat4& view_projection) const {
  Window opening;
  for (const std::size_t cell : cells) opening = opening.merged(windows[cell]);
  return opening.empty() || is_outside(bounds, view_projection, opening) ? Window{} : opening;
}

const std::vector<mat4>& Drawn::frames() const {
  if (!is_animated()) return model->rest_frames;
  if (frames_.empty()) frames_ = actor->model->node_matrices(actor->posture);
  return frames_;
}

mat4 Drawn::matrix_of(const GpuMesh& mesh) const {
  return mesh.source->skin ? matrix : matrix * frames()[mesh.source->node];
}

bool Drawn::choose_pieces(const GpuMesh& mesh, const mat4& placed, const Vantage& view,
                          const Window& window) const {
  const mat4 to_clip = view.view_projection * placed;
  const vec2 error_m = view.pixel_m() * view.coarseness;
  const float scale = glm::length(vec3(placed[1]));
  const bool is_whole = mesh.pieces.size() == 1;
  chosen_.clear();
  for (const MeshPiece& piece : mesh.pieces) {
    if (!mesh.source->skin && is_outside(piece.bounds, to_clip, window)) continue;
    const Bounds box = is_whole ? bounds : piece.bounds.transformed(placed);
    const float distance_m = box.distance_to(view.eye);
    if (distance_m < view.span_m.x || distance_m >= view.span_m.y) continue;
    const IndexRange range =
        piece.within((error_m.x + error_m.y * distance_m) / scale, view.is_for_shadows);
    const float farthest_m = glm::length(glm::abs(box.centre() - view.eye) + box.size() / 2.0F);
    if (range.count > 0) chosen_.emplace_back(farthest_m, range);
  }
  std::ranges::sort(chosen_, {}, [](const auto& entry) { return entry.first; });
  return !chosen_.empty();
}

int Drawn::draw_chosen(const GpuMesh& mesh, const mat4& placed) const {
  const Mesh& source = *mesh.source;
  (source.material.double_sided ? glDisable : glEnable)(GL_CULL_FACE);
  glFrontFace(glm::determinant(glm::mat3(placed)) < 0 ? GL_CW : GL_CCW);
  glBindVertexArray(mesh.layout.name());
  if (source.skin) {
    std::vector<Vertex>& posed = skinned_[&mesh];
    if (posed.empty()) posed = actor->model->posed(source, frames());
    gl::upload<Vertex>(GL_ARRAY_BUFFER, mesh.vertices, posed, GL_STREAM_DRAW);
  }
  int triangles = 0;
  for (const auto& [farthest_m, range] : chosen_) {
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(range.count), GL_UNSIGNED_INT,
                   gl::offset_by(range.first * sizeof(std::uint32_t)));
    triangles += static_cast<int>(range.count / 3);
  }
  return triangles;
}

DrawList::DrawList(const Scene& scene, const GpuAssets& assets) : scene_(scene), assets_(assets) {
  first_cells_.push_back(0);
  const bool eye_is_outdoors = cells_at(0, scene.eye.position).front() == Cells::outdoors;
  for (std::size_t index = 0; index < scene.stages.size(); ++index) {
    const Stage& stage = scene.stages[index];
    const mat4 frame = stage.frame.matrix();
    shut_to_light_.push_back(stage.shut);
    shut_to_eye_.push_back(stage.shut);
    for (const Actor& actor : stage.actors) {
      if (is_pane(actor)) shut_to_eye_.back().push_back({actor.key.index});
      const bool is_carried = !drawn_.empty() && drawn_.back().is_restless &&
                              are_of_one_thing(drawn_.back().actor->key, actor.key);
      Drawn& drawn = drawn_.emplace_back(prepare(actor, frame, index));
      drawn.is_restless = is_carried || drawn.is_animated();
      drawn.cells = cells_showing(actor, cells_of(index));
      // A front door is lit as the side that it is seen from is.
      drawn.is_outdoors = std::ranges::count(drawn.cells, Cells::outdoors) > 0 &&
                          (drawn.cells.size() == 1 || eye_is_outdoors);
      for (std::size_t& cell : drawn.cells) cell += first_cells_[index];
    }
    first_cells_.push_back(first_cells_[index] + cells_of(index).size());
  }
  for (Drawn& drawn : drawn_) {
    if (drawn.actor->straddles_joint) share_with_neighbours(drawn);
  }
  for (const Actor& actor : scene.hands.actors) {
    Drawn& drawn = held_.emplace_back(prepare(actor, scene.eye.matrix(), 0));
    drawn.cells = cells_at(0, scene.eye.position);
    drawn.is_outdoors = eye_is_outdoors;
  }
}

Pose DrawList::doorway(std::size_t from, std::size_t to) const {
  return from == 0 ? scene_.stages[to].threshold : scene_.stages[from].threshold.about_face();
}

void DrawList::share_with_neighbours(Drawn& drawn) const {
  for (std::size_t other = 0; other < scene_.stages.size(); ++other) {
    if ((other == 0) == (drawn.stage == 0)) continue;
    const Pose way = doorway(drawn.stage, other);
    if (glm::distance(way.position, vec3(drawn.matrix[3])) > joint_doorway.size().x) continue;
    drawn.cells.push_back(cells_at(other, way.to_outer(just_beyond)).front());
    drawn.atmosphere = &scene_.atmosphere();
    drawn.shared_with = other;
  }
}

Drawn DrawList::prepare(const Actor& actor, const mat4& frame, std::size_t stage) const {
  Drawn drawn;
  drawn.stage = stage;
  drawn.atmosphere = scene_.stages[stage].atmosphere;
  drawn.actor = &actor;
  drawn.model = &assets_[actor.model];
  drawn.matrix = frame * actor.matrix;
  drawn.bounds = bounds_of(drawn);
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
  return flood(stage, eye, view_projection, shut_to_light_);
}

std::vector<Window> DrawList::windows(const mat4& view_projection) const {
  return flood(0, scene_.eye.position, view_projection, shut_to_eye_);
}

std::vector<Window> DrawList::flood(std::size_t stage, vec3 eye, const mat4& view_projection,
                                    const std::vector<std::vector<ThingId>>& shut) const {
  const Stage& own = scene_.stages[stage];
  std::vector<Window> all(first_cells_.back());
  std::ranges::copy(cells_of(stage).visible(own.frame.to_inner(eye),
                                            view_projection * own.frame.matrix(), shut[stage]),
                    &all[first_cells_[stage]]);
  for (std::size_t other = 0; other < scene_.stages.size(); ++other) {
    if ((other == 0) == (stage == 0) || scene_.stages[std::max(other, stage)].is_shut_off) continue;
    const Pose way = doorway(stage, other);
    const bool is_in_doorway = Box{way, joint_doorway.grown(0.25F)}.contains(eye);
    if (!is_in_doorway && way.to_inner(eye).z < 0) continue;
    const Window near_side = all[cells_at(stage, way.about_face().to_outer(just_beyond)).front()];
    const Window through =
        is_in_doorway
            ? Window::whole()
            : Window::onto(joint_doorway, view_projection * way.matrix()).clipped(near_side);
    if (through.empty()) continue;
    const Stage& beyond = scene_.stages[other];
    std::ranges::copy(
        cells_of(other).visible_through(beyond.frame.to_inner(way.to_outer(just_beyond)), through,
                                        view_projection * beyond.frame.matrix(), shut[other]),
        &all[first_cells_[other]]);
  }
  return all;
}

std::vector<const Drawn*> DrawList::visible(const Vantage& view) const {
  const vec3 eye = view.eye;
  std::vector<const Drawn*> result;
  for (const Drawn& drawn : drawn_) {
    if (drawn.bounds.distance_to(eye) < view.span_m.y &&
        drawn.shows_in(view.windows, view.view_projection)) {
      result.push_back(&drawn);
    }
  }
  // Rooms come after what stands in them, and the nearest first, since its walls hide the others.
  std::ranges::sort(result, {}, [&](const Drawn* drawn) {
    const bool is_room = drawn->actor->cell.has_value();
    return std::tuple(is_room, is_room && drawn->is_outdoors, drawn->bounds.distance_to(eye),
                      drawn->bounds.size().y);
  });
  return result;
}

bool DrawList::shows_sky(std::size_t stage, const std::vector<Window>& windows) const {
  return !windows[first_cells_[stage] + Cells::outdoors].empty();
}

Window DrawList::extent(std::size_t stage, const std::vector<Window>& windows) const {
  Window extent;
  for (std::size_t cell = first_cells_[stage]; cell < first_cells_[stage + 1]; ++cell) {
    extent = extent.merged(windows[cell]);
  }
  return extent;
}

vec4 DrawList::clip_plane(const Drawn& drawn, std::size_t seen_from) const {
  return clip_plane(drawn.shared_with == seen_from ? seen_from : drawn.stage, seen_from);
}

vec4 DrawList::clip_plane(std::size_t stage, std::size_t seen_from) const {
  if (stage == seen_from) return {0, 0, 0, 1};
  const Pose way = doorway(seen_from, stage);
  const vec3 onward = direction_of(way.facing_deg);
  return {onward, -glm::dot(onward, way.position)};
}

}  // namespace creak
