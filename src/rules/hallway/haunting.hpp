#pragma once

#include "assets/sound.hpp"
#include "core/codecs.hpp"

// Sounds that nothing in the level makes.
namespace creak {

class Play;

struct RandomSounds {
  std::vector<const Sound*> clips;
  vec2 every_s{30, 120};
  vec2 range_m{3, 8};
  float volume = 1;

  void declare(Fields& fields);
};

struct GhostSteps {
  float after_s = 120;
  vec2 every_s{30, 90};
  vec2 lasts_s{3, 6};
  float delay_s = 0.28F;
  float behind_m = 2;

  void declare(Fields& fields);
};

void tick_haunting(const Play& play);

/// The player has just taken a step.
void echo_step(const Play& play);

}  // namespace creak
