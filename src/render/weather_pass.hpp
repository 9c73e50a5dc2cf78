#pragma once

#include "render/frame.hpp"
#include "render/program.hpp"
#include "render/targets.hpp"

namespace creak {

/// Draws a stage's sky behind its surfaces, and its rain in front of them.
class WeatherPass {
 public:
  explicit WeatherPass(const Quality& quality);

  void draw(const Frame& frame, std::size_t stage, const SceneBuffers& buffers);

 private:
  void draw_sky(const Frame& frame, const Stage& stage, const SceneBuffers& buffers);
  void draw_rain(const Frame& frame, const ActiveLight& rainfall, const SceneBuffers& buffers);

  float particles_;
  gl::Texture vapour_;
  Program sky_{"sky"};
  Program rain_;
};

}  // namespace creak
