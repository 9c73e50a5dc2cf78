#include "space/echo.hpp"

#include <algorithm>

namespace creak {

Echo echo_at(const Space& space, vec3 point) {
  constexpr int rays = 48;
  constexpr float all = rays;
  constexpr float golden_angle_deg = 137.508F;
  constexpr float farthest_m = 60;
  constexpr float eyring_s_per_m = 0.161F / 4;
  // What lets sound through also soaks it up: stone takes 9% at a reflection, and a curtain 36%.
  constexpr float absorption_per_transmission = 0.45F;

  float hits = 0;
  float distances_m = 0;
  float absorbed = 0;
  for (int i = 0; i < rays; ++i) {
    const auto turn = static_cast<float>(i);
    const float pitch_deg = glm::degrees(std::asin(2 * (turn + 0.5F) / all - 1));
    const auto hit =
        space.cast({point, direction_of(turn * golden_angle_deg, pitch_deg), farthest_m});
    absorbed += hit ? hit->material->transmission * absorption_per_transmission : 1;
    hits += hit ? 1.0F : 0.0F;
    distances_m += hit ? hit->distance_m : 0;
  }
  const float span_m = distances_m / std::max(hits, 1.0F);
  const float kept = std::max(1 - absorbed / all, 0.01F);
  return {eyring_s_per_m * span_m / -std::log(kept), span_m, hits / all};
}

}  // namespace creak
