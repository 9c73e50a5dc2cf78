#pragma once

#include "assets/model.hpp"
#include "assets/sound.hpp"
#include "core/codecs.hpp"

// The records of game.yaml that tune cover, combat, locks and skills.
namespace creak {

struct Item;

struct CoverSettings {
  int push_ticks = 4;
  float speed = 1.5F;
  float stand_off_m = 0.42F;
  float correction_per_s = 10;
  float turn_per_s = 10;
  float step_m = 0.45F;
  float noise_m = 1;
  float leave_dot = 0.65F;
  float peek_m = 0.85F;
  const Sound* sound = nullptr;

  void declare(Fields& fields);
};

struct Combat {
  int blows = 2;
  float recovery_s = 12;
  float grace_s = 3;
  const Sound* blow = nullptr;
  const Sound* stinger = nullptr;

  void declare(Fields& fields);
};

/// A grade of pickable lock.
struct Tier {
  float arc_deg = 30;
  float break_speed = 15;
  int xp = 10;
  std::string title;

  void declare(Fields& fields);
};

struct Lockpicking {
  const Item* pick = nullptr;
  float skill_deg = 4;
  float pick_points = 100;
  float noise_m = 6;
  float turn_speed = 240;
  const Model* plate = nullptr;
  const Model* cylinder = nullptr;
  const Model* tool = nullptr;
  const Sound* tick = nullptr;
  const Sound* turn = nullptr;
  const Sound* strain = nullptr;
  const Sound* snap = nullptr;
  const Sound* opened = nullptr;
  const Sound* wheel = nullptr;
  const Sound* wrong = nullptr;

  void declare(Fields& fields);
};

struct Skill {
  int start = 0;
  int cap = 200;

  void declare(Fields& fields);
  /// From 0 to 1.
  float level(int xp) const {
    return std::min(static_cast<float>(xp) / static_cast<float>(cap), 1.0F);
  }
};

}  // namespace creak
