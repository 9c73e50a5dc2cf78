#include "render/renderer.hpp"

#include <shaders.hpp>

#include <algorithm>
#include <utility>

#include "render/flash_limiter.hpp"
#include "render/overlay_pass.hpp"
#include "render/world_pass.hpp"

namespace creak {
namespace {

constexpr float near_m = 0.05F;
constexpr float far_m = 300;

}  // namespace

mat4 view_projection_of(const Scene& scene, glm::ivec2 size) {
  const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
  return glm::perspective(glm::radians(scene.field_of_view_deg), aspect, near_m, far_m) *
         glm::inverse(scene.eye.matrix());
}

bool is_software_renderer() {
  const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

class Renderer::Passes {
 public:
  Passes(const Library& library, const Quality& quality)
      : quality_(quality), world_(library, quality) {}

  FrameCounts draw(Scene& scene, const Overlay& overlay, GLuint framebuffer, glm::ivec2 size) {
    const int rows = std::min(size.y, quality_.most_scene_rows);
    const glm::ivec2 scene_size(std::max(size.x * rows / size.y, 1), rows);
    // Some drivers finish compiling a shader only when it first draws. That must not be in play.
    const bool warms_up = framebuffer == 0 && !std::exchange(is_warm_, true);
    if (!target_ || target_->size() != scene_size) {
      target_ = std::make_unique<SceneTarget>(scene_size, quality_.samples);
      toned_ = std::make_unique<Canvas>(scene_size, gl::TextureFormat{});
    }
    if (warms_up) world_.warm_up(scene, *target_);
    limiter_.apply(scene);
    const FrameCounts counts = world_.draw(scene, view_projection_of(scene, size), *target_);
    gl::bind(target_->resolve(), 0);
    glBindFramebuffer(GL_FRAMEBUFFER,
                      scene_size == size ? framebuffer : toned_->framebuffer.name());
    const bool distorts = scene.glitch > 0 || scene.aberration > 0;
    if (warms_up) tone_map(scene, distorts ? tone_ : distorted_tone_);
    tone_map(scene, distorts ? distorted_tone_ : tone_);
    if (scene_size != size) {
      copy_framebuffer(toned_->framebuffer.name(), scene_size, framebuffer, size);
    }
    overlay_.draw(overlay, size);
    return counts;
  }

 private:
  void tone_map(const Scene& scene, gl::Program& program) {
    program.use();
    program.set("u_fade", scene.fade);
    program.set("u_time", std::fmod(scene.time_s, 10.0F));
    program.set("u_glitch", scene.glitch);
    program.set("u_aberration", scene.aberration);
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

  static gl::Program tone_program(std::string_view settings) {
    return {{embedded::screen_vert_glsl}, {settings, embedded::tone_frag_glsl}};
  }

  Quality quality_;
  bool is_warm_ = false;
  WorldPass world_;
  OverlayPass overlay_;
  FlashLimiter limiter_;
  gl::Program tone_ = tone_program("const bool distorts = false;\n");
  gl::Program distorted_tone_ = tone_program("const bool distorts = true;\n");
  gl::VertexArray no_vertices_;
  std::unique_ptr<SceneTarget> target_;
  std::unique_ptr<Canvas> toned_;
};

Renderer::Renderer(const Library& library, const Quality& quality)
    : passes_(std::make_unique<Passes>(library, quality)) {}

Renderer::~Renderer() = default;

FrameCounts Renderer::draw(Scene scene, const Overlay& overlay, glm::ivec2 size) {
  return passes_->draw(scene, overlay, 0, size);
}

Image Renderer::capture(Scene scene, const Overlay& overlay, glm::ivec2 size) {
  const Canvas canvas(size, {});
  passes_->draw(scene, overlay, canvas.framebuffer.name(), size);
  Image image = Image::filled(size.x, size.y, {});
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (int y = 0; y < size.y / 2; ++y) {
    std::swap_ranges(&image.at(0, y), &image.at(0, y + 1), &image.at(0, size.y - 1 - y));
  }
  return image;
}

}  // namespace creak
