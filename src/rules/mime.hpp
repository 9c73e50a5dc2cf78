#pragma once

#include "core/codecs.hpp"
#include "core/whole.hpp"

namespace creak {

/// The animations that the engine asks of a character's model.
enum class Clip {
  idle,
  walk,
  run,
  crouch,
  sneak,
  cover,
  cover_left,
  cover_right,
  cover_low,
  cover_low_left,
  cover_low_right,
  pick,
  wary,
  search,
  talk,
  // These play once, and stay at their end.
  reach,
  hurl,
  aim,
  hurt,
  shout,
  strike,
  wake,
  fall
};

constexpr auto words_of(Clip /*any*/) {
  return words("idle", "walk", "run", "crouch", "sneak", "cover", "cover_left", "cover_right",
               "cover_low", "cover_low_left", "cover_low_right", "pick", "wary", "search", "talk",
               "reach", "throw", "aim", "hurt", "shout", "strike", "wake", "fall");
}

/// Where a character is in its animation, and in the one that is fading out.
struct Mime {
  Whole<Clip> clip;
  float time_s = 0;
  Whole<Clip> fading;
  float fading_time_s = 0;
  float fading_share = 0;
  float steps = 0;  ///< 0 to 2, over and over.
};

}  // namespace creak
