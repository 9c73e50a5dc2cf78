#pragma once

#include "rules/input.hpp"
#include "ui/menu.hpp"

union SDL_Event;

namespace creak {

/// What a person asks of the program rather than of the game.
struct Requests {
  bool close = false;
  bool save = false;
  bool load = false;
  bool fullscreen = false;
  bool lost_focus = false;
  MenuInput menu;
};

/// The keyboard and mouse, gathered between ticks.
class Keyboard {
 public:
  /// Takes in all that has happened since the last call.
  Requests poll();

  /// The input for one tick. A tap that fell between two ticks is not lost.
  Input take();

  /// Mouse motion that no tick has taken yet.
  vec2 pending_look_deg() const { return look_deg_; }

  /// While it is not captured, the pointer is free and the game gets nothing from the mouse.
  void capture(bool captured);

  vec2 sensitivity{1};  ///< A negative y inverts looking.

 private:
  void on_key(const SDL_Event& event, Requests& requests);
  void on_mouse(const SDL_Event& event, MenuInput& menu);

  bool captured_ = false;
  int motions_to_ignore_ = 0;  ///< The pointer jumps as it is set free. That is not the player.
  vec2 look_deg_{};
  Buttons tapped_;
  Buttons sent_;
};

}  // namespace creak
