#include "rules/locks/lockpicking.hpp"

#include <algorithm>

#include "rules/locks/lock.hpp"

namespace creak {
namespace {

constexpr float key_deg_per_tick = 1.2F;
constexpr float deg_per_click = 9;

/// Each lock keeps its own for the whole of a run.
float sweet_spot_deg(const View& view, const Usable& owner) {
  return Random::stream(view.state().seed, view.level().name + "/" + owner.name).between(0, 360);
}

void move_pick(const Play& play, Picking& picking, const Input& input) {
  const float before_deg = picking.pick_deg;
  picking.pick_deg = turn_between(
      0, before_deg + input.look_deg.x * pick_gearing + input.move.x * key_deg_per_tick);
  if (std::floor(before_deg / deg_per_click) != std::floor(picking.pick_deg / deg_per_click)) {
    play.sound({play.game().lockpicking.tick});
  }
}

}  // namespace

PickFate pick_fate(const Lockpicking& settings, const Tier& tier, float skill, float error_deg) {
  constexpr float near_miss_wear = 0.3F;
  constexpr float skilled_wear = 0.5F;
  const float half_deg = tier.arc_deg / 2 + settings.skill_deg * skill;
  const float outside_deg = std::abs(turn_between(0, error_deg)) - half_deg;
  if (outside_deg <= 0) return {2 * half_deg, full_turn_deg, true};
  const float miss = std::min(outside_deg / (full_turn_deg - half_deg), 1.0F);
  return {2 * half_deg, (1 - miss * miss) * full_turn_deg, false,
          tier.break_speed * glm::mix(near_miss_wear, 1.0F, miss) *
              glm::mix(1.0F, skilled_wear, skill)};
}

bool has_pick(const View& view) {
  const Item* pick = view.game().lockpicking.pick;
  return pick == nullptr || view.is(pick->count);
}

void work_pick(const Play& play, const Usable& owner, const Tier& tier, const Input& input) {
  const Lockpicking& settings = play.game().lockpicking;
  State& state = play.state();
  Picking& picking = *state.picking;
  const bool pushes = input.move.y > 0.5F;
  picking.has_snapped &= pushes;
  const bool is_tensed = pushes && !picking.has_snapped;
  if (!is_tensed) move_pick(play, picking, input);
  if (is_tensed && picking.turn_deg == 0 && !picking.binds) play.sound({settings.turn});

  const PickFate fate = pick_fate(settings, tier, play.game().finesse.level(state.xp.finesse),
                                  picking.pick_deg - sweet_spot_deg(play, owner));
  picking.turn_deg =
      approach(picking.turn_deg, is_tensed ? fate.turn_deg : 0, settings.turn_speed * tick_s);
  const bool is_at_stop = is_tensed && picking.turn_deg == fate.turn_deg;
  picking.binds = is_at_stop && !fate.opens;
  if (is_tensed) state.pick_wear += fate.wear_per_s * tick_s;
  if (is_at_stop && fate.opens) play.intend(Intent::Verb::unlock, owner.id);
  if (state.pick_wear >= settings.pick_points) play.intend(Intent::Verb::break_pick, owner.id);
}

void break_pick(const Play& play, const Usable& owner) {
  const Lockpicking& settings = play.game().lockpicking;
  State& state = play.state();
  state.pick_wear = 0;
  if (state.picking) state.picking->has_snapped = true;
  if (settings.pick != nullptr) settings.pick->add(play, -1);
  play.sound({.sound = settings.snap,
              .position = glm::mix(play.player_feet() + up, owner.volume(play).centre(), 0.7F),
              .noise_m = settings.noise_m,
              .noise = Noise::snap});
  play.raise(pick_broken_event, owner.id);
}

void show_picking(const View& view, Scene& scene) {
  // Small and near, inside the player's own body, where no wall can be.
  constexpr vec3 place(0, 0.004F, -0.11F);
  constexpr float scale = 0.45F;
  const Lockpicking& settings = view.game().lockpicking;
  const State& state = view.state();
  const Picking& picking = *state.picking;
  const float wear = state.pick_wear / settings.pick_points;
  const float shake_deg = picking.binds ? std::sin(static_cast<float>(state.tick) * 1.9F) : 0;

  int part = 0;
  const auto add = [&](const Model* model, float clockwise_deg, vec3 tint) {
    const mat4 frame = glm::scale(glm::translate(mat4(1), place), vec3(scale));
    const mat4 matrix = glm::rotate(frame, glm::radians(-clockwise_deg), vec3(0, 0, 1));
    if (model != nullptr) {
      scene.hands.actors.push_back({{{}, 2, part++}, model, matrix, {}, 1, tint});
    }
  };
  add(settings.plate, 0, vec3(1));
  add(settings.cylinder, picking.turn_deg + 2 * shake_deg, vec3(1));
  if (!picking.has_snapped) {
    add(settings.tool, picking.pick_deg + (1.5F + 4 * wear) * shake_deg,
        {1, 1 - wear / 2, 1 - wear / 2});
  }
  const vec3 source(-0.06F, 0.07F, 0);
  Light lamp{source, glm::normalize(place - source), {1, 0.9F, 0.75F}, 0.7F, 0.3F, 110};
  lamp.haze = 0;
  scene.hands.lights.push_back({{{}, 2}, lamp});
  if (picking.binds && settings.strain != nullptr) {
    scene.stages.front().loops.push_back(
        {.key = {{}, 2}, .sound = settings.strain, .gain = 0.6F + wear});
  }
}

}  // namespace creak
