#pragma once

#include <span>

#include "render/shadow_atlas.hpp"

namespace creak {

/// Shades models into the bound framebuffer, each with only the lights that reach it.
class SurfacePass {
 public:
  static constexpr std::size_t most_lights = 8;

  explicit SurfacePass(const Quality& quality);

  void begin(const Scene& scene, const mat4& view_projection, const ShadowAtlas& shadows);
  void draw(const Drawn& drawn, std::span<const ActiveLight> lights, vec4 clip_plane);

  /// Draws a model once with each program.
  void warm_up(const Drawn& drawn);

 private:
  void gather_lights(const Drawn& drawn, std::span<const ActiveLight> lights);
  void draw_with(gl::Program& program, const Drawn& drawn, vec4 clip_plane);

  /// One for each number of lights. A software rasteriser runs an unrolled loop far faster.
  std::vector<gl::Program> programs_;
  std::vector<vec4> light_rows_;
};

}  // namespace creak
