#include "app/display.hpp"

#include <utility>

#include "app/places.hpp"
#include "ui/hud.hpp"

namespace creak {

Display::Display(const Game& game, GlWindow& window, Detail detail, float scale)
    : game_(game), window_(window), painter_(data_folder() / "fonts") {
  set_quality(detail, scale);
  for (const ImageFile* emblem : game.library.emblems_in_use()) painter_.prepare(*emblem);
}

void Display::set_quality(Detail detail, float scale) {
  if (detail == Detail::automatic) detail = window_.is_visible() ? suitable_detail() : Detail::high;
  if (std::exchange(detail_, detail) != detail) {
    renderer_.emplace(game_, Quality::of(detail));
    is_warm_ = false;
  }
  renderer_->set_scale(scale);
}

Painter& Display::begin() {
  painter_.begin(window_.size_px());
  return painter_;
}

Painter& Display::begin(const Scene& scene, const View& view) {
  paint_hud(begin(), view, scene, view_projection_of(scene, window_.size_px()));
  return painter_;
}

FrameCounts Display::show(Scene scene) {
  if (!std::exchange(is_warm_, true)) renderer_->warm_up(window_.size_px());
  const FrameCounts counts =
      renderer_->draw(std::move(scene), painter_.overlay(), window_.size_px());
  window_.present();
  return counts;
}

Image Display::capture(Scene scene) {
  return renderer_->capture(std::move(scene), painter_.overlay(), window_.size_px());
}

Image Display::capture(const View& view) {
  Scene scene = compose_scene(view);
  begin(scene, view);
  return capture(std::move(scene));
}

}  // namespace creak
