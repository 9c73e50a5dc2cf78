#include "app/keyboard.hpp"

#include <SDL.h>

#include <utility>

namespace creak {
namespace {

/// Keys are known by where they are, so that W, A, S and D are the same four on any layout.
bool is_down(SDL_Scancode key) { return SDL_GetKeyboardState(nullptr)[key] != 0; }

float axis(bool negative, bool positive) {
  return (positive ? 1.0F : 0.0F) - (negative ? 1.0F : 0.0F);
}

/// Sends a tap as one tick down, and never straight after another, so that each is a new press.
bool send_tap(bool& tapped, bool& sent) { return sent = !sent && std::exchange(tapped, false); }

}  // namespace

std::vector<Request> Keyboard::poll() {
  std::vector<Request> requests;
  SDL_Event event;
  while (SDL_PollEvent(&event) != 0) {
    switch (event.type) {
      case SDL_QUIT: requests.push_back(Request::close); break;
      case SDL_KEYDOWN: on_key(event, requests); break;
      case SDL_MOUSEBUTTONDOWN: on_click(event, requests); break;
      case SDL_MOUSEMOTION:
        if (captured_)
          look_deg_ += vec2(event.motion.xrel, -event.motion.yrel) * degrees_per_count_;
        break;
      case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)
          requests.push_back(Request::lost_focus);
        break;
      default: break;
    }
  }
  return requests;
}

void Keyboard::on_key(const SDL_Event& event, std::vector<Request>& requests) {
  if (event.key.repeat != 0) return;
  if (event.key.keysym.sym == SDLK_q) requests.push_back(Request::leave);
  switch (event.key.keysym.scancode) {
    case SDL_SCANCODE_E: tapped_.use = true; break;
    case SDL_SCANCODE_F: tapped_.light = true; break;
    case SDL_SCANCODE_SPACE: tapped_.fire = true; break;
    case SDL_SCANCODE_ESCAPE: requests.push_back(Request::escape); break;
    case SDL_SCANCODE_RETURN: requests.push_back(Request::confirm); break;
    case SDL_SCANCODE_F5: requests.push_back(Request::save); break;
    case SDL_SCANCODE_F9: requests.push_back(Request::load); break;
    case SDL_SCANCODE_F11: requests.push_back(Request::fullscreen); break;
    default: break;
  }
}

void Keyboard::on_click(const SDL_Event& event, std::vector<Request>& requests) {
  if (!captured_) {
    requests.push_back(Request::confirm);
  } else if (event.button.button == SDL_BUTTON_LEFT) {
    tapped_.fire = true;
  } else if (event.button.button == SDL_BUTTON_RIGHT) {
    tapped_.use = true;
  }
}

Input Keyboard::take() {
  constexpr float arrow_deg_per_tick = 2;
  const vec2 arrows(axis(is_down(SDL_SCANCODE_LEFT), is_down(SDL_SCANCODE_RIGHT)),
                    axis(is_down(SDL_SCANCODE_DOWN), is_down(SDL_SCANCODE_UP)));
  return {.move = {axis(is_down(SDL_SCANCODE_A), is_down(SDL_SCANCODE_D)),
                   axis(is_down(SDL_SCANCODE_S), is_down(SDL_SCANCODE_W))},
          .look_deg = std::exchange(look_deg_, vec2(0)) + arrows * arrow_deg_per_tick,
          .sprint = is_down(SDL_SCANCODE_LSHIFT),
          .crouch = is_down(SDL_SCANCODE_LCTRL) || is_down(SDL_SCANCODE_C),
          .buttons = {send_tap(tapped_.use, sent_.use), send_tap(tapped_.fire, sent_.fire),
                      send_tap(tapped_.light, sent_.light)}};
}

void Keyboard::capture(bool captured) {
  captured_ = captured;
  look_deg_ = {};
  tapped_ = {};
  SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

}  // namespace creak
