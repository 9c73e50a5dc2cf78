#pragma once

#include "app/display.hpp"
#include "app/keyboard.hpp"
#include "app/speakers.hpp"
#include "rules/step.hpp"

namespace creak {

struct PlayOptions {
  GlWindow::Settings window;
  Detail detail = Detail::automatic;
  float sensitivity = 1;
  std::uint64_t seed = 0;
};

/// A person playing a game. Ticks come at a fixed rate, and frames at whatever rate they can.
class MainLoop {
 public:
  MainLoop(const Game& game, const PlayOptions& options);

  /// Returns when the player quits.
  void run();

 private:
  void handle(Request request);
  void advance(float seconds);
  void present(float seconds);
  void set_paused(bool paused);
  void resume_from(State state);
  void restart();
  void save();
  void load();
  void notify(std::string text);
  Path save_file() const;

  Display display_;
  Speakers speakers_;
  Keyboard keyboard_;
  Session session_;
  std::uint64_t seed_;
  Scene before_;
  Scene latest_;
  float unticked_s_ = 0;
  bool is_paused_ = false;
  bool is_quitting_ = false;
  std::string notice_;
  float notice_left_s_ = 0;
};

}  // namespace creak
