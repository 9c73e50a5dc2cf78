#include "render/renderer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "render/film_pass.hpp"
#include "render/flash_limiter.hpp"
#include "render/overlay_pass.hpp"
#include "render/test_card.hpp"
#include "render/world_pass.hpp"

namespace creak {
namespace {

constexpr float near_m = 0.05F;
constexpr float far_m = 300;

/// Everything whose size follows the scene's.
struct Buffers {
  Buffers(glm::ivec2 size, const Quality& quality)
      : scene(size),
        air(irregular(size / quality.air_divisor)),
        print(size, {}),
        smooth(size, {GL_RGBA, GL_BGRA}) {}

  SceneBuffers scene;
  AirBuffers air;
  Canvas print;
  Canvas smooth;
};

}  // namespace

mat4 view_projection_of(const Scene& scene, glm::ivec2 size) {
  const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
  return glm::perspective(glm::radians(scene.field_of_view_deg), aspect, near_m, far_m) *
         glm::inverse(scene.eye.matrix());
}

class Renderer::Passes {
 public:
  Passes(const Game& game, const Quality& quality)
      : game_(game), quality_(quality), world_(game.library, quality) {}

  FrameCounts draw(Scene& scene, const Overlay& overlay, GLuint framebuffer, glm::ivec2 size) {
    limiter_.apply(scene);
    const FrameCounts counts = develop(scene, size);
    film_.stretch(buffers_->smooth, framebuffer, size);
    overlay_.draw(overlay, size);
    return counts;
  }

  void warm_up(glm::ivec2 size) {
    const bool ever_rains = std::ranges::any_of(
        game_.levels, [](const Level& level) { return level.atmosphere.rain > 0; });
    Atmosphere atmosphere{.sky = game_.start->atmosphere.sky, .own_moon = Moon{}};
    Scene card = test_card(game_, atmosphere);
    develop(card, size);
    atmosphere.rain = ever_rains ? 1 : 0;
    card.glitch = 1;
    develop(card, size);
    world_.warm_up(card, view_projection_of(card, size), buffers_->scene);
  }

  float scale = 1;

 private:
  glm::ivec2 scene_size_for(glm::ivec2 size) const {
    const auto rows = static_cast<float>(size.y);
    const float share =
        std::min(quality_.oversampling, static_cast<float>(quality_.most_scene_rows) / rows);
    return irregular(glm::round(vec2(size) * share * scale));
  }

  FrameCounts develop(const Scene& scene, glm::ivec2 size) {
    const glm::ivec2 scene_size = scene_size_for(size);
    if (!buffers_ || buffers_->scene.size != scene_size) buffers_.emplace(scene_size, quality_);
    const Grade grade =
        scene.atmosphere().grade.value_or(game_.start->atmosphere.grade.value_or(Grade{}));
    const FrameCounts counts = world_.draw(scene, view_projection_of(scene, size), grade.bloom,
                                           buffers_->scene, buffers_->air);
    film_.develop(scene, grade, buffers_->scene, buffers_->air, buffers_->print);
    film_.smooth_edges(buffers_->print, buffers_->smooth);
    return counts;
  }

  const Game& game_;
  Quality quality_;
  FlashLimiter limiter_;
  WorldPass world_;
  FilmPass film_;
  OverlayPass overlay_;
  std::optional<Buffers> buffers_;
};

Renderer::Renderer(const Game& game, const Quality& quality)
    : passes_(std::make_unique<Passes>(game, quality)) {}

Renderer::~Renderer() = default;

void Renderer::set_scale(float scale) { passes_->scale = scale; }

void Renderer::warm_up(glm::ivec2 size) { passes_->warm_up(size); }

FrameCounts Renderer::draw(Scene scene, const Overlay& overlay, glm::ivec2 size) {
  return passes_->draw(scene, overlay, 0, size);
}

Image Renderer::capture(Scene scene, const Overlay& overlay, glm::ivec2 size) {
  const Canvas canvas(size, {});
  passes_->draw(scene, overlay, canvas.target.name(), size);
  Image image = Image::filled(size.x, size.y, {});
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (int y = 0; y < size.y / 2; ++y) {
    std::swap_ranges(&image.at(0, y), &image.at(0, y + 1), &image.at(0, size.y - 1 - y));
  }
  return image;
}

}  // namespace creak
