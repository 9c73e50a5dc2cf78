#include "render/skylight.hpp"

#include <algorithm>

#include "rules/level.hpp"

namespace creak {
namespace {

/// Nothing farther toward the sky than this casts a shadow.
constexpr float skyward_m = 70;

/// The outdoors has shadows this far from a point near the eye, which moves in steps.
constexpr float outdoor_reach_m = 34;
constexpr float outdoor_step_m = 12;

constexpr float longest_beam_m = 40;

/// Parts of scene keys that no thing uses.
enum SkyPart { beam_part = -1, moonlight_part = -2, rainfall_part = -3 };

/// A parallelogram, given as its middle and half of each side, that parallel rays go through.
struct Aperture {
  vec3 centre{};
  vec3 across{};
  vec3 upward{};
  vec3 direction{};

  /// From the unit cube to a stretch of the rays, with the handedness of a clip space.
  mat4 prism(float from_m, float to_m) const {
    const float hand = glm::dot(glm::cross(across, upward), direction) < 0 ? 1 : -1;
    return {vec4(across * hand, 0), vec4(upward, 0), vec4(direction * (to_m - from_m) / 2.0F, 0),
            vec4(centre + direction * (from_m + to_m) / 2.0F, 1)};
  }
};

/// A light with one face, which sees into no cell yet. `aperture` is in the stage's frame.
ActiveLight through(const Aperture& aperture, float length_m, const DrawList& list,
                    std::size_t stage, int texels) {
  const mat4 frame = list.scene().stages[stage].frame.matrix();
  const Light local{
      .position = aperture.centre, .direction = aperture.direction, .range_m = length_m};
  ActiveLight active{.stage = stage, .light = local.moved(frame), .local = local};
  active.faces.push_back({glm::inverse(frame * aperture.prism(-skyward_m, length_m)),
                          active.light.position,
                          {0, skyward_m},
                          texels,
                          true,
                          std::vector<Window>(list.first_cell(list.scene().stages.size()))});
  return active;
}

ActiveLight over_outdoors(vec3 direction, const DrawList& list, std::size_t stage, int texels) {
  const vec3 eye = list.scene().stages[stage].frame.to_inner(list.scene().eye.position);
  const vec3 across = glm::normalize(glm::cross(direction, vec3(1e-3F, 1, 0))) * outdoor_reach_m;
  const Aperture aperture{glm::round(eye / outdoor_step_m) * outdoor_step_m, across,
                          glm::cross(across, direction), direction};
  ActiveLight active = through(aperture, skyward_m, list, stage, texels);
  active.faces.front().windows[list.first_cell(stage)] = Window::whole();
  active.hull = ball_round(list.scene().eye.position, 2 * skyward_m);
  return active;
}

/// The hole of a window, an arch or an open door, if the moon shines into a room by it.
std::optional<Aperture> moonward_hole(const Cells::Portal& portal, const Stage& stage,
                                      vec3 direction) {
  if (!portal.owner || std::ranges::count(stage.shut, portal.owner) > 0) return std::nullopt;
  constexpr float least_slant = 0.05F;
  const vec3 centre = portal.box.centre();
  const vec3 half = portal.box.size() / 2.0F;
  const vec3 normal = half.x < half.z ? vec3(1, 0, 0) : vec3(0, 0, 1);
  const float slant = glm::dot(normal, direction);
  const vec3 inward = normal * glm::sign(slant) * wall_thickness_m;
  const Cells& cells = stage.level->scenery.cells;
  const bool enters =
      cells.at(centre - inward) == Cells::outdoors && cells.at(centre + inward) != Cells::outdoors;
  if (std::abs(slant) < least_slant || !enters) return std::nullopt;
  return Aperture{centre, half * (1.0F - normal - up), half * up, direction};
}

/// How far a beam goes before all of it has met the lowest floor of the cell that it enters.
float length_of_beam_m(const Aperture& hole, const Stage& stage) {
  const vec3 inside = hole.centre + hole.direction * wall_thickness_m;
  const std::size_t cell = stage.level->scenery.cells.at(inside);
  float floor_y = hole.centre.y - hole.upward.y;
  for (const Fixture& fixture : stage.level->scenery.fixtures) {
    if (fixture.cell == cell) floor_y = std::min(floor_y, fixture.model->bounds.min.y);
  }
  const float drop_m = hole.centre.y + hole.upward.y - floor_y + wall_thickness_m;
  return std::min(drop_m / -hole.direction.y, longest_beam_m);
}

std::optional<ActiveLight> beam_through(const Aperture& hole, const DrawList& list,
                                        std::size_t index, const Vantage& view, int texels) {
  constexpr float outside_m = 0.5F;
  const Stage& stage = list.scene().stages[index];
  const float length_m = length_of_beam_m(hole, stage);
  const mat4 hull = stage.frame.matrix() * hole.prism(-outside_m, length_m);
  const Window covered = Window::onto({vec3(-1), vec3(1)}, view.view_projection * hull);
  if (covered.empty()) return std::nullopt;

  ActiveLight beam = through(hole, length_m, list, index, texels);
  Vantage& face = beam.faces.front();
  face.windows =
      list.windows(index, face.eye - beam.light.direction * outside_m, face.view_projection);
  beam.kind = ActiveLight::Kind::moonbeam;
  beam.hull = hull;
  beam.begins = transformed(face.view_projection, face.eye).z;
  for (std::size_t cell = list.first_cell(index) + 1; cell < list.first_cell(index + 1); ++cell) {
    if (beam.shines_into(cell) && !covered.clipped(view.windows[cell]).empty()) return beam;
  }
  return std::nullopt;
}

void add_moon(const Moon& moon, const DrawList& list, std::size_t index, const Vantage& view,
              int texels, Lights& lights) {
  const Stage& stage = list.scene().stages[index];
  const auto add = [&](ActiveLight active, SceneKey key, float brightness) {
    active.key = key;
    active.light.colour = moon.colour.linear;
    active.light.brightness = brightness;
    if (brightness > 0) lights.shining.push_back(std::move(active));
  };
  if (list.shows_sky(index, view.windows)) {
    ActiveLight outdoors = over_outdoors(-moon.toward(), list, index, 4 * texels);
    outdoors.kind = ActiveLight::Kind::moonlight;
    add(std::move(outdoors), {stage.instance, 0, moonlight_part}, moon.brightness);
  }
  int number = 0;
  for (const Cells::Portal& portal : stage.level->scenery.cells.portals()) {
    ++number;
    const auto hole = moonward_hole(portal, stage, -moon.toward());
    auto beam = hole ? beam_through(*hole, list, index, view, texels / 2) : std::nullopt;
    if (beam) add(std::move(*beam), {stage.instance, number, beam_part}, moon.indoors);
  }
}

}  // namespace

void add_skylight(const DrawList& list, std::size_t stage, const Vantage& view, int texels,
                  Lights& lights) {
  if (list.extent(stage, view.windows).empty()) return;
  const Stage& own = list.scene().stages[stage];
  if (const auto& moon = own.atmosphere->moon()) add_moon(*moon, list, stage, view, texels, lights);
  if (own.atmosphere->rain == 0 || !list.shows_sky(stage, view.windows)) return;
  ActiveLight& rain = lights.rainfall.emplace_back(over_outdoors(-up, list, stage, 2 * texels));
  rain.kind = ActiveLight::Kind::rainfall;
  rain.key = {own.instance, 0, rainfall_part};
}

}  // namespace creak
