#pragma once

#include <functional>
#include <stdexcept>

#include "rules/player/camera.hpp"
#include "rules/step.hpp"
#include "rules/things/usable.hpp"

namespace creak {

/// Why the bot could not do what it was told.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Where the bot judges its reach from, in the view's frame.
inline vec3 head_in(const View& view) {
  const State& state = view.state();
  return view.player_frame().to_outer(state.camera ? eye_of(state).position : state.player.head());
}

/// The bot's hands on the controls. It acts on a session through `Input` alone.
class Pilot {
 public:
  /// `after_tick` is for whoever watches or listens.
  Pilot(Session& session, std::function<void()> after_tick)
      : session_(session), after_tick_(std::move(after_tick)) {}

  Session& session() const { return session_; }
  View view() const { return session_.view(); }
  const Player& player() const { return session_.state.player; }

  /// One tick. It keeps crouching if it was told to.
  void tick(Input input = {});
  void press(bool Buttons::* button);

  /// Waits one tick, as a player would: a note that is open gets put down, but a radio does not.
  void idle();

  /// Puts down what it holds, and waits until it can walk and look. Throws if the game ends first.
  void wait_for_controls();
  void require_game_on() const;

  /// One tick's turn of the head toward a point, at a human speed.
  vec2 turn_toward(vec3 point) const;

  /// One tick's walk straight at a point, turning to face it.
  void step_toward(vec3 point, bool hurried = false);

  /// Turns until it looks at a point that may move. False if the point is lost on the way.
  bool face(const std::function<std::optional<vec3>()>& point);

  /// A point to look at, from this eye, that puts a thing in focus.
  std::optional<vec3> aim_point(const Usable& thing, vec3 eye, InstanceId instance = {}) const;

  /// Looks at a thing and presses use, then waits for its motion and `on_use`. False if the thing
  /// cannot be used from here.
  bool operate(const Usable& thing, InstanceId instance = {});

  /// Waits until something holds. Throws, naming `what`, if it takes longer than `most_s`.
  void wait_until(const std::function<bool()>& done, float most_s, std::string_view what);

  bool crouches = false;
  bool sneaks = false;  ///< It crouches wherever it goes.
  bool minds_capture = true;

 private:
  void wait_for(const Usable& thing, const View& there);
  void leave_cover();
  vec2 stick_for(vec3 direction, float turn_deg = 0) const;
  Session& session_;
  std::function<void()> after_tick_;
};

}  // namespace creak
