#include "render/lights.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "render/skylight.hpp"

namespace creak {
namespace {

using Kind = ActiveLight::Kind;

/// Only what the player can see needs a held light's shadows, so one wide face will do.
constexpr float held_spread = 2.2F;
constexpr float widest_cone_deg = 150;

void add_face(ActiveLight& active, vec3 forward, vec3 upward, float spread, int texels,
              const DrawList& list) {
  const Light& light = active.light;
  const float edge_m = ActiveLight::near_m * spread;
  const mat4 view_projection =
      glm::frustum(-edge_m, edge_m, -edge_m, edge_m, ActiveLight::near_m, light.range_m) *
      glm::lookAt(light.position, light.position + forward, upward);
  active.faces.push_back({view_projection,
                          light.position,
                          {0, light.range_m},
                          texels,
                          true,
                          list.windows(active.stage, light.position, view_projection)});
}

/// In the order that shadowing.glsl expects.
void add_cube(ActiveLight& active, int texels, const DrawList& list) {
  const glm::mat3& axes = active.axes;
  for (const float sign : {1.0F, -1.0F}) {
    for (int axis = 0; axis < 3; ++axis) {
      add_face(active, axes[axis] * sign, axes[(axis + 1) % 3], ActiveLight::cube_spread, texels,
               list);
    }
  }
}

ActiveLight activate(const Lighting& source, const mat4& frame, std::size_t stage, int texels,
                     const DrawList& list) {
  const Light light = source.light.moved(frame);
  const bool is_held = !source.key.instance;
  ActiveLight active{.key = source.key,
                     .stage = stage,
                     .light = light,
                     .local = is_held ? light : source.light,
                     .axes = frame,
                     .home = list.cells_at(stage, light.position).front(),
                     .hull = ball_round(light.position, light.range_m)};
  const vec3 upward = active.axes[std::abs(source.light.direction.y) > 0.99F ? 2 : 1];
  if (light.cone_deg <= widest_cone_deg) {
    const float spread = ActiveLight::cube_spread * std::tan(glm::radians(light.cone_deg / 2));
    active.kind = Kind::cone;
    add_face(active, light.direction, upward, spread, is_held || spread > 1 ? 2 * texels : texels,
             list);
    active.hull = glm::inverse(active.faces.front().view_projection);
  } else if (is_held) {
    active.kind = Kind::held;
    add_face(active, light.direction, upward, held_spread, 2 * texels, list);
  } else {
    add_cube(active, texels, list);
  }
  return active;
}

/// The windows onto the cells in which it reaches something, and what it reaches between cells.
void find_footprints(ActiveLight& active, const DrawList& list, const Vantage& view,
                     std::span<const Drawn* const> visible) {
  active.footprints.resize(list.scene().stages.size());
  if (active.kind == Kind::moonlight) {
    active.footprints[active.stage] = view.windows[list.first_cell(active.stage)];
    return;
  }
  std::vector<bool> is_lit(view.windows.size());
  for (const Drawn* drawn : visible) {
    const std::size_t cell = drawn->cells.front();
    const bool is_between = drawn->cells.size() > 1;
    const bool is_passed_over = active.kind == Kind::moonbeam && drawn->is_outdoors;
    if ((is_lit[cell] && !is_between) || is_passed_over || !active.reaches(*drawn)) continue;
    Window& footprint =
        active.footprints[drawn->shared_with == active.stage ? active.stage : drawn->stage];
    footprint = footprint.merged(is_between ? Window::onto(drawn->bounds, view.view_projection)
                                            : view.windows[cell]);
    if (!is_between) is_lit[cell] = true;
  }
}

}  // namespace

mat4 ball_round(vec3 centre, float radius_m) {
  return glm::scale(glm::translate(mat4(1), centre), vec3(radius_m));
}

bool ActiveLight::shines_into(std::size_t cell) const {
  return std::ranges::any_of(faces,
                             [&](const Vantage& face) { return !face.windows[cell].empty(); });
}

bool ActiveLight::reaches(const Drawn& drawn) const {
  const float distance_m = drawn.bounds.distance_to(light.position);
  if (distance_m >= light.range_m) return false;
  const bool bounces = !is_parallel() && distance_m < bounce_range_m(light);
  return (bounces && drawn.cells.front() == home) ||
         std::ranges::any_of(faces, [&](const Vantage& face) {
           return drawn.shows_in(face.windows, face.view_projection);
         });
}

Lights find_lights(const DrawList& list, const Vantage& view, std::span<const Drawn* const> visible,
                   int texels) {
  constexpr float waiting_within_m = 8;  // Of the edge of a light's range.
  const Scene& scene = list.scene();
  Lights lights;
  const auto add_lamps = [&](const Stage& stage, const mat4& frame, std::size_t index) {
    for (const Lighting& source : stage.lights) {
      const vec3 position = transformed(frame, source.light.position);
      const float range_m = source.light.range_m;
      const auto in_range = [&](const Drawn* drawn) {
        return drawn->bounds.distance_to(position) < range_m;
      };
      const bool may_show =
          !stage.is_shut_off &&
          !Window::onto(Bounds{position, position}.grown(range_m), view.view_projection).empty() &&
          std::ranges::any_of(visible, in_range);
      if (!may_show && glm::distance(position, view.eye) > range_m + waiting_within_m) continue;
      ActiveLight active = activate(source, frame, index, texels, list);
      (may_show ? lights.shining : lights.waiting).push_back(std::move(active));
    }
  };
  add_lamps(scene.hands, scene.eye.matrix(), 0);
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    add_lamps(scene.stages[i], scene.stages[i].frame.matrix(), i);
    add_skylight(list, i, view, texels, lights);
  }
  for (ActiveLight& active : lights.shining) find_footprints(active, list, view, visible);
  const auto unseen = std::ranges::stable_partition(lights.shining, [](const ActiveLight& active) {
    return !std::ranges::all_of(active.footprints, &Window::empty);
  });
  std::ranges::move(unseen, std::back_inserter(lights.waiting));
  lights.shining.erase(unseen.begin(), unseen.end());
  return lights;
}

}  // namespace creak
