#pragma once

#include "render/shadow_atlas.hpp"

namespace creak {

/// Shades models into the bound framebuffer, each with only the lights that reach it.
class SurfacePass {
 public:
  static constexpr std::size_t most_lights = 8;

  explicit SurfacePass(const Quality& quality);

  void begin(const Scene& scene, const mat4& view_projection, const ShadowAtlas& shadows);
  void draw(const Drawn& drawn, std::span<const ActiveLight> lights, vec4 clip_plane);

 private:
  void set_lights(const Drawn& drawn, std::span<const ActiveLight> lights);

  gl::Program program_;

  std::vector<vec4> light_rows_;
};

}  // namespace creak
