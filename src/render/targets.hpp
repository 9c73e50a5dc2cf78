#pragma once

#include "render/gl.hpp"

namespace creak {

/// A texture that can be drawn into.
struct Canvas {
  Canvas(glm::ivec2 pixels, const gl::TextureFormat& format);

  glm::ivec2 size;
  gl::Texture texture;
  gl::Framebuffer framebuffer;
};

/// Where the scene is drawn in high dynamic range, with depth and perhaps several samples a pixel.
class SceneTarget {
 public:
  SceneTarget(glm::ivec2 size, int samples);

  void bind() const;

  /// The picture, with its samples merged.
  const gl::Texture& resolve() const;
  glm::ivec2 size() const { return resolved_.size; }

 private:
  Canvas resolved_;
  bool is_multisampled_;
  gl::Renderbuffer samples_;
  gl::Renderbuffer depth_;
  gl::Framebuffer multisampled_;
};

/// Stretches the whole of one framebuffer over another, which is left bound.
void copy_framebuffer(GLuint from, glm::ivec2 from_size, GLuint to, glm::ivec2 to_size);

}  // namespace creak
