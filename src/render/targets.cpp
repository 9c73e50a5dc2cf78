#include "render/targets.hpp"

namespace creak {
namespace {

constexpr gl::TextureFormat high_range{GL_R11F_G11F_B10F, GL_RGB, GL_FLOAT};

void attach(const gl::Renderbuffer& buffer, GLenum attachment, GLenum format, glm::ivec2 size,
            int samples) {
  glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, size.x,
                                   size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
}

}  // namespace

Canvas::Canvas(glm::ivec2 pixels, const gl::TextureFormat& format)
    : size(pixels), texture(gl::make_texture(pixels, format)) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
}

SceneTarget::SceneTarget(glm::ivec2 size, int samples)
    : resolved_(size, high_range), is_multisampled_(samples > 1) {
  bind();
  if (is_multisampled_) attach(samples_, GL_COLOR_ATTACHMENT0, high_range.internal, size, samples);
  attach(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples);
}

void SceneTarget::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER,
                    (is_multisampled_ ? multisampled_ : resolved_.framebuffer).name());
  glViewport(0, 0, size().x, size().y);
}

const gl::Texture& SceneTarget::resolve() const {
  if (is_multisampled_) {
    copy_framebuffer(multisampled_.name(), size(), resolved_.framebuffer.name(), size());
  }
  return resolved_.texture;
}

void copy_framebuffer(GLuint from, glm::ivec2 from_size, GLuint to, glm::ivec2 to_size) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  glBlitFramebuffer(0, 0, from_size.x, from_size.y, 0, 0, to_size.x, to_size.y, GL_COLOR_BUFFER_BIT,
                    from_size == to_size ? GL_NEAREST : GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, to);
}

}  // namespace creak
