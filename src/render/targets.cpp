#include "render/targets.hpp"

namespace creak {
namespace {

constexpr gl::TextureFormat one_float{GL_R32F, GL_RED, GL_FLOAT};

}  // namespace

Target::Target(glm::ivec2 size, std::initializer_list<const gl::Texture*> colours,
               const gl::Texture* depth)
    : size_(size) {
  glBindFramebuffer(GL_FRAMEBUFFER, name());
  std::vector<GLenum> outputs;
  for (const gl::Texture* colour : colours) {
    outputs.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(outputs.size()));
    glFramebufferTexture2D(GL_FRAMEBUFFER, outputs.back(), GL_TEXTURE_2D, colour->name(), 0);
  }
  if (depth != nullptr) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth->name(), 0);
  }
  if (outputs.empty()) outputs.push_back(GL_NONE);
  glDrawBuffers(static_cast<GLsizei>(outputs.size()), outputs.data());
  glReadBuffer(outputs.front());
}

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, name());
  glViewport(0, 0, size_.x, size_.y);
}

void Target::scissor(const Window& window) const {
  const glm::ivec2 from = glm::floor((window.min + 1.0F) / 2.0F * vec2(size_));
  const glm::ivec2 to = glm::ceil((window.max + 1.0F) / 2.0F * vec2(size_));
  glScissor(from.x, from.y, to.x - from.x, to.y - from.y);
}

gl::Texture make_depth_texture(glm::ivec2 size) {
  gl::Texture texture =
      gl::make_texture(size, {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT});
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  return texture;
}

SceneBuffers::SceneBuffers(glm::ivec2 pixels)
    : size(pixels),
      light(gl::make_texture(size, fine_colour)),
      albedos(gl::make_texture(size, {})),
      normals(gl::make_texture(size, {})),
      depths(gl::make_texture(size, one_float)),
      nearest(make_depth_texture(size)) {}

AirBuffers::AirBuffers(glm::ivec2 pixels)
    : size(pixels),
      dithered(gl::make_texture(size, fine_colour)),
      depths(gl::make_texture(size, one_float)) {
  constexpr int fewest_rows = 7;
  do {
    blooms.emplace_back(pixels, fine_colour);
    pixels = glm::max(pixels / 2, 1);
  } while (pixels.y >= fewest_rows);
}

void stretch(const Target& from, GLuint to, glm::ivec2 to_size) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.name());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  glBlitFramebuffer(0, 0, from.size().x, from.size().y, 0, 0, to_size.x, to_size.y,
                    GL_COLOR_BUFFER_BIT, from.size() == to_size ? GL_NEAREST : GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, to);
}

}  // namespace creak
