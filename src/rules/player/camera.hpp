#pragma once

#include "rules/play.hpp"

namespace creak {

/// A point of view. It looks along its own -Z.
struct Eye {
  vec3 position{};
  quat rotation{1, 0, 0, 0};

  vec3 forward() const { return rotation * vec3(0, 0, -1); }
  Ray ray(float length_m) const { return {position, forward(), length_m}; }
  mat4 matrix() const;
  Eye carried_by(const Pose& frame) const;
  Eye toward(const Eye& other, float share) const;
};

/// On the camera's line of sight, level with the player's head. Reach is measured from here.
Eye gaze_of(const Player& player);

/// The gaze, unless the story has the camera.
Eye sight_of(const State& state);

/// The camera, in the frame of the player's instance.
Eye eye_of(const State& state);

/// In the frame of the view's instance.
inline Eye eye_of(const View& view) { return eye_of(view.state()).carried_by(view.player_frame()); }

/// Turns the player's head, or a camera that rests at a mark, as far as the controls allow.
void turn_view(State& state, vec2 look_deg);

/// The eye's rotation as `turn_view` would leave it, so that a frame can show mouse motion that no
/// tick has had yet. Nothing while the player is not steering the view.
std::optional<quat> rotation_after(const State& state, vec2 look_deg);

/// Starts the camera toward an eye's place in the play's instance.
void send_camera(const Play& play, const Pose& to, float pitch_deg, float seconds,
                 float clamp_deg = 0);

void return_camera(State& state, float seconds);

/// Turns a camera that rests at a mark, within its clamp.
void glance_aside(State& state, vec2 look_deg);

void tick_camera(State& state);

}  // namespace creak
