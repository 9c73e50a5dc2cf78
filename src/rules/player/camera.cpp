#include "rules/player/camera.hpp"

#include <algorithm>

#include "rules/load/game_reader.hpp"
#include "rules/player/controls.hpp"
#include "rules/player/movement.hpp"
#include "rules/things/mark.hpp"

namespace creak {
namespace {

constexpr float steepest_look_deg = 85;

vec2 turned_head(vec2 look_deg, vec2 by_deg) {
  return {turn_between(0, look_deg.x + by_deg.x),
          std::clamp(look_deg.y + by_deg.y, -steepest_look_deg, steepest_look_deg)};
}

vec2 turned_glance(const CameraMove& move, vec2 by_deg) {
  return glm::clamp(move.glance_deg + by_deg, -move.clamp_deg, move.clamp_deg);
}

quat rotation_for(vec2 look_deg) { return rotation_of(look_deg.x, look_deg.y); }

CameraMove move_from_here(const State& state, float seconds) {
  const Eye eye = eye_of(state);
  return {.from = eye.position,
          .from_rotation = eye.rotation,
          .progress = Tween::between(0, 1, seconds)};
}

/// An action that takes the camera somewhere.
class CameraAction : public Action {
 public:
  float duration_s() const override { return seconds_; }
  void access(Access& access) const override { access.changes_controls = true; }

 protected:
  explicit CameraAction(float seconds) : seconds_(seconds) {}
  void declare_time(Fields& fields) { fields.add("for", seconds_, "How long it takes.").seconds(); }

  float seconds_;
};

class MoveCamera : public CameraAction {
 public:
  MoveCamera() : CameraAction(1.5F) {}

  void declare(Fields& fields) override {
    fields.add("to", name_, "A mark, or `player` to give the camera back.").required();
    declare_time(fields);
    fields.add("clamp", clamp_deg_, "How far the player can look aside there.")
        .unit("°")
        .range(0, 85);
  }

  void link(GameReader& reader) override {
    if (!same_name(name_.node.text, "player")) reader.read(name_.node, mark_);
  }

  void start(const Play& play, Task& /*task*/) const override {
    State& state = play.state();
    if (mark_ == nullptr) return return_camera(state, seconds_);
    send_camera(play, {mark_->eye_catcher(play), mark_->pose().facing_deg}, mark_->pitch_deg(),
                seconds_, clamp_deg_);
  }

 private:
  Name name_;
  const Mark* mark_ = nullptr;
  float clamp_deg_ = 0;
};

class FaceThing : public CameraAction {
 public:
  FaceThing() : CameraAction(0.5F) {}

  void declare(Fields& fields) override {
    fields.add("thing", thing_, "What to look at.").required();
    declare_time(fields);
  }

  void start(const Play& play, Task& /*task*/) const override {
    State& state = play.state();
    const vec3 target = play.player_frame().to_inner(thing_->eye_catcher(play));
    const vec3 toward = target - state.player.feet - up * state.player.eye_m;
    return_camera(state, seconds_);
    state.player.look_deg = turned_head({}, {facing_of(toward), pitch_of(toward)});
  }

 private:
  const Thing* thing_ = nullptr;
};

}  // namespace

mat4 Eye::matrix() const { return glm::translate(mat4(1), position) * glm::mat4_cast(rotation); }

Eye Eye::carried_by(const Pose& frame) const {
  if (frame == Pose{}) return *this;
  return {frame.to_outer(position), rotation_of(frame.facing_deg, 0) * rotation};
}

Eye Eye::toward(const Eye& other, float share) const {
  return {glm::mix(position, other.position, share), glm::slerp(rotation, other.rotation, share)};
}

Eye gaze_of(const Player& player) {
  return {player.head() + player.shift, rotation_for(player.look_deg)};
}

Eye sight_of(const State& state) { return state.camera ? eye_of(state) : gaze_of(state.player); }

Eye eye_of(const State& state) {
  Eye own = gaze_of(state.player);
  own.position -= own.forward() * state.player.boom_m;
  if (!state.camera) return own;
  const CameraMove& move = *state.camera;
  const Eye goal = move.returning ? own : Eye{move.to, rotation_for(move.to_deg + move.glance_deg)};
  if (!move.progress.moving()) return goal;
  return Eye{move.from, move.from_rotation}.toward(goal, move.progress.eased());
}

void turn_view(State& state, vec2 look_deg) {
  if (!controls_of(state).looking) return;
  if (state.camera) return glance_aside(state, look_deg);
  state.player.look_deg = turned_head(state.player.look_deg, look_deg);
}

void glance_aside(State& state, vec2 look_deg) {
  if (state.camera) state.camera->glance_deg = turned_glance(*state.camera, look_deg);
}

std::optional<quat> rotation_after(const State& state, vec2 look_deg) {
  // A camera on a boom would have to move too, and only a tick knows where there is room for that.
  if (!controls_of(state).looking || state.player.boom_m > 0) return std::nullopt;
  if (!state.camera) return rotation_for(turned_head(state.player.look_deg, look_deg));
  if (state.camera->progress.moving()) return std::nullopt;
  return rotation_for(state.camera->to_deg + turned_glance(*state.camera, look_deg));
}

void send_camera(const Play& play, const Pose& to, float pitch_deg, float seconds,
                 float clamp_deg) {
  const Pose pose = play.player_frame().inverse() * to;
  CameraMove move = move_from_here(play.state(), seconds);
  move.to = pose.position;
  move.to_deg = {pose.facing_deg, pitch_deg};
  move.clamp_deg = clamp_deg;
  play.state().camera = move;
}

void return_camera(State& state, float seconds) {
  state.camera = move_from_here(state, seconds);
  state.camera->returning = true;
}

void tick_camera(State& state) {
  if (!state.camera) return;
  state.camera->progress.tick();
  if (state.camera->returning && !state.camera->progress.moving()) state.camera.reset();
}

void add_camera(Vocabulary& vocabulary) {
  vocabulary.actions.add<MoveCamera>(
      "camera", "Moves the camera to a mark. The player cannot walk meanwhile.");
  vocabulary.actions.add<FaceThing>("face", "Turns the player to look at a thing.");
}

}  // namespace creak
