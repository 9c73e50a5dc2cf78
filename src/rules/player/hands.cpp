#include "rules/player/hands.hpp"

#include "rules/journal/journal.hpp"
#include "rules/player/avatar.hpp"
#include "rules/player/controls.hpp"
#include "rules/player/focus.hpp"
#include "rules/things/throwable.hpp"

namespace creak {
namespace {

/// Held things are drawn this much smaller and nearer. They look the same, but stay inside the
/// player's own body, where no wall can be.
constexpr float held_scale = 0.4F;

constexpr vec3 lantern_grip(-0.4F, -0.4F, -0.62F);
constexpr vec3 torch_grip(-0.24F, -0.26F, -0.46F);
constexpr vec3 gun_grip(0.19F, -0.275F, -0.36F);

template <class T>
const Item* first_held(const View& view, std::optional<T> Item::* power) {
  for (const Item& item : view.game().items) {
    if (item.*power && view.is(item.count)) return &item;
  }
  return nullptr;
}

/// The frame of a held model: it sways with the stride and the breath, and `kick` tips it up.
mat4 held_matrix(const View& view, vec3 grip, float toe_in_deg, float kick) {
  const Player& player = view.state().player;
  const float vigour = player.pace / view.game().player.walk_speed;
  const float phase = player.stride * glm::pi<float>();
  const float breath = std::sin(seconds_in(view.state().tick) * 1.7F);
  const vec3 sway(0.012F * vigour * std::sin(phase),
                  0.003F * breath - 0.009F * vigour * std::cos(2 * phase), 0.07F * kick);
  const Eye frame{grip + sway, rotation_of(toe_in_deg, 28 * kick) * rotation_of(180, 0)};
  return glm::scale(mat4(1), vec3(held_scale)) * frame.matrix();
}

bool is_in_view(const View& view, const Item& item) {
  return item.model != nullptr && !view.state().camera && !view.state().engagement;
}

void show_light(const View& view, const Item& item, const CarriedLight& carried, Stage& hands) {
  const bool is_torch = carried.lamp.has_cone();
  const mat4 matrix = held_matrix(view, is_torch ? torch_grip : lantern_grip, is_torch ? 3 : 20, 0);
  const float level = carried.level(view);
  const SceneKey key{{}, 0};
  if (is_in_view(view, item)) hands.actors.push_back({key, item.model, matrix, {}, level});
  if (level == 0) return;
  const vec3 source =
      item.model != nullptr ? item.model->locate("light").value_or(vec3(0)) : vec3(0);
  hands.lights.push_back(
      {key, carried.lamp.light(transformed(matrix, source), direction_of(2, 1), level)});
}

void show_gun(const View& view, const Item& item, const Gun& gun, Stage& hands) {
  const mat4 matrix = held_matrix(view, gun_grip, -4, gun.recoil(view));
  const SceneKey key{{}, 1};
  if (is_in_view(view, item)) hands.actors.push_back({key, item.model, matrix});
  if (const auto flash = gun.flash(view, transformed(matrix, {0, 0.1F, 0.2F}))) {
    hands.lights.push_back({key, *flash});
  }
}

}  // namespace

const Item* light_in_hand(const View& view) { return first_held(view, &Item::light); }

const Item* gun_in_hand(const View& view) { return first_held(view, &Item::gun); }

void work_hands(const Play& play, const Input& input, const Buttons& pressed) {
  const State& state = play.state();
  if (const Thing* engaged = play.engaged_thing()) engaged->attend(play, input, pressed);
  if (state.page && pressed.use) play.intend(Intent::Verb::put_down);
  if (work_journal(play, pressed) || state.page || !controls_of(state).hands) {
    return tick_prompt(play, std::nullopt);
  }

  const Eye gaze = gaze_of(state.player);
  const auto focus =
      state.player.cover ? std::nullopt : find_focus(play, gaze.position, gaze.forward());
  const Throwable* carried = carried_thing(play);
  tick_prompt(play, focus);
  if (pressed.use && focus && !focus->thing->is_busy(play.in(focus->instance))) {
    play.in(focus->instance).intend(Intent::Verb::use, focus->thing->id);
    gesture(play.state(), Clip::reach);
  } else if (pressed.use && !focus && carried != nullptr) {
    play.intend(Intent::Verb::put_down, carried->id);
  }
  if (pressed.hurl && (carried != nullptr || missile_in_hand(play) != nullptr)) {
    play.intend(Intent::Verb::hurl, carried != nullptr ? carried->id : ThingId{});
  }
  if (pressed.light && light_in_hand(play) != nullptr) play.intend(Intent::Verb::switch_light);
  if (const Item* item = pressed.fire ? gun_in_hand(play) : nullptr) item->gun->aim(play);
}

void show_hands(const View& view, Stage& hands) {
  if (view.game().player.view == Viewpoint::third_person) return;
  if (const Item* item = light_in_hand(view)) show_light(view, *item, *item->light, hands);
  if (const Item* item = gun_in_hand(view)) show_gun(view, *item, *item->gun, hands);
}

std::array<std::optional<Light>, 2> held_lights(const View& view) {
  if (view.game().player.view == Viewpoint::third_person) return avatar_lights(view);
  Stage hands;
  show_hands(view, hands);
  std::array<std::optional<Light>, 2> lights;
  for (std::size_t i = 0; i < hands.lights.size(); ++i) {
    lights.at(i) = hands.lights[i].light.moved(eye_of(view.state()).matrix());
  }
  return lights;
}

void switch_light(const Play& play) {
  if (const Item* item = light_in_hand(play)) item->light->toggle(play);
}

void drain_light(const Play& play) {
  if (const Item* item = light_in_hand(play)) item->light->drain(play);
}

void pull_trigger(const Play& play, ThingId target) {
  if (const Item* item = gun_in_hand(play)) item->gun->fire(play, target);
}

}  // namespace creak
