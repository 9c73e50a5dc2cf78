#pragma once

#include <memory>

#include "assets/library.hpp"
#include "render/overlay.hpp"
#include "render/quality.hpp"
#include "rules/scene.hpp"

namespace creak {

/// From the frame of the player's instance to a picture of this shape.
mat4 view_projection_of(const Scene& scene, glm::ivec2 size);

/// What the last frame took.
struct FrameCounts {
  int models = 0;
  int lights = 0;
  int shadow_faces = 0;  ///< Those that the picture needed drawn again.
};

/// Draws scenes. It needs a current OpenGL 3.3 context for as long as it lives.
class Renderer {
 public:
  Renderer(const Library& library, const Quality& quality);
  ~Renderer();

  /// Into the window.
  FrameCounts draw(Scene scene, const Overlay& overlay, glm::ivec2 size);

  /// Into an image, with or without a window.
  Image capture(Scene scene, const Overlay& overlay, glm::ivec2 size);

 private:
  class Passes;

  std::unique_ptr<Passes> passes_;
};

}  // namespace creak
