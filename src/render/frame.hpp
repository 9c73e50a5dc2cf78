#pragma once

#include <functional>

#include "render/lights.hpp"

namespace creak {

/// Things in view that lights cannot tell apart. Each pixel records its zone, so that a light can
/// be kept to the rooms that it shines into and bounces in.
struct Zone {
  std::size_t stage = 0;
  std::vector<std::size_t> cells;
  bool is_outdoors = false;
  std::optional<std::size_t> shared_with;

  /// What stands in a joint's doorway belongs, for each light, to that light's own stage.
  std::size_t stage_for(const ActiveLight& active) const {
    return shared_with == active.stage ? active.stage : stage;
  }

  bool operator==(const Zone&) const = default;
};

/// All that the passes need to know of one picture. Shaders measure places from the eye.
class Frame {
 public:
  Frame(const Scene& shown, glm::ivec2 size, const mat4& view_projection, const GpuAssets& assets,
        const Quality& quality);

  /// From a pixel of a buffer of this size, to the place that it shows at a depth of 1 m.
  glm::mat3 rays(glm::ivec2 size) const;

  int zone_of(const Drawn& drawn) const;

  /// A bit for each zone of which this holds.
  int zones_where(const std::function<bool(const Zone&)>& holds) const;

  /// Null unless it rains there, in view.
  const ActiveLight* rainfall_on(std::size_t stage) const;

  const Scene& scene;
  DrawList list;
  Vantage view;
  mat4 from_eye;  ///< From a place as shaders have it, to the frame of the player's instance.
  mat4 to_eye = glm::inverse(from_eye);
  mat4 to_clip = view.view_projection * from_eye;
  std::vector<const Drawn*> visible = list.visible(view);
  Lights lights;

  /// It wraps, so that it stays precise.
  float time_s = std::fmod(scene.time_s, 3600.0F);

 private:
  void add_zone(const Drawn& drawn);

  std::vector<Zone> zones_;
};

/// What a thing has about it, as it is indoors or out.
vec3 ambient_of(const Drawn& drawn);
vec4 fog_of(const Drawn& drawn);

}  // namespace creak
