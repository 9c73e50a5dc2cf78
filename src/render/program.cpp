#include "render/program.hpp"

#include <shaders.hpp>

#include <array>
#include <stdexcept>

// clang-format off
#define CREAK_EACH_SHADER(X) \
  X(air) X(bloom) X(buffers) X(caster) X(decal) X(dust) X(edges) X(film) X(flame) X(given) \
  X(haze) X(hull) X(light) X(lighting) X(noise) X(occlusion) X(overlay) X(rain) X(screen) \
  X(seal) X(shadowing) X(shine) X(sky) X(stain) X(stretch) X(surface)
// clang-format on
#define CREAK_NAME_AND_TEXT(name) {#name, embedded::name##_glsl},

namespace creak {
namespace {

std::string source_of(std::string_view name) {
  static const std::map<std::string_view, std::string_view> files{
      CREAK_EACH_SHADER(CREAK_NAME_AND_TEXT)};
  constexpr std::string_view directive = "#include \"";
  std::string text(files.at(name));
  for (auto start = text.find(directive); start != std::string::npos;
       start = text.find(directive)) {
    const std::size_t first = start + directive.size();
    const std::size_t end = text.find('"', first);
    text.replace(start, end + 1 - start, source_of(text.substr(first, end - first)));
  }
  return text;
}

void attach_shader(GLuint program, GLenum stage, const std::string& source) {
  const GLuint shader = glCreateShader(stage);
  const std::array pieces{"#version 330 core\n",
                          stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "", source.c_str()};
  glShaderSource(shader, pieces.size(), pieces.data(), nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled != 0) return;
  std::array<char, 4096> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  throw std::runtime_error(log.data());
}

void link_program(GLuint program) {
  glLinkProgram(program);
  GLint linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked != 0) return;
  std::array<char, 4096> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  throw std::runtime_error(log.data());
}

}  // namespace

Program::Program(std::string_view name, const std::string& constants) {
  const std::string source = constants + source_of(name);
  try {
    attach_shader(object_.name(), GL_VERTEX_SHADER, source);
    attach_shader(object_.name(), GL_FRAGMENT_SHADER, source);
    link_program(object_.name());
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("The shader `{}` did not build: {}", name, error.what()));
  }
}

void Program::set(const char* name, const gl::Texture& texture, const gl::Sampler* sampler) {
  const GLint place = location(name);
  if (place < 0) return;
  const auto [entry, is_new] = units_.emplace(place, static_cast<int>(units_.size()));
  if (is_new) glUniform1i(place, entry->second);
  gl::bind(texture, entry->second, sampler);
}

void Program::draw(GLenum primitive, int vertices) const {
  glBindVertexArray(no_vertices_.name());
  glDrawArrays(primitive, 0, vertices);
}

GLint Program::location(const char* name) {
  const auto [entry, is_new] = locations_.try_emplace(name, 0);
  if (is_new) entry->second = glGetUniformLocation(object_.name(), name);
  return entry->second;
}

}  // namespace creak
