#pragma once

#include <epoxy/gl.h>

#include <initializer_list>
#include <map>
#include <span>
#include <string_view>
#include <utility>

#include "core/geometry.hpp"

// OpenGL's objects as values that clean up after themselves.
namespace creak::gl {

enum class Kind { buffer, vertex_array, texture, framebuffer, renderbuffer, program };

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

struct TextureFormat {
  GLint internal = GL_RGBA8;
  GLenum layout = GL_RGBA;
  GLenum type = GL_UNSIGNED_BYTE;
};

/// Filtered linearly and clamped at its edges. It is left bound.
Texture make_texture(glm::ivec2 size, const TextureFormat& format, const void* pixels = nullptr);

void bind(const Texture& texture, int unit);

/// Describes `count` floats of the bound buffer's vertices.
void float_attribute(GLuint index, GLint count, std::size_t stride, std::size_t offset);

template <class T>
void upload(GLenum target, const Buffer& buffer, std::span<const T> items, GLenum usage) {
  glBindBuffer(target, buffer.name());
  glBufferData(target, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

class Program {
 public:
  /// Each stage is its pieces of GLSL 3.30, in order.
  Program(std::initializer_list<std::string_view> vertex,
          std::initializer_list<std::string_view> fragment);

  void use() const { glUseProgram(object_.name()); }

  /// `name` must be a literal.
  void set(const char* name, int value) { glUniform1i(location(name), value); }
  void set(const char* name, float value) { glUniform1f(location(name), value); }
  void set(const char* name, vec2 value) { glUniform2fv(location(name), 1, &value.x); }
  void set(const char* name, vec3 value) { glUniform3fv(location(name), 1, &value.x); }
  void set(const char* name, vec4 value) { glUniform4fv(location(name), 1, &value.x); }
  void set(const char* name, const mat4& value) {
    glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
  }
  void set(const char* name, std::span<const vec4> values) {
    if (!values.empty()) {
      glUniform4fv(location(name), static_cast<GLsizei>(values.size()), &values[0].x);
    }
  }

 private:
  GLint location(const char* name);

  Object<Kind::program> object_;
  std::map<const char*, GLint> locations_;
};

}  // namespace creak::gl
