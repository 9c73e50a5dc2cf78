#pragma once

#include <vector>

#include "render/frame.hpp"
#include "render/hull.hpp"
#include "render/targets.hpp"

namespace creak {

/// Adds each light to the picture: on surfaces, on dust and in the air. A light costs only the
/// pixels that are both within its hull and in a window onto a room that it shines into.
class LightPass {
 public:
  explicit LightPass(const Quality& quality);

  void light_surfaces(const Frame& frame, const SceneBuffers& buffers);
  void light_dust(const Frame& frame, const SceneBuffers& buffers);
  void light_air(const Frame& frame, const AirBuffers& air);

 private:
  /// Readies the one of some programs that suits a light.
  Program& prepare(std::vector<Program>& programs, const ActiveLight& active, const Frame& frame,
                   glm::ivec2 size);
  void shine(const ActiveLight& active, std::size_t stage, const Frame& frame,
             const SceneBuffers& buffers);
  void spill(const ActiveLight& active, const Frame& frame, const SceneBuffers& buffers);

  float particles_;
  std::vector<Program> surfaces_;  ///< By the shapes of shine.glsl, as are the next two.
  std::vector<Program> dust_;
  std::vector<Program> air_;
  Hull hull_;
  gl::Texture unstained_;
  gl::Sampler plain_depths_;
};

}  // namespace creak
