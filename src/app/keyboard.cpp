#include "app/keyboard.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace creak {
namespace {

constexpr float degrees_per_count = 0.1F;

/// Keys are known by where they are, so that W, A, S and D are the same four on any layout.
bool is_down(SDL_Scancode key) { return SDL_GetKeyboardState(nullptr)[key] != 0; }

float axis(SDL_Scancode negative, SDL_Scancode positive) {
  return (is_down(positive) ? 1.0F : 0.0F) - (is_down(negative) ? 1.0F : 0.0F);
}

constexpr std::array<std::pair<SDL_Scancode, bool Buttons::*>, 15> bindings{
    {{SDL_SCANCODE_E, &Buttons::use},
     {SDL_SCANCODE_F, &Buttons::light},
     {SDL_SCANCODE_SPACE, &Buttons::fire},
     {SDL_SCANCODE_G, &Buttons::hurl},
     {SDL_SCANCODE_J, &Buttons::journal},
     {SDL_SCANCODE_TAB, &Buttons::journal},
     {SDL_SCANCODE_RETURN, &Buttons::use},
     {SDL_SCANCODE_W, &Buttons::up},
     {SDL_SCANCODE_UP, &Buttons::up},
     {SDL_SCANCODE_S, &Buttons::down},
     {SDL_SCANCODE_DOWN, &Buttons::down},
     {SDL_SCANCODE_A, &Buttons::left},
     {SDL_SCANCODE_LEFT, &Buttons::left},
     {SDL_SCANCODE_D, &Buttons::right},
     {SDL_SCANCODE_RIGHT, &Buttons::right}}};

vec2 share_of_window(Uint32 window, int x, int y) {
  glm::ivec2 size(1);
  SDL_GetWindowSize(SDL_GetWindowFromID(window), &size.x, &size.y);
  return vec2(x, y) / vec2(size);
}

void steer_menu(SDL_Scancode key, MenuInput& menu) {
  const auto is_either = [&](SDL_Scancode a, SDL_Scancode b) {
    return key == a || key == b ? 1 : 0;
  };
  menu.down +=
      is_either(SDL_SCANCODE_DOWN, SDL_SCANCODE_S) - is_either(SDL_SCANCODE_UP, SDL_SCANCODE_W);
  menu.right +=
      is_either(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - is_either(SDL_SCANCODE_LEFT, SDL_SCANCODE_A);
}

}  // namespace

Requests Keyboard::poll() {
  Requests requests;
  SDL_Event event;
  // A menu acts on one choice at a time, so what follows a choice waits for the next frame.
  while (!requests.menu.back && (captured_ || !(requests.menu.confirm || requests.menu.click)) &&
         SDL_PollEvent(&event) != 0) {
    requests.close |= event.type == SDL_QUIT;
    requests.lost_focus |=
        event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    if (event.type == SDL_KEYDOWN) on_key(event, requests);
    if (event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEBUTTONDOWN) {
      on_mouse(event, requests.menu);
    }
  }

  return requests;
}

void Keyboard::on_key(const SDL_Event& event, Requests& requests) {
  steer_menu(event.key.keysym.scancode, requests.menu);
  if (event.key.repeat != 0) return;
  for (const auto& [key, button] : bindings) tapped_.*button |= key == event.key.keysym.scancode;
  switch (event.key.keysym.scancode) {
    case SDL_SCANCODE_ESCAPE: requests.menu.back = true; break;
    case SDL_SCANCODE_E:
    case SDL_SCANCODE_SPACE:
    case SDL_SCANCODE_RETURN: requests.menu.confirm = true; break;
    case SDL_SCANCODE_F5: requests.save = true; break;
    case SDL_SCANCODE_F9: requests.load = true; break;
    case SDL_SCANCODE_F11: requests.fullscreen = true; break;
    default: break;
  }
}

void Keyboard::on_mouse(const SDL_Event& event, MenuInput& menu) {
  if (event.type == SDL_MOUSEMOTION) {
    const SDL_MouseMotionEvent& motion = event.motion;
    if (captured_) look_deg_ += vec2(motion.xrel, -motion.yrel) * sensitivity * degrees_per_count;
    if (motions_to_ignore_ == 0) {
      menu.pointer = share_of_window(motion.windowID, motion.x, motion.y);
    }
    motions_to_ignore_ = std::max(motions_to_ignore_ - 1, 0);
    menu.drag = (motion.state & SDL_BUTTON_LMASK) != 0;
  } else if (event.button.button == SDL_BUTTON_LEFT) {
    menu.pointer = share_of_window(event.button.windowID, event.button.x, event.button.y);
    tapped_.fire = menu.click = true;
  } else if (event.button.button == SDL_BUTTON_RIGHT) {
    tapped_.use = true;
  }
}

Input Keyboard::take() {
  constexpr float arrow_deg_per_tick = 2;
  const vec2 arrows(axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
                    axis(SDL_SCANCODE_DOWN, SDL_SCANCODE_UP));
  // A tap is one tick down, and never straight after another, so that each is a new press.
  for (const auto [name, button] : Buttons::all()) {
    sent_.*button = !(sent_.*button) && std::exchange(tapped_.*button, false);
  }
  return {.move = {axis(SDL_SCANCODE_A, SDL_SCANCODE_D), axis(SDL_SCANCODE_S, SDL_SCANCODE_W)},
          .look_deg = std::exchange(look_deg_, vec2(0)) + arrows * arrow_deg_per_tick,
          .sprint = is_down(SDL_SCANCODE_LSHIFT),
          .crouch = is_down(SDL_SCANCODE_LCTRL) || is_down(SDL_SCANCODE_C),
          .lean = axis(SDL_SCANCODE_Q, SDL_SCANCODE_R),
          .buttons = sent_};
}

void Keyboard::capture(bool captured) {
  motions_to_ignore_ = std::exchange(captured_, captured) ? 4 : 0;
  look_deg_ = {};
  tapped_ = {};
  SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

}  // namespace creak
