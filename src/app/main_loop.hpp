#pragma once

#include <functional>

#include "app/display.hpp"
#include "app/playback.hpp"
#include "app/preferences.hpp"

namespace creak {

struct PlayOptions {
  std::optional<std::uint64_t> seed;  ///< Without one, each run has its own.
  bool skips_menu = false;
};

/// A person with one game: its title screen, play, pause and settings.
class MainLoop {
 public:
  MainLoop(const Game& game, GlWindow& window, Preferences& preferences,
           const PlayOptions& options);

  /// Returns when the player leaves the game: false if they closed the window.
  bool run();

 private:
  enum class Mode { title, playing, paused };

  void handle(const Requests& requests);
  void present(float seconds);
  MenuPage page();
  MenuPage title_page();
  MenuPage pause_page();
  MenuPage settings_page();

  void switch_to(Mode mode);
  void show_settings(bool shown);
  void start_run();
  void leave_run();
  void save();
  void load();

  /// Does something that touches the user's files, and shows what went wrong, if anything.
  void attempt(const std::function<void()>& deed);
  void notify(std::string text);
  Path save_file() const;

  const Game& game_;
  GlWindow& window_;
  Preferences& preferences_;
  PlayOptions options_;
  Display display_;
  Speakers speakers_;
  Keyboard keyboard_;
  Playback playback_;
  Menu menu_;

  Mode mode_ = Mode::title;
  bool in_settings_ = false;
  bool has_save_ = false;
  bool has_ended_ = false;
  bool is_leaving_ = false;
  vec2 menu_size_{1};
  float mode_time_s_ = 0;
  std::string notice_;
  float notice_left_s_ = 0;
};

}  // namespace creak
