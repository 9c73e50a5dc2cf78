#pragma once

#include <optional>

#include "app/window.hpp"
#include "render/renderer.hpp"
#include "render/scale_governor.hpp"
#include "ui/painter.hpp"

namespace CLI {
class App;
}

namespace creak {

/// How finely to draw. Left to themselves, both suit the machine in a window, and off-screen they
/// are `high` and 1.
struct Fineness {
  static constexpr vec2 scales{0.5F, 1.5F};

  Detail detail = Detail::automatic;
  std::optional<float> scale;  ///< Multiplies the height at which the preset draws scenes.

  /// Adds `--quality` and `--scale` to a command.
  void declare(CLI::App& command);
};

/// A game's picture and its interface, in a window or off-screen.
class Display {
 public:
  Display(const Game& game, GlWindow& window, const Fineness& fineness = {});

  /// Another preset takes a moment, since all is prepared again.
  void set_fineness(const Fineness& fineness);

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
  Fineness fineness_;
  std::optional<Renderer> renderer_;
  ScaleGovernor governor_;
  bool is_warm_ = false;
  Painter painter_;
};

}  // namespace creak
