#pragma once

#include "app/display.hpp"
#include "support/trial.hpp"

namespace creak {

/// Takes small pictures of a trial.
class Camera {
 public:
  static constexpr glm::ivec2 size{240, 136};

  explicit Camera(const Files& files, Detail detail = Detail::low)
      : trial(files), display(trial.game(), window, {detail}) {}

  Image picture() { return display.capture(trial.view()); }
  FrameCounts counts() { return display.show(trial.scene()); }

  /// The present scene from another eye, in another atmosphere if one is given.
  Scene scene_from(vec3 eye, vec3 target, const Atmosphere* atmosphere = nullptr) {
    Scene scene = trial.scene();
    scene.eye = {eye, rotation_of(facing_of(target - eye), pitch_of(target - eye))};
    if (atmosphere != nullptr) scene.stages.front().atmosphere = atmosphere;
    return scene;
  }

  /// Each is taken long after the last, so the flash limiter has forgotten that.
  Image take(Scene scene) {
    display.begin();
    Scene gap = scene;
    gap.time_s += 10;
    display.show(gap);
    return display.capture(std::move(scene));
  }

  void set_flag(std::string_view name) {
    trial.session().play().set(trial.game().flags.find(name)->var, true);
  }

  Trial trial;
  GlWindow window{{.size = size, .visible = false}};
  Display display;
};

/// The mean colour round a point given as shares of the picture.
inline vec3 colour_at(const Image& image, vec2 place) {
  const glm::ivec2 centre = place * vec2(Camera::size);
  vec3 sum{};
  for (int i = 0; i < 49; ++i) sum += vec3(image.at(centre.x + i % 7 - 3, centre.y + i / 7 - 3));
  return sum / 49.0F;
}

/// The share of pixels that differ by more than a little.
inline float difference(const Image& a, const Image& b, float little = 20) {
  float count = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    count += glm::distance(vec3(a.pixels[i]), vec3(b.pixels[i])) > little ? 1.0F : 0.0F;
  }
  return count / static_cast<float>(a.pixels.size());
}

}  // namespace creak
