#include "render/lights.hpp"

#include <algorithm>
#include <span>

namespace creak {
namespace {

/// A cube's faces overlap a little, so that filtering at an edge has texels to read.
constexpr float cube_spread = 1.04F;

/// Only what the player can see needs a held light's shadows, so one wide face will do.
constexpr float held_spread = 2.2F;
constexpr float widest_cone_deg = 140;

void add_face(ActiveLight& active, vec3 forward, vec3 upward, std::size_t stage,
              const DrawList& list) {
  const Light& light = active.light;
  const float edge_m = ActiveLight::near_m * active.spread;
  const mat4 view_projection =
      glm::frustum(-edge_m, edge_m, -edge_m, edge_m, ActiveLight::near_m, light.range_m) *
      glm::lookAt(light.position, light.position + forward, upward);
  active.faces.push_back({view_projection, list.windows(stage, light.position, view_projection)});
}

/// In the order that surface_frag.glsl expects.
void add_cube(ActiveLight& active, std::size_t stage, const DrawList& list) {
  const glm::mat3& axes = active.axes;
  active.spread = cube_spread;
  for (const float sign : {1.0F, -1.0F}) {
    for (int axis = 0; axis < 3; ++axis) {
      add_face(active, axes[axis] * sign, axes[(axis + 1) % 3], stage, list);
    }
  }
}

ActiveLight activate(const Lighting& source, const mat4& frame, std::size_t stage,
                     const DrawList& list) {
  ActiveLight active{
      source.key, source.light.moved(frame), !source.key.instance, stage, source.light, frame};
  if (active.is_held) active.local = active.light;
  const Light& light = active.light;
  active.own_cells = list.cells_at(stage, light.position);
  const bool is_narrow = light.cone_deg <= widest_cone_deg;
  if (!is_narrow && !active.is_held) {
    add_cube(active, stage, list);
    return active;
  }
  const vec3 forward = light.direction;
  const vec3 right = glm::normalize(
      glm::cross(forward, active.axes[std::abs(source.light.direction.y) > 0.99F ? 2 : 1]));
  active.axes = {right, glm::cross(right, forward), -forward};
  active.spread =
      is_narrow ? cube_spread * std::tan(glm::radians(light.cone_deg / 2)) : held_spread;
  add_face(active, forward, active.axes[1], stage, list);
  return active;
}

}  // namespace

bool ActiveLight::shines_into(std::size_t cell) const {
  return std::ranges::any_of(faces,
                             [&](const ShadowFace& face) { return !face.windows[cell].empty(); });
}

float ActiveLight::bounce_on(const Drawn& drawn) const {
  if (is_held) return 1;
  if (std::ranges::count(drawn.cells, own_cells.front()) == 0) return 0;
  return drawn.cells.size() == 1 ? 1 : -1;
}

bool ActiveLight::reaches(const Drawn& drawn) const {
  if (drawn.bounds.distance_to(light.position) >= light.range_m) return false;
  if (bounce_on(drawn) > 0) return true;
  return std::ranges::any_of(faces, [&](const ShadowFace& face) {
    return drawn.shows_in(face.windows, face.view_projection);
  });
}

Lights find_lights(const Scene& scene, const DrawList& list,
                   std::span<const Drawn* const> visible) {
  constexpr float waiting_within_m = 8;  // Of the edge of a light's range.
  Lights lights;
  const auto add_stage = [&](const Stage& stage, const mat4& frame, std::size_t index) {
    for (const Lighting& source : stage.lights) {
      const vec3 position = transformed(frame, source.light.position);
      const auto in_range = [&](const Drawn* drawn) {
        return drawn->bounds.distance_to(position) < source.light.range_m;
      };
      const bool is_near =
          glm::distance(position, scene.eye.position) < source.light.range_m + waiting_within_m;
      if (!is_near && std::ranges::none_of(visible, in_range)) continue;
      ActiveLight active = activate(source, frame, index, list);
      const auto is_reached = [&](const Drawn* drawn) { return active.reaches(*drawn); };
      const bool shines = !stage.is_shut_off && std::ranges::any_of(visible, is_reached);
      (shines ? lights.shining : lights.waiting).push_back(std::move(active));
    }
  };
  add_stage(scene.hands, scene.eye.matrix(), 0);
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    add_stage(scene.stages[i], scene.stages[i].frame.matrix(), i);
  }
  const std::size_t eye_cell = list.cells_at(0, scene.eye.position).front();
  for (auto* group : {&lights.shining, &lights.waiting}) {
    std::ranges::stable_sort(*group, {}, [&](const ActiveLight& active) {
      return std::pair(!active.shines_into(eye_cell),
                       glm::distance(active.light.position, scene.eye.position));
    });
  }
  return lights;
}

}  // namespace creak
