#include "render/renderer.hpp"

#include <shaders.hpp>

#include "render/flash_limiter.hpp"
#include "render/overlay_pass.hpp"
#include "render/surface_pass.hpp"
#include "render/targets.hpp"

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
      : quality_(quality), assets_(library, quality), shadows_(quality), surfaces_(quality) {}

  FrameCounts draw(Scene& scene, const Overlay& overlay, GLuint framebuffer, glm::ivec2 size) {
    const int rows = std::min(size.y, quality_.most_scene_rows);
    const glm::ivec2 scene_size(std::max(size.x * rows / size.y, 1), rows);
    if (!target_ || target_->size() != scene_size) {
      target_ = std::make_unique<SceneTarget>(scene_size, quality_.samples);
      toned_ = std::make_unique<Canvas>(scene_size, gl::TextureFormat{});
    }
    limiter_.apply(scene);
    const FrameCounts counts = draw_world(scene, view_projection_of(scene, size));
    tone_map(scene, scene_size == size ? framebuffer : toned_->framebuffer.name());
    if (scene_size != size)
      copy_framebuffer(toned_->framebuffer.name(), scene_size, framebuffer, size);
    overlay_.draw(overlay, size);
    return counts;
  }

 private:
  FrameCounts draw_world(const Scene& scene, const mat4& view_projection) {
    const DrawList list(scene, assets_);
    const auto windows = list.windows(0, scene.eye.position, view_projection);
    const auto visible = list.visible(windows, scene.eye.position, view_projection, far_m);
    auto lights = find_lights(scene, list, visible);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    const int shadow_faces = shadows_.update(lights, list);

    target_->bind();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    surfaces_.begin(scene, view_projection, shadows_);
    for (const Drawn& held : list.held()) surfaces_.draw(held, lights);
    for (const Drawn* drawn : visible) surfaces_.draw(*drawn, lights);
    glDisable(GL_CULL_FACE);
    if (list.shows_sky(windows)) draw_sky(scene, view_projection);
    glDisable(GL_DEPTH_TEST);
    return {static_cast<int>(visible.size()), static_cast<int>(lights.size()), shadow_faces};
  }

  void draw_sky(const Scene& scene, const mat4& view_projection) {
    const Sky& sky = *scene.atmosphere().sky;
    sky_.use();
    sky_.set("u_to_direction", glm::inverse(glm::translate(view_projection, scene.eye.position)));
    sky_.set("u_zenith", sky.zenith.linear);
    sky_.set("u_horizon", sky.horizon.linear);
    cover_screen();
  }

  void tone_map(const Scene& scene, GLuint framebuffer) {
    gl::bind(target_->resolve(), 0);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    tone_.use();
    tone_.set("u_fade", scene.fade);
    tone_.set("u_time", std::fmod(scene.time_s, 10.0F));
    cover_screen();
  }

  void cover_screen() const {
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

  Quality quality_;
  GpuAssets assets_;
  ShadowAtlas shadows_;
  SurfacePass surfaces_;
  OverlayPass overlay_;
  FlashLimiter limiter_;
  gl::Program sky_{{embedded::screen_vert_glsl}, {embedded::sky_frag_glsl}};
  gl::Program tone_{{embedded::screen_vert_glsl}, {embedded::tone_frag_glsl}};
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
