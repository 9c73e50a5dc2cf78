#pragma once

#include "rules/play.hpp"

namespace creak {

/// Queues a story line, and gives its serial number.
int say(State& state, std::string_view text, std::string_view speaker = {},
        const Sound* voice = nullptr);

/// Shows a line at once, ahead of the queue.
void remark(State& state, std::string_view text);

/// `hurried` completes the line that is being typed.
void tick_speech(const Play& play, float text_speed, bool hurried);

/// Cuts short a queued line that has been typed out already.
void skip_line(State& state);

/// The line on the screen.
struct Caption {
  const Line* line = nullptr;
  std::string_view typed;  ///< Whole characters from the start of its text.
  float opacity = 0;
};

std::optional<Caption> caption_of(const View& view);

}  // namespace creak
