#include "rules/light_level.hpp"

#include "rules/instances.hpp"
#include "rules/player/hands.hpp"

namespace creak {
namespace {

float ambient_level(const View& view, vec3 point) {
  const Atmosphere& atmosphere = view.atmosphere();
  const bool outdoors =
      view.level().scenery.cells.touching({point, point}).front() == Cells::outdoors;
  return luminance((outdoors ? atmosphere.sky->light : atmosphere.ambient).linear);
}

}  // namespace

float light_level(const View& view, vec3 point) {
  float sum = ambient_level(view, point);
  for (const Space::Part& part : view.space().parts) {
    const View there = view.in(part.instance);
    const vec3 local = part.pose.to_inner(point);
    for (const Thing* thing : there.level().lights) {
      if (!thing->may_light(there, local) || !thing->is_present(there)) continue;
      if (const auto light = thing->shine(there)) {
        sum += light_at(*light, local, there.space(), view.instance());
      }
    }
  }
  for (const auto& held : held_lights(view)) {
    if (held) sum += light_at(*held, point, view.space());
  }
  return sum;
}

}  // namespace creak
