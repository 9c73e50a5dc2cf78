#include "rules/player/movement.hpp"

#include <algorithm>
#include <utility>

#include "rules/instances.hpp"
#include "rules/player/avatar.hpp"
#include "rules/player/boom.hpp"
#include "rules/player/camera.hpp"
#include "rules/player/controls.hpp"
#include "rules/player/cover.hpp"

namespace creak {
namespace {

constexpr float gravity = 14;
constexpr float ankle_m = 0.1F;
constexpr float fastest_fall = 10;
constexpr float eye_catch_up_per_s = 11;
constexpr float pace_catch_up_per_s = 9;

struct Gait {
  float speed = 0;
  float noise_m = 0;
  float step_gain = 1;
  bool sprints = false;
};

Gait gait_of(const Player& player, const Input& input, const PlayerSettings& settings) {
  if (player.cover) return {settings.cover.speed, settings.cover.noise_m, 0.6F};
  if (player.crouching) return {settings.crouch_speed, settings.crouch_noise_m, 0.8F};
  if (input.sprint && player.speed_scale >= 1) {
    return {settings.sprint_speed, settings.sprint_noise_m, 3, true};
  }
  return {settings.walk_speed, settings.walk_noise_m, 2};
}

/// The way that the player asks to go, on the ground and up to length 1.
vec2 stick_of(const Player& player, vec2 move) {
  return plan(Pose{{}, player.look_deg.x}.turn({move.x, 0, -move.y})) /
         std::max(glm::length(move), 1.0F);
}

const Material* floor_material(const View& view, vec3 feet) {
  const auto hit = view.space().cast({feet + up * Body::step_m, -up, 2 * Body::step_m});
  return hit ? hit->material : nullptr;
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

float step_length_m(const Player& player, const PlayerSettings& settings, const Gait& gait,
                    Clip clip) {
  if (player.cover) return settings.cover.step_m;
  if (settings.view == Viewpoint::third_person) return settings.figure.step_m(clip);
  return settings.stride_m * std::sqrt(gait.speed * player.speed_scale / settings.walk_speed);
}

void take_steps(const Play& play, const Gait& gait, vec2 walked) {
  const PlayerSettings& settings = play.game().player;
  Player& player = play.state().player;
  const float walked_m = glm::length(walked);
  const Clip clip = gait_clip(player, walked, gait.sprints);
  move_avatar(play, walked, clip);
  player.pace += (walked_m / tick_s - player.pace) * pace_catch_up_per_s * tick_s;
  const float stride = player.stride + walked_m / step_length_m(player, settings, gait, clip);
  if (std::floor(stride) > std::floor(player.stride)) {
    const Material* floor = floor_material(play, player.feet);
    const float noise_m = gait.noise_m * (floor != nullptr ? floor->loudness : 1);
    play.sound({footstep_at(play, player.feet),
                player.feet + up * ankle_m,
                {},
                gait.step_gain,
                noise_m,
                Noise::step});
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
  const vec2 stick = can_move ? stick_of(player, input.move) : vec2(0);
  choose_cover(play, around, stick, input.sprint);
  const Gait gait = gait_of(player, input, settings);
  const vec3 before = player.feet;
  if (player.cover) {
    slide_in_cover(play, around, stick);
  } else {
    const vec2 wish =
        stick * std::min(gait.speed * player.speed_scale, Body::longest_move_m / tick_s);
    player.velocity =
        can_move ? approach(player.velocity, wish, settings.acceleration * tick_s) : vec2(0);
    player.feet = walk(around, player);
  }
  lean_out(play, input.lean);
  settle_eye(player, player.feet.y - before.y);
  fall(around, player);
  take_steps(play, gait, player.fall_speed == 0 ? plan(player.feet - before) : vec2(0));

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

void shove_player(const Play& play, vec3 push) {
  Player& player = play.state().player;
  Surroundings& around = play.world().surroundings;
  around.gather(play.with_player().space(), player.feet);
  player.feet =
      around.resolve(player.feet + push, body_height_m(player.crouching)).value_or(player.feet);
}

const Sound* footstep_at(const View& view, vec3 feet) {
  const Material* floor = floor_material(view, feet);
  const Sound* own = floor != nullptr ? floor->footsteps : nullptr;
  return own != nullptr ? own : view.game().player.footsteps;
}

}  // namespace creak
