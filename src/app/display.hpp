#pragma once

#include "app/window.hpp"
#include "render/renderer.hpp"
#include "ui/painter.hpp"

namespace creak {

enum class Detail { automatic, low, high };

/// A game's picture and its interface, in a window or off-screen.
class Display {
 public:
  /// `automatic` is low in a window that has no GPU behind it, and otherwise high.
  Display(const Game& game, GlWindow& window, Detail detail = Detail::automatic);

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
  GlWindow& window_;
  Renderer renderer_;
  Painter painter_;
};

}  // namespace creak
