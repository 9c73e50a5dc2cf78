#include "app/display.hpp"

#include <CLI/CLI.hpp>

#include <chrono>
#include <utility>

#include "app/places.hpp"
#include "ui/hud.hpp"

namespace creak {

void Fineness::declare(CLI::App& command) {
  std::map<std::string, Detail> details;
  for (const Detail each : all_details) details.emplace(name_of(each), each);
  command.add_option("--quality", detail, "auto suits the machine, and is high off-screen")
      ->transform(CLI::CheckedTransformer(details).description(""))
      ->type_name("auto|low|medium|high");
  command.add_option("--scale", scale, "Multiplies the height at which scenes are drawn")
      ->check(CLI::Range(scales.x, scales.y).description(""));
}

Display::Display(const Game& game, GlWindow& window, const Fineness& fineness)
    : game_(game), window_(window), painter_(data_folder() / "fonts") {
  set_fineness(fineness);
  painter_.lettering = game.texts.lettering;
  for (const ImageFile* emblem : game.library.emblems_in_use()) painter_.prepare(*emblem);
}

void Display::set_fineness(const Fineness& fineness) {
  const Detail before = std::exchange(fineness_, fineness).detail;
  if (fineness.detail == Detail::automatic) {
    fineness_.detail = window_.is_visible() ? suitable_detail() : Detail::high;
  }
  if (fineness_.detail != before) {
    renderer_.emplace(game_, Quality::of(fineness_.detail));
    governor_ = {};
    is_warm_ = false;
  }
  renderer_->set_scale(fineness_.scale.value_or(governor_.scale()));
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
  const auto start = std::chrono::steady_clock::now();
  const FrameCounts counts =
      renderer_->draw(std::move(scene), painter_.overlay(), window_.size_px());
  window_.present();
  if (window_.is_visible() && !fineness_.scale) {
    const std::chrono::duration<float> took = std::chrono::steady_clock::now() - start;
    governor_.note_frame(took.count(), Quality::of(fineness_.detail).frame_budget_s);
    renderer_->set_scale(governor_.scale());
  }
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
