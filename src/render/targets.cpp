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

glm::ivec2 irregular(glm::ivec2 size) {
  size = glm::max(size, 3);
  return size + glm::ivec2(glm::equal(size & (size - 1), glm::ivec2(0)));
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
      nearest(
          gl::make_texture(size, {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8})) {
  for (const Target* target : {&surfaces, &paint, &lighting}) {
    target->bind();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_TEXTURE_2D, nearest.name(), 0);
  }
}

AirBuffers::AirBuffers(glm::ivec2 pixels)
    : size(pixels),
      dithered(gl::make_texture(size, fine_colour)),
      depths(gl::make_texture(size, one_float)) {
  constexpr int fewest_rows = 7;
  do {
    pixels = irregular(pixels / 2);
    blooms.emplace_back(pixels, fine_colour);
  } while (pixels.y >= 2 * fewest_rows);
}

}  // namespace creak
