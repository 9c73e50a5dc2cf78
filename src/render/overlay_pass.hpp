#pragma once

#include "render/overlay.hpp"
#include "render/program.hpp"

namespace creak {

class OverlayPass {
 public:
  OverlayPass();

  /// Blends over the bound framebuffer.
  void draw(const Overlay& overlay, glm::ivec2 size);

  /// Into the window, over black.
  void draw_alone(const Overlay& overlay, glm::ivec2 size);

 private:
  Program program_;
  gl::Texture sheet_;
  gl::VertexArray layout_;
  gl::Buffer quads_;
  int sheet_version_ = -1;
};

}  // namespace creak
