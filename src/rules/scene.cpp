#include "rules/scene.hpp"

#include <algorithm>

#include "rules/guards/perception.hpp"
#include "rules/instances.hpp"
#include "rules/locks/lockpicking.hpp"
#include "rules/player/avatar.hpp"
#include "rules/player/hands.hpp"
#include "rules/things/door.hpp"

namespace creak {
namespace {

constexpr float longest_blend_m = 0.6F;

Stage compose_stage(const View& view) {
  const Level& level = view.level();
  Stage stage{view.instance(), &level, &view.atmosphere()};
  std::int32_t index = 0;
  for (const Fixture& fixture : level.scenery.fixtures) {
    if (fixture.owner) continue;
    stage.actors.push_back({.key = {stage.instance, --index},
                            .model = fixture.model,
                            .matrix = fixture.matrix,
                            .cell = fixture.cell});
  }
  for (const auto& thing : level.things) {
    if (thing->is_present(view)) thing->show(view, stage);
  }
  for (const Thing* thing : level.lights) {
    const auto light = thing->is_present(view) ? thing->shine(view) : std::nullopt;
    if (light) stage.lights.push_back({stage.key(thing->id), *light});
  }
  show_missiles(view, stage);
  return stage;
}

/// Whether one of a stage's own doors is shut across a joint.
bool has_shut(const Stage& stage, const Pose& threshold) {
  return std::ranges::any_of(
      std::array{stage.level->ends.entry, stage.level->ends.exit}, [&](const Door* door) {
        return door != nullptr && std::ranges::count(stage.shut, door->id) > 0 &&
               glm::distance(stage.frame.to_outer(door->doorway().position), threshold.position) <
                   half_wall_m;
      });
}

/// Moves each actor that has walked into another instance onto that one's stage.
void rehouse_strays(std::vector<Stage>& stages) {
  for (Stage& from : stages) {
    for (Stage& to : stages) {
      if (&to == &from) continue;
      const auto has_strayed = [&](const Actor& actor) { return actor.host == to.instance; };
      for (const Actor& actor : from.actors) {
        if (!has_strayed(actor)) continue;
        to.actors.emplace_back(actor).matrix =
            (to.frame.inverse() * from.frame).matrix() * actor.matrix;
      }
      std::erase_if(from.actors, has_strayed);
    }
  }
}

vec3 head_bob(const View& view) {
  constexpr float dip_m = 0.014F;
  if (view.state().camera || view.game().player.view == Viewpoint::third_person) return {};
  const Player& player = view.state().player;
  const float vigour = player.pace / view.game().player.walk_speed;
  return up * (-dip_m * vigour * std::cos(player.stride * glm::two_pi<float>()));
}

/// Calls `mix` on each entry of `after` that has a like-keyed one in `before`.
template <class T, class Mix>
void blend_each(const std::vector<T>& before, std::vector<T>& after, const Mix& mix) {
  auto from = before.begin();
  for (T& entry : after) {
    const auto found = std::ranges::find(from, before.end(), entry.key, &T::key);
    if (found == before.end()) continue;
    mix(*found, entry);
    from = found;
  }
}

void blend_stage(const Stage& before, Stage& after, float share) {
  blend_each(before.actors, after.actors, [&](const Actor& old, Actor& actor) {
    if (old.matrix != actor.matrix &&
        glm::distance(old.matrix[3], actor.matrix[3]) < longest_blend_m) {
      actor.matrix = old.matrix + (actor.matrix - old.matrix) * share;
    }
    const float elapsed_s = actor.posture.time_s - old.posture.time_s;
    if (old.posture.animation == actor.posture.animation && std::abs(elapsed_s) < 6 * tick_s) {
      actor.posture.time_s = old.posture.time_s + elapsed_s * share;
    }
  });
  blend_each(before.lights, after.lights, [&](const Lighting& old, Lighting& lighting) {
    lighting.light.position =
        old.light.position + (lighting.light.position - old.light.position) * share;
  });
  // A door that has just shut is still a little ajar between the two ticks.
  after.is_shut_off &= before.is_shut_off;
  std::erase_if(after.shut,
                [&](ThingId door) { return std::ranges::count(before.shut, door) == 0; });
}

}  // namespace

Scene compose_scene(const View& view) {
  const State& state = view.state();
  Scene scene{.eye = eye_of(state),
              .field_of_view_deg = view.game().player.field_of_view_deg,
              .time_s = seconds_in(state.tick),
              .fade = {state.screen.fade_colour, state.screen.fade.eased()}};
  scene.eye.position += head_bob(view);
  if (state.screen.glitch_time.moving()) scene.glitch = strength_of(state.screen.glitch);
  scene.stages.push_back(compose_stage(view));
  for (const Joint& joint : state[view.instance()].joints) {
    Stage& stage = scene.stages.emplace_back(compose_stage(view.in(joint.to)));
    stage.frame = joint.frame;
    stage.threshold = joint.threshold;
    stage.is_shut_off =
        has_shut(stage, joint.threshold) || has_shut(scene.stages.front(), joint.threshold);
  }
  rehouse_strays(scene.stages);
  show_hands(view, scene.hands);
  if (view.game().player.view == Viewpoint::third_person) show_avatar(view, scene.stages.front());
  if (state.picking) show_picking(view, scene);
  if (!view.level().guards.empty()) scene.exposure = Quarry(view).light();
  return scene;
}

Scene blend(const Scene& before, Scene after, float share) {
  after.time_s = glm::mix(before.time_s, after.time_s, share);
  after.fade = glm::mix(before.fade, after.fade, share);
  blend_stage(before.hands, after.hands, share);
  for (Stage& stage : after.stages) {
    const auto old = std::ranges::find(before.stages, stage.instance, &Stage::instance);
    if (old == before.stages.end()) continue;
    blend_stage(*old, stage, share);
    if (old != before.stages.begin()) continue;
    const Eye old_eye = before.eye.carried_by(stage.frame);
    if (glm::distance(old_eye.position, after.eye.position) < longest_blend_m) {
      after.eye = old_eye.toward(after.eye, share);
    }
  }
  return after;
}

}  // namespace creak
