#include "render/gl.hpp"

namespace creak::gl {

GLuint create(Kind kind) {
  GLuint name = 0;
  switch (kind) {
    case Kind::buffer: glGenBuffers(1, &name); break;
    case Kind::vertex_array: glGenVertexArrays(1, &name); break;
    case Kind::texture: glGenTextures(1, &name); break;
    case Kind::framebuffer: glGenFramebuffers(1, &name); break;
    case Kind::renderbuffer: glGenRenderbuffers(1, &name); break;
    case Kind::sampler: glGenSamplers(1, &name); break;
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
    case Kind::sampler: glDeleteSamplers(1, &name); break;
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

void bind(const Texture& texture, int unit, const Sampler* sampler) {
  glBindSampler(static_cast<GLuint>(unit), sampler != nullptr ? sampler->name() : 0);
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture.name());
}

const void* offset_by(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

void float_attribute(GLuint index, GLint count, std::size_t stride, std::size_t offset) {
  glEnableVertexAttribArray(index);
  glVertexAttribPointer(index, count, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                        offset_by(offset));
}

}  // namespace creak::gl
