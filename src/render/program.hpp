#pragma once

#include <fmt/format.h>

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "render/gl.hpp"

namespace creak {

/// A line of GLSL that defines a number or a truth.
template <class T>
std::string constant(std::string_view name, T value) {
  return fmt::format("#define {} {}\n", name, value);
}

/// A file of shaders/, compiled with `VERTEX` defined and again without. A line `#include "name"`
/// in it stands for the file name.glsl. The names of uniforms must be literals.
class Program {
 public:
  explicit Program(std::string_view name, const std::string& constants = {});

  void use() const { glUseProgram(object_.name()); }

  void set(const char* name, float value) { glUniform1f(location(name), value); }
  void set(const char* name, vec2 value) { glUniform2fv(location(name), 1, &value.x); }
  void set(const char* name, glm::ivec2 value) { glUniform2iv(location(name), 1, &value.x); }
  void set(const char* name, vec3 value) { glUniform3fv(location(name), 1, &value.x); }
  void set(const char* name, vec4 value) { glUniform4fv(location(name), 1, &value.x); }
  void set(const char* name, const glm::mat3& value) {
    glUniformMatrix3fv(location(name), 1, GL_FALSE, &value[0].x);
  }
  void set(const char* name, const mat4& value) {
    glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
  }
  void set(const char* name, std::span<const vec4> values) {
    glUniform4fv(location(name), static_cast<GLsizei>(values.size()), &values[0].x);
  }
  void set(const char* name, const gl::Texture& texture, const gl::Sampler* sampler = nullptr);

  /// For a vertex stage that needs nothing but each vertex's number.
  void draw(GLenum primitive, int vertices) const;

  /// For one that includes screen.glsl.
  void fill() const { draw(GL_TRIANGLES, 3); }

 private:
  GLint location(const char* name);

  gl::Object<gl::Kind::program> object_;
  gl::VertexArray no_vertices_;
  std::map<const char*, GLint> locations_;
  std::map<GLint, int> units_;  ///< By the location of each sampler.
};

}  // namespace creak
