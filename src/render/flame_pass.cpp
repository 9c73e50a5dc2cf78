#include "render/flame_pass.hpp"

namespace creak {

void FlamePass::draw(const Frame& frame, std::span<const Drawn* const> models,
                     const SceneBuffers& buffers) {
  constexpr vec3 candle_colour(1, 0.68F, 0.32F);
  constexpr float candle_slenderness = 2.8F;
  constexpr float fewest_pixels = 4;  // A far flame is drawn larger, or it would twinkle.
  const gl::Enabled<GL_DEPTH_TEST> state;
  const gl::Blending adding;
  for (const Drawn* drawn : models) {
    const Actor& actor = *drawn->actor;
    if (drawn->model->flames.empty() || actor.glow == 0) continue;
    buffers.lighting.bind();
    program_.use();
    program_.set("u_to_clip", frame.to_clip);
    float phase_s = 1.7F * static_cast<float>(actor.key.index % 64);
    for (const Tongue& tongue : drawn->model->flames) {
      const mat4 matrix = frame.to_eye * drawn->matrix * drawn->frames()[tongue.node];
      const vec3 foot = transformed(matrix, tongue.foot);
      const float height_m = tongue.height_m * glm::length(vec3(matrix[1]));
      const float shown_m =
          std::max(height_m, fewest_pixels * frame.view.pixel_m().y * glm::length(foot));
      phase_s += 0.61F;
      program_.set("u_tongue", vec4(foot, shown_m));
      program_.set("u_girth", candle_slenderness * tongue.width_m / tongue.height_m);
      program_.set("u.colour", candle_colour * actor.glow_tint * (actor.glow * height_m / shown_m));
      program_.set("u.time_s", frame.time_s + phase_s);
      program_.draw(GL_TRIANGLE_STRIP, 4);
    }
  }
}

}  // namespace creak
