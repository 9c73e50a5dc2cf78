#include "rules/light_level.hpp"

#include "rules/instances.hpp"
#include "rules/player/hands.hpp"

namespace creak {
namespace {

std::size_t cell_holding(const View& view, vec3 point) {
  return view.level().scenery.cells.at(point);
}

float sky_level(const View& view, vec3 point, bool is_outdoors) {
  constexpr float past_all_roofs_m = 200;
  const Atmosphere& atmosphere = view.atmosphere();
  const float ambient =
      luminance((is_outdoors ? atmosphere.sky->light : atmosphere.ambient).linear);
  const auto& moon = atmosphere.moon();
  if (!moon || !passes_light(view.space(), {point, moon->toward(), past_all_roofs_m})) {
    return ambient;
  }
  return ambient +
         luminance(moon->colour.linear) * (is_outdoors ? moon->brightness : moon->indoors);
}

/// A light of `source`'s instance, at a point of that frame which lies in a cell of `view`'s.
/// Bounce fills a light's own cell. Beyond that it goes only where a bare light itself does.
float lamp_level(const Light& light, const View& source, vec3 point, const View& view,
                 std::size_t cell) {
  const float direct = light_at(light, point, source.space(), view.instance());
  const bool bounces =
      (direct > 0 && !light.has_cone()) ||
      (source.instance() == view.instance() && cell_holding(view, light.position) == cell);
  return direct + (bounces ? bounce_at(light, point) : 0);
}

}  // namespace

float light_level(const View& view, vec3 point) {
  const std::size_t cell = cell_holding(view, point);
  float sum = sky_level(view, point, cell == Cells::outdoors);
  for (const Space::Part& part : view.space().parts) {
    const View there = view.in(part.instance);
    const vec3 local = part.pose.to_inner(point);
    for (const Thing* thing : there.level().lights) {
      if (!thing->may_light(there, local) || !thing->is_present(there)) continue;
      if (const auto light = thing->shine(there)) {
        sum += lamp_level(*light, there, local, view, cell);
      }
    }
  }
  for (const auto& held : held_lights(view)) {
    if (held) sum += lamp_level(*held, view, point, view, cell);
  }
  return sum;
}

}  // namespace creak
