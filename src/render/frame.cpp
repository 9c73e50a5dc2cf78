#include "render/frame.hpp"

#include <algorithm>

namespace creak {
namespace {

/// The last takes in all that there is no room for.
constexpr std::size_t most_zones = 31;

Zone zone_round(const Drawn& drawn) {
  return {drawn.stage, drawn.cells, drawn.is_outdoors, drawn.shared_with};
}

}  // namespace

Frame::Frame(const Scene& shown, glm::ivec2 size, const mat4& view_projection,
             const GpuAssets& assets, const Quality& quality)
    : scene(shown),
      list(scene, assets),
      view{.view_projection = view_projection,
           .eye = scene.eye.position,
           .rows = size.y,
           .windows = list.windows(view_projection),
           .coarseness = quality.coarseness},
      from_eye(glm::translate(mat4(1), view.eye)),
      lights(find_lights(list, view, visible, quality.shadow_texels)) {
  for (const Drawn& held : list.held()) add_zone(held);
  for (const bool takes_shared : {false, true}) {
    for (const Drawn* drawn : visible) {
      if ((drawn->cells.size() > 1) == takes_shared) add_zone(*drawn);
    }
  }
}

void Frame::add_zone(const Drawn& drawn) {
  if (std::ranges::count(zones_, zone_round(drawn)) > 0) return;
  if (zones_.size() < most_zones) return zones_.push_back(zone_round(drawn));
  zones_.back().cells.insert(zones_.back().cells.end(), drawn.cells.begin(), drawn.cells.end());
}

int Frame::zone_of(const Drawn& drawn) const {
  return static_cast<int>(std::find(zones_.begin(), zones_.end() - 1, zone_round(drawn)) -
                          zones_.begin());
}

int Frame::zones_where(const std::function<bool(const Zone&)>& holds) const {
  int bits = 0;
  for (std::size_t i = 0; i < zones_.size(); ++i) bits |= holds(zones_[i]) ? 1 << i : 0;
  return bits;
}

glm::mat3 Frame::rays(glm::ivec2 size) const {
  const mat4 rows = glm::transpose(to_clip);
  const glm::mat3 from_clip =
      glm::inverse(glm::transpose(glm::mat3(vec3(rows[0]), vec3(rows[1]), vec3(rows[3]))));
  const vec2 pixel = 2.0F / vec2(size);
  return from_clip * glm::mat3(pixel.x, 0, 0, 0, pixel.y, 0, -1, -1, 1);
}

const ActiveLight* Frame::rainfall_on(std::size_t stage) const {
  const auto found = std::ranges::find(lights.rainfall, stage, &ActiveLight::stage);
  return found != lights.rainfall.end() ? &*found : nullptr;
}

vec3 ambient_of(const Drawn& drawn) {
  return (drawn.is_outdoors ? drawn.atmosphere->sky->light : drawn.atmosphere->ambient).linear;
}

vec4 fog_of(const Drawn& drawn) {
  const Atmosphere& atmosphere = *drawn.atmosphere;
  // What is far off outdoors stays darker than the sky, so that it stands out against it.
  constexpr float silhouette_share = 0.55F;
  return {
      drawn.is_outdoors ? atmosphere.sky->horizon.linear * silhouette_share : atmosphere.fog.linear,
      atmosphere.fog_per_m};
}

}  // namespace creak
