#pragma once

#include <memory>
#include <string>

#include "core/geometry.hpp"

struct SDL_Window;

namespace creak {

/// Whether a window could be shown to someone.
bool has_display();

/// An OpenGL 3.3 context, current for as long as this lives, and the window that it draws in.
class GlWindow {
 public:
  struct Settings {
    std::string title;
    glm::ivec2 size{1280, 720};
    bool visible = true;  ///< Otherwise it needs no display.
    bool fullscreen = false;
  };

  /// Throws `Fault`.
  explicit GlWindow(const Settings& settings);
  GlWindow(const GlWindow&) = delete;
  GlWindow& operator=(const GlWindow&) = delete;
  ~GlWindow();

  glm::ivec2 size_px() const;
  bool is_visible() const { return is_visible_; }
  void present();
  void set_fullscreen(bool fullscreen);
  void set_title(const std::string& title);

 private:
  bool is_visible_;
  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace creak
