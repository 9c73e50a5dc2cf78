#pragma once

#include <optional>

#include "app/window.hpp"
#include "render/renderer.hpp"
#include "ui/painter.hpp"

namespace creak {

/// A game's picture and its interface, in a window or off-screen.
class Display {
 public:
  /// `automatic` is what suits the machine in a window, and high off-screen. `scale` multiplies the
  /// height at which that preset draws scenes.
  Display(const Game& game, GlWindow& window, Detail detail = Detail::automatic, float scale = 1);

  /// Another preset takes a moment, since all is prepared again.
  void set_quality(Detail detail, float scale);

  /// Paints the state's own interface, and gives the painter for anything more.
  Painter& begin(const Scene& scene, const View& view);

  /// The same with nothing painted, for a menu.
  Painter& begin();

  /// These finish what `begin` began.
  FrameCounts show(Scene scene);
  Image capture(Scene scene);

  /// The view as it is now, in one call.
  Image capture(const View& view);

 private:
  const Game& game_;
  GlWindow& window_;
  Detail detail_ = Detail::automatic;
  std::optional<Renderer> renderer_;
  bool is_warm_ = false;
  Painter painter_;
};

}  // namespace creak
