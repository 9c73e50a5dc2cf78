#include "app/display.hpp"

#include "app/places.hpp"
#include "ui/hud.hpp"

namespace creak {
namespace {

Quality quality_for(Detail detail, bool is_visible) {
  const bool is_low = detail == Detail::low ||
                      (detail == Detail::automatic && is_visible && is_software_renderer());
  return is_low ? Quality::low() : Quality{};
}

}  // namespace

Display::Display(const Game& game, GlWindow& window, Detail detail)
    : window_(window),
      renderer_(game.library, quality_for(detail, window.is_visible())),
      painter_(data_folder() / "fonts") {
  for (const ImageFile* emblem : game.library.emblems_in_use()) painter_.prepare(*emblem);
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
  const FrameCounts counts =
      renderer_.draw(std::move(scene), painter_.overlay(), window_.size_px());
  window_.present();
  return counts;
}

Image Display::capture(Scene scene) {
  return renderer_.capture(std::move(scene), painter_.overlay(), window_.size_px());
}

Image Display::capture(const View& view) {
  Scene scene = compose_scene(view);
  begin(scene, view);
  return capture(std::move(scene));
}

}  // namespace creak
