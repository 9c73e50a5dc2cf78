#include "app/window.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include "core/diagnostics.hpp"

namespace creak {

bool has_display() {
  if (SDL_VideoInit(nullptr) != 0) return false;
  const std::string driver = SDL_GetCurrentVideoDriver();
  SDL_VideoQuit();
  return driver != "offscreen" && driver != "dummy";
}

GlWindow::GlWindow(const Settings& settings) : is_visible_(settings.visible) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (SDL_VideoInit(settings.visible ? nullptr : "offscreen") == 0) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
      SDL_GL_SetAttribute(channel, 8);
    }
    const Uint32 fullscreen = settings.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    window_ = SDL_CreateWindow(
        settings.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, settings.size.x,
        settings.size.y,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | fullscreen);
  }
  if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr) {
    const std::string cause = SDL_GetError();
    SDL_VideoQuit();
    throw Fault(fmt::format("Cannot start OpenGL 3.3: {}.", cause));
  }
  SDL_GL_SetSwapInterval(1);
  SDL_StopTextInput();
}

GlWindow::~GlWindow() {
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
  SDL_VideoQuit();
}

glm::ivec2 GlWindow::size_px() const {
  glm::ivec2 size;
  SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
  return glm::max(size, 1);
}

void GlWindow::present() { SDL_GL_SwapWindow(window_); }

void GlWindow::set_fullscreen(bool fullscreen) {
  SDL_SetWindowFullscreen(window_, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void GlWindow::set_title(const std::string& title) { SDL_SetWindowTitle(window_, title.c_str()); }

}  // namespace creak
