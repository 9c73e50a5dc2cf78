#pragma once

#include <vector>

#include "rules/input.hpp"

union SDL_Event;

namespace creak {

/// What a person asks of the program rather than of the game.
enum class Request { close, escape, leave, confirm, save, load, fullscreen, lost_focus };

/// The keyboard and mouse, gathered between ticks.
class Keyboard {
 public:
  explicit Keyboard(float sensitivity) : degrees_per_count_(0.1F * sensitivity) {}

  /// Takes in all that has happened since the last call.
  std::vector<Request> poll();

  /// The input for one tick. A tap that fell between two ticks is not lost.
  Input take();

  /// Mouse motion that no tick has taken yet.
  vec2 pending_look_deg() const { return look_deg_; }

  /// While it is not captured, the pointer is free and the game gets nothing from the mouse.
  void capture(bool captured);

 private:
  void on_key(const SDL_Event& event, std::vector<Request>& requests);
  void on_click(const SDL_Event& event, std::vector<Request>& requests);

  float degrees_per_count_;
  bool captured_ = false;
  vec2 look_deg_{};
  Buttons tapped_;
  Buttons sent_;
};

}  // namespace creak
