#include "rules/player/avatar.hpp"

#include <limits>

#include "rules/player/cover.hpp"
#include "rules/player/hands.hpp"
#include "rules/things/hideout.hpp"

namespace creak {
namespace {

constexpr float least_walk_m = 0.2F * tick_s;
constexpr float body_turn_per_s = 12;
constexpr std::int32_t avatar_index = std::numeric_limits<std::int32_t>::max();

Clip resting_clip(const State& state) {
  const Player& player = state.player;
  if (state.picking) return Clip::pick;
  if (player.cover) return player.crouching ? Clip::cover_low : Clip::cover;
  return player.crouching ? Clip::crouch : Clip::idle;
}

void turn_body(Player& player, vec2 toward, float rate_per_s) {
  const float gap_deg = turn_between(player.facing_deg, facing_of(raised(toward, 0)));
  player.facing_deg = turn_between(0, player.facing_deg + gap_deg * rate_per_s * tick_s);
}

Pose body_pose(const Player& player) { return {player.feet, player.facing_deg}; }

/// Puts a model in one hand, upright. A lantern hangs from it.
void show_in_hand(const View& view, const Item& item, const char* hand, float glow, Stage& stage) {
  const Player& player = view.state().player;
  const Figure& figure = view.game().player.figure;
  const auto grip = figure.model()->locate(hand, figure.posture(player.mime));
  if (item.model == nullptr || !grip) return;
  const bool hangs = item.light && !item.light->lamp.has_cone();
  const vec3 offset = hangs ? up * item.model->bounds.max.y : item.model->bounds.centre();
  const mat4 matrix = glm::translate(body_pose(player).about_face().matrix(), *grip - offset);
  const SceneKey key{stage.instance, avatar_index, item.gun ? 2 : 1};
  stage.actors.push_back({key, item.model, matrix, {}, glow});
}

}  // namespace

Clip gait_clip(const Player& player, vec2 walked, bool sprints) {
  if (player.cover) {
    const bool is_rightward = glm::dot(walked, along(*player.cover)) > 0;
    if (player.crouching) return is_rightward ? Clip::cover_low_right : Clip::cover_low_left;
    return is_rightward ? Clip::cover_right : Clip::cover_left;
  }
  if (player.crouching) return Clip::sneak;
  return sprints ? Clip::run : Clip::walk;
}

void move_avatar(const Play& play, vec2 walked, Clip gait) {
  const PlayerSettings& settings = play.game().player;
  Player& player = play.state().player;
  const bool walks = glm::length(walked) > least_walk_m;
  if (player.cover) {
    turn_body(player, player.cover->normal, settings.cover.turn_per_s);
  } else if (walks) {
    turn_body(player, walked, body_turn_per_s);
  }
  if (settings.view != Viewpoint::third_person) return;

  const Figure& figure = settings.figure;
  const bool is_over = player.gesture && player.mime.clip == *player.gesture &&
                       player.mime.time_s >= figure.length_s(*player.gesture);
  // A gesture is made standing still. It must not lift a player out from behind a pew.
  const bool is_barred = walks || player.crouching || player.cover;
  if ((is_over || is_barred) && player.gesture != Clip::fall) player.gesture.reset();
  player.mime.steps = player.stride;
  figure.play(player.mime, player.gesture.value_or(walks ? gait : resting_clip(play.state())),
              glm::length(walked));
}

void gesture(State& state, Clip clip) {
  state.player.gesture = clip;
  if (clip != Clip::hurt && clip != Clip::fall && !state.player.cover) {
    state.player.facing_deg = state.player.look_deg.x;
  }
}

void show_avatar(const View& view, Stage& stage) {
  constexpr float too_near_m = 0.55F;
  const Player& player = view.state().player;
  const Figure& figure = view.game().player.figure;
  int part = 1;
  for (const auto& light : avatar_lights(view)) {
    if (light) stage.lights.push_back({{stage.instance, avatar_index, part}, *light});
    ++part;
  }
  const bool fills_view = glm::distance(eye_of(view.state()).position, player.head()) < too_near_m;
  if (figure.model() == nullptr || fills_view || hideout_of(view) != nullptr) return;
  stage.actors.push_back({.key = {stage.instance, avatar_index},
                          .model = figure.model(),
                          .matrix = body_pose(player).about_face().matrix(),
                          .posture = figure.posture(player.mime),
                          .straddles_joint = !view.state()[stage.instance].joints.empty()});
  if (const Item* item = light_in_hand(view)) {
    show_in_hand(view, *item, "hand_left", item->light->level(view), stage);
  }
  if (const Item* item = player.mime.clip == Clip::aim ? gun_in_hand(view) : nullptr) {
    show_in_hand(view, *item, "hand_right", 1, stage);
  }
}

std::array<std::optional<Light>, 2> avatar_lights(const View& view) {
  const Player& player = view.state().player;
  // Within the body's own radius, where no wall can be.
  const auto beside = [&](float right_m) {
    return body_pose(player).to_outer({right_m, 0.55F * player.eye_m, -0.2F});
  };
  std::array<std::optional<Light>, 2> lights;
  if (const Item* item = light_in_hand(view); item != nullptr && item->light->level(view) > 0) {
    lights[0] = item->light->lamp.light(beside(-0.23F), gaze_of(player).forward(),
                                        item->light->level(view));
  }
  if (const Item* item = gun_in_hand(view)) lights[1] = item->gun->flash(view, beside(0.23F));
  return lights;
}

}  // namespace creak
