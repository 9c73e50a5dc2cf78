#pragma once

#include <chrono>

#include "app/display.hpp"
#include "app/speakers.hpp"
#include "playtest/walkthrough.hpp"

namespace creak {

/// Runs walkthroughs, and makes whatever pictures and sound of them were asked for.
class Rehearsal {
 public:
  struct Options {
    std::uint64_t seed = 0;
    Path pictures;  ///< A folder for screenshots, and for each run's last frame.
    glm::ivec2 size{1280, 720};
    bool is_careless = false;
    Fineness fineness;
    bool records_sound = false;
    bool is_watched = false;  ///< In a window, at a player's pace.
  };

  Rehearsal(const Game& game, Options options);

  Outcome run(const Walkthrough& walkthrough);

  /// The mix of all the runs so far, one after another.
  const Samples& recording() const { return recording_; }

 private:
  void after_tick(Session& session);
  void show(Session& session);
  void photograph(Session& session, std::string_view walkthrough, std::string_view name);

  Options options_;
  Session session_;
  std::unique_ptr<GlWindow> window_;
  std::unique_ptr<Display> display_;
  std::unique_ptr<Speakers> speakers_;
  std::unique_ptr<AudioDevice> loopback_;
  std::unique_ptr<Mixer> mixer_;
  Samples recording_;
  std::chrono::steady_clock::time_point tick_due_;
};

}  // namespace creak
