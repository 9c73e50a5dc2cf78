#pragma once

#include "app/keyboard.hpp"
#include "app/speakers.hpp"
#include "rules/step.hpp"

namespace creak {

/// A session kept to the clock. Ticks come at a fixed rate, and frames at whatever rate they can.
class Playback {
 public:
  Playback(const Game& game, Speakers& speakers);

  void start(std::uint64_t seed, const Memory& memory);
  void resume_from(State state);

  /// Runs the ticks that are due.
  void advance(float seconds, Keyboard& keyboard, float text_speed);

  /// The moment between the last two ticks that is due now, turned by mouse motion since.
  Scene scene(vec2 pending_look_deg) const;

  Session& session() { return session_; }

 private:
  void cut();

  Speakers& speakers_;
  Session session_;
  Scene before_;
  Scene latest_;
  float unticked_s_ = 0;
};

}  // namespace creak
