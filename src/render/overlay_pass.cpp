#include "render/overlay_pass.hpp"

#include <span>
#include <utility>

namespace creak {

OverlayPass::OverlayPass()
    : program_("overlay"), sheet_(gl::make_texture(glm::ivec2(GlyphSheet::size), {GL_R8, GL_RED})) {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, quads_.name());
  gl::float_attribute(0, 4, sizeof(Quad), offsetof(Quad, from));
  gl::float_attribute(1, 4, sizeof(Quad), offsetof(Quad, texel_from));
  gl::float_attribute(2, 4, sizeof(Quad), offsetof(Quad, colour));
  for (GLuint attribute = 0; attribute < 3; ++attribute) glVertexAttribDivisor(attribute, 1);
}

void OverlayPass::draw_alone(const Overlay& overlay, glm::ivec2 size) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  draw(overlay, size);
}

void OverlayPass::draw(const Overlay& overlay, glm::ivec2 size) {
  if (overlay.quads.empty()) return;
  gl::bind(sheet_, 0);
  if (std::exchange(sheet_version_, overlay.sheet->version) != overlay.sheet->version) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, GlyphSheet::size, overlay.sheet->rows_used, GL_RED,
                    GL_UNSIGNED_BYTE, overlay.sheet->texels.data());
  }
  program_.use();
  program_.set("u_size", vec2(size));
  glViewport(0, 0, size.x, size.y);
  glBindVertexArray(layout_.name());
  gl::upload(GL_ARRAY_BUFFER, quads_, std::span(overlay.quads), GL_STREAM_DRAW);
  const gl::Blending over(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(overlay.quads.size()));
}

}  // namespace creak
