#pragma once

#include <epoxy/gl.h>

#include <span>
#include <utility>

#include "core/geometry.hpp"

// OpenGL's objects as values that clean up after themselves.
namespace creak::gl {

enum class Kind { buffer, vertex_array, texture, framebuffer, renderbuffer, sampler, program };

GLuint create(Kind kind);
void destroy(Kind kind, GLuint name);

template <Kind kind>
class Object {
 public:
  Object() : name_(create(kind)) {}
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept { return std::swap(name_, other.name_), *this; }
  ~Object() { destroy(kind, name_); }

  GLuint name() const { return name_; }

 private:
  GLuint name_;
};

using Buffer = Object<Kind::buffer>;
using VertexArray = Object<Kind::vertex_array>;
using Texture = Object<Kind::texture>;
using Framebuffer = Object<Kind::framebuffer>;
using Renderbuffer = Object<Kind::renderbuffer>;
using Sampler = Object<Kind::sampler>;

struct TextureFormat {
  GLint internal = GL_RGBA8;
  GLenum layout = GL_RGBA;
  GLenum type = GL_UNSIGNED_BYTE;
};

/// Filtered linearly and clamped at its edges. It is left bound.
Texture make_texture(glm::ivec2 size, const TextureFormat& format, const void* pixels = nullptr);

/// A sampler overrides the texture's own filtering.
void bind(const Texture& texture, int unit, const Sampler* sampler = nullptr);

/// Switches some of OpenGL's capabilities on for as long as it lives.
template <GLenum... capabilities>
struct Enabled {
  Enabled() { (glEnable(capabilities), ...); }
  Enabled(const Enabled&) = delete;
  Enabled& operator=(const Enabled&) = delete;
  ~Enabled() { (glDisable(capabilities), ...); }
};

/// Blends for as long as it lives, and leaves depth and alpha as they are. By default it adds.
struct Blending : Enabled<GL_BLEND> {
  explicit Blending(GLenum source = GL_ONE, GLenum destination = GL_ONE) {
    glBlendFuncSeparate(source, destination, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
  }
  Blending(const Blending&) = delete;
  Blending& operator=(const Blending&) = delete;
  ~Blending() { glDepthMask(GL_TRUE); }
};

/// A place in a bound buffer, which OpenGL takes as a pointer.
const void* offset_by(std::size_t bytes);

/// Describes `count` floats of the bound buffer's vertices.
void float_attribute(GLuint index, GLint count, std::size_t stride, std::size_t offset);

template <class T>
void upload(GLenum target, const Buffer& buffer, std::span<const T> items, GLenum usage) {
  glBindBuffer(target, buffer.name());
  glBufferData(target, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

}  // namespace creak::gl
