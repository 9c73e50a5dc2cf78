#include "render/film_pass.hpp"

namespace creak {
namespace {

// What a grade's 1 stands for.
constexpr float plain_exposure = 2.4F;
constexpr float plain_grain = 0.018F;

/// A gentle lean toward a colour, which leaves brightness as it is.
vec3 leaning_to(const Colour& colour) {
  const vec3 hue = glm::sqrt(glm::max(colour.linear, 0.01F));
  return hue / luminance(hue);
}

}  // namespace

void FilmPass::develop(const Scene& scene, const Grade& grade, const SceneBuffers& buffers,
                       const AirBuffers& air, const Canvas& print) {
  Program& program = scene.glitch > 0 || scene.aberration > 0 ? distorted_ : steady_;
  print.target.bind();
  program.use();
  program.set("u.fade", scene.fade);
  program.set("u.shadows", leaning_to(grade.shadows) * plain_exposure * grade.exposure);
  program.set("u.highlights", leaning_to(grade.highlights) * plain_exposure * grade.exposure);
  program.set("u.contrast", grade.contrast);
  program.set("u.saturation", grade.saturation);
  program.set("u.vignette", grade.vignette);
  program.set("u.grain", plain_grain * grade.grain);
  program.set("u.time_s", std::fmod(scene.time_s, 10.0F));
  program.set("u.glitch", scene.glitch);
  program.set("u.aberration", scene.aberration);
  program.set("u_light", buffers.light);
  program.set("u_air", air.smooth.texture);
  program.fill();
}

void FilmPass::smooth_edges(const Canvas& print, const Canvas& smooth) {
  smooth.target.bind();
  edges_.use();
  edges_.set("u.pixel", 1.0F / vec2(print.target.size()));
  edges_.set("u_picture", print.texture);
  edges_.fill();
}

void FilmPass::stretch(const Canvas& picture, GLuint framebuffer, glm::ivec2 size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, size.x, size.y);
  stretch_.use();
  stretch_.set("u_picture", picture.texture);
  stretch_.draw(GL_TRIANGLE_STRIP, 4);
}

}  // namespace creak
