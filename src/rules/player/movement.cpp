#include "rules/player/movement.hpp"

#include <algorithm>
#include <utility>

#include "rules/instances.hpp"
#include "rules/player/camera.hpp"
#include "rules/player/controls.hpp"

namespace creak {
namespace {

constexpr float gravity = 14;
constexpr float fastest_fall = 10;
constexpr float eye_catch_up_per_s = 11;
constexpr float pace_catch_up_per_s = 9;

struct Gait {
  float speed = 0;
  float noise_m = 0;
  float step_gain = 1;
};

Gait gait_of(const Player& player, const Input& input, const PlayerSettings& settings) {
  if (player.crouching) return {settings.crouch_speed, settings.crouch_noise_m, 0.8F};
  if (input.sprint && player.speed_scale >= 1) {
    return {settings.sprint_speed, settings.sprint_noise_m, 3};
  }
  return {settings.walk_speed, settings.walk_noise_m, 2};
}

vec2 wished_velocity(const Player& player, vec2 move, float speed) {
  const float length = std::max(glm::length(move), 1.0F);
  const float top_speed = std::min(speed * player.speed_scale, Body::longest_move_m / tick_s);
  return plan(Pose{{}, player.look_deg.x}.turn({move.x, 0, -move.y})) * (top_speed / length);
}

/// Where a level move ends, having slid along walls and followed the ground.
vec3 walk(const Surroundings& around, const Player& player) {
  const float height_m = body_height_m(player.crouching);
  auto moved = around.resolve(player.feet + raised(player.velocity * tick_s, 0), height_m);
  if (!moved) return player.feet;
  const auto ground = player.fall_speed == 0 ? around.ground(*moved, Body::step_m) : std::nullopt;
  if (!ground || *ground == moved->y) return *moved;
  moved->y = *ground;
  // A step up needs headroom, and must not be a way past what stands on the step.
  return around.resolve(*moved, height_m).value_or(player.feet);
}

void fall(const Surroundings& around, Player& player) {
  constexpr float contact_m = 0.002F;
  const float drop_m = player.fall_speed * tick_s;
  if (const auto ground = around.ground(player.feet, drop_m + contact_m)) {
    if (player.fall_speed > 0) player.feet.y = *ground;
    player.fall_speed = 0;
    return;
  }
  player.feet.y -= drop_m;
  player.fall_speed = std::min(player.fall_speed + gravity * tick_s, fastest_fall);
}

void settle_eye(Player& player, float climbed_m) {
  const float rest_m = eye_height_m(player.crouching);
  player.eye_m += (rest_m - player.eye_m) * eye_catch_up_per_s * tick_s;
  player.eye_m -= climbed_m * (1 - eye_catch_up_per_s * tick_s);
}

void take_steps(const Play& play, const Gait& gait, float walked_m) {
  const PlayerSettings& settings = play.game().player;
  Player& player = play.state().player;
  player.pace += (walked_m / tick_s - player.pace) * pace_catch_up_per_s * tick_s;
  const float stride_m =
      settings.stride_m * std::sqrt(gait.speed * player.speed_scale / settings.walk_speed);
  const float stride = player.stride + walked_m / stride_m;
  if (std::floor(stride) > std::floor(player.stride)) {
    play.sound({footstep_at(play, player.feet), player.feet, {}, gait.step_gain, gait.noise_m});
    echo_step(play);
  }
  player.stride = std::fmod(stride, 2.0F);
}

}  // namespace

void move_player(const Play& play, const Input& input) {
  State& state = play.state();
  Player& player = state.player;
  const PlayerSettings& settings = play.game().player;
  turn_view(state, input.look_deg);

  Surroundings& around = play.world().surroundings;
  around.gather(play.space(), player.feet);
  const bool can_move = controls_of(state).movement;
  if (can_move) {
    player.crouching =
        input.crouch || (player.crouching && !around.fits(player.feet, Body::standing_m));
  }
  const Gait gait = gait_of(player, input, settings);
  const vec2 wish = wished_velocity(player, input.move, gait.speed);
  player.velocity =
      can_move ? approach(player.velocity, wish, settings.acceleration * tick_s) : vec2(0);

  const vec3 before = std::exchange(player.feet, walk(around, player));
  settle_eye(player, player.feet.y - before.y);
  fall(around, player);
  take_steps(play, gait,
             player.fall_speed == 0 ? glm::distance(plan(before), plan(player.feet)) : 0);

  if (const Joint* joint = joint_passed(state[player.instance], player.feet)) {
    play.in(joint->to).intend(Intent::Verb::arrive);
  }
}

bool nudge_player(const Play& play) {
  Player& player = play.state().player;
  play.world().sync(play.state());
  Surroundings& around = play.world().surroundings;
  around.gather(play.with_player().space(), player.feet);
  const auto moved = around.resolve(player.feet, body_height_m(player.crouching));
  player.feet = moved.value_or(player.feet);
  return moved.has_value();
}

const Sound* footstep_at(const View& view, vec3 feet) {
  const auto hit = view.space().cast({feet + up * Body::step_m, -up, 2 * Body::step_m});
  const Sound* own = hit ? hit->material->footsteps : nullptr;
  return own != nullptr ? own : view.game().player.footsteps;
}

}  // namespace creak
