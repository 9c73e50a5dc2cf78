#pragma once

#include "app/display.hpp"
#include "audio/mixer.hpp"
#include "rules/memory.hpp"
#include "ui/menu.hpp"

namespace creak {

/// A person's settings, which all games share. Each slider is a position from 0 to 1.
struct Preferences {
  float mouse = 0.5F;
  float text = 0.5F;
  float master = 1;
  float music = 1;
  float effects = 1;
  float voice = 1;
  bool invert = false;
  bool fullscreen = false;
  Fineness fineness;

  /// What cannot be read keeps its default.
  static Preferences load();

  /// Throws `Fault`.
  void save() const;

  vec2 sensitivity() const;
  float text_speed() const;
  Volumes volumes() const;

  /// Its items change these preferences in place.
  std::vector<MenuItem> menu_items();
};

/// Equal steps of a volume slider are equal steps in decibels, down to silence at 0.
float gain_for(float slider);

/// A game's memory between runs, in the user's folder. Saving throws `Fault`.
Memory load_memory(const Game& game);
void save_memory(const Game& game, const Memory& memory);

}  // namespace creak
