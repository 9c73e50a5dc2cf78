#pragma once

#include <memory>

#include "render/overlay.hpp"
#include "render/quality.hpp"
#include "rules/game.hpp"
#include "rules/scene.hpp"

namespace creak {

/// From the frame of the player's instance to a picture of this shape.
mat4 view_projection_of(const Scene& scene, glm::ivec2 size);

/// What the last frame took.
struct FrameCounts {
  int models = 0;
  int triangles = 0;  ///< In the picture, and in the shadows that were drawn again.
  int lights = 0;
  int shadow_faces = 0;  ///< Those that the picture needed drawn again.
};

/// Draws scenes. It needs a current OpenGL 3.3 context for as long as it lives.
class Renderer {
 public:
  Renderer(const Game& game, const Quality& quality);
  ~Renderer();

  /// Multiplies the height at which the preset draws scenes.
  void set_scale(float scale);

  /// Draws once with every shader, since some drivers finish compiling one only when it first
  /// draws, and that must not be in play.
  void warm_up(glm::ivec2 size);

  /// Into the window.
  FrameCounts draw(Scene scene, const Overlay& overlay, glm::ivec2 size);

  /// Into an image, with or without a window.
  Image capture(Scene scene, const Overlay& overlay, glm::ivec2 size);

 private:
  class Passes;

  std::unique_ptr<Passes> passes_;
};

}  // namespace creak
