#pragma once

#include <initializer_list>
#include <vector>

#include "render/gl.hpp"
#include "space/cells.hpp"

namespace creak {

/// Sixteen bits a channel. A software rasteriser blends these far faster than it does floats.
inline constexpr gl::TextureFormat fine_colour{GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT};

/// Some textures of one size, to be drawn into together.
class Target {
 public:
  Target(glm::ivec2 size, std::initializer_list<const gl::Texture*> colours,
         const gl::Texture* depth = nullptr);

  void bind() const;

  /// Limits drawing to a window, while the scissor test is on.
  void scissor(const Window& window) const;

  GLuint name() const { return framebuffer_.name(); }
  glm::ivec2 size() const { return size_; }

 private:
  glm::ivec2 size_;
  gl::Framebuffer framebuffer_;
};

/// One texture that can be drawn into.
struct Canvas {
  Canvas(glm::ivec2 size, const gl::TextureFormat& format)
      : texture(gl::make_texture(size, format)), target(size, {&texture}) {}

  gl::Texture texture;
  Target target;
};

/// The nearest size with no side a power of two. Mesa compiles a shader anew when that changes of a
/// texture that it reads, so it must not change with the window or the render scale.
glm::ivec2 irregular(glm::ivec2 size);

gl::Texture make_depth_texture(glm::ivec2 size);

/// What is known of each pixel of the scene.
struct SceneBuffers {
  explicit SceneBuffers(glm::ivec2 pixels);

  glm::ivec2 size;
  gl::Texture light;    ///< What leaves it for the eye, as a share of the headroom.
  gl::Texture albedos;  ///< The square root of its colour, and how metallic it is.
  gl::Texture normals;  ///< And its roughness.
  gl::Texture depths;   ///< In metres, with its zone.
  gl::Texture nearest;  ///< For the depth and stencil tests alone.
  Target surfaces{size, {&light, &albedos, &normals, &depths}, &nearest};
  Target paint{size, {&light, &albedos}, &nearest};
  Target lighting{size, {&light}, &nearest};
};

/// The smaller buffers in which haze and occlusion are gathered.
struct AirBuffers {
  explicit AirBuffers(glm::ivec2 pixels);

  glm::ivec2 size;
  gl::Texture dithered;  ///< Haze, and how open the surface is.
  gl::Texture depths;
  Target start{size, {&dithered, &depths}};
  Target haze{size, {&dithered}};
  Canvas smooth{size, fine_colour};  ///< With bloom.
  std::vector<Canvas> blooms;        ///< Each half the size of the last.
};

}  // namespace creak
