#include "render/gl.hpp"

#include <array>
#include <stdexcept>
#include <string>

namespace creak::gl {
namespace {

void attach_shader(GLuint program, GLenum stage, std::initializer_list<std::string_view> pieces) {
  std::string source = "#version 330 core\n";
  for (const std::string_view piece : pieces) source += piece;
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, 4096> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  if (compiled == 0) {
    throw std::runtime_error(std::string("A shader did not compile: ") + log.data());
  }
}

}  // namespace

GLuint create(Kind kind) {
  GLuint name = 0;
  switch (kind) {
    case Kind::buffer: glGenBuffers(1, &name); break;
    case Kind::vertex_array: glGenVertexArrays(1, &name); break;
    case Kind::texture: glGenTextures(1, &name); break;
    case Kind::framebuffer: glGenFramebuffers(1, &name); break;
    case Kind::renderbuffer: glGenRenderbuffers(1, &name); break;
    case Kind::program: name = glCreateProgram();
  }
  return name;
}

void destroy(Kind kind, GLuint name) {
  switch (kind) {
    case Kind::buffer: glDeleteBuffers(1, &name); break;
    case Kind::vertex_array: glDeleteVertexArrays(1, &name); break;
    case Kind::texture: glDeleteTextures(1, &name); break;
    case Kind::framebuffer: glDeleteFramebuffers(1, &name); break;
    case Kind::renderbuffer: glDeleteRenderbuffers(1, &name); break;
    case Kind::program: glDeleteProgram(name);
  }
}

Texture make_texture(glm::ivec2 size, const TextureFormat& format, const void* pixels) {
  Texture texture;
  bind(texture, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, format.internal, size.x, size.y, 0, format.layout, format.type,
               pixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

void bind(const Texture& texture, int unit) {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture.name());
}

void float_attribute(GLuint index, GLint count, std::size_t stride, std::size_t offset) {
  glEnableVertexAttribArray(index);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
  const void* start = reinterpret_cast<const void*>(offset);
  glVertexAttribPointer(index, count, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), start);
}

Program::Program(std::initializer_list<std::string_view> vertex,
                 std::initializer_list<std::string_view> fragment) {
  attach_shader(object_.name(), GL_VERTEX_SHADER, vertex);
  attach_shader(object_.name(), GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(object_.name());
  GLint linked = 0;
  glGetProgramiv(object_.name(), GL_LINK_STATUS, &linked);
  if (linked == 0) throw std::runtime_error("A shader did not link.");
}

GLint Program::location(const char* name) {
  const auto [entry, is_new] = locations_.emplace(name, 0);
  if (is_new) entry->second = glGetUniformLocation(object_.name(), name);
  return entry->second;
}

}  // namespace creak::gl
