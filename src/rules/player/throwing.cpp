#include "rules/player/throwing.hpp"

#include <algorithm>

#include "rules/instances.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/player/avatar.hpp"

namespace creak {
namespace {

constexpr float missile_gravity = 9.8F;
constexpr float loft_deg = 10;
constexpr float kept_in_bounce = 0.25F;
constexpr float spin_deg_per_tick = 14;
constexpr int missile_life_ticks = 20 * ticks_per_second;

const Throw* throw_of(const Game& game, const Missile& missile) {
  const Item* item = game.items.find(missile.item);
  return item != nullptr && item->thrown ? &*item->thrown : nullptr;
}

}  // namespace

void Throw::declare(Fields& fields) {
  fields.add("noise", noise_m, "How far its landing carries.").metres(0, 100);
  fields.add("speed", speed, "As it leaves the hand.").unit("m/s").range(1, 40);
  fields.add("throw_sound", release, "Played as it does.").preset("throw");
  fields.add("land_sound", impact, "Played as it lands.").preset("clatter");
}

Flight Throw::launch(const Player& player) const {
  return {player.head() + player.shift,
          direction_of(player.look_deg.x, player.look_deg.y + loft_deg) * speed};
}

std::optional<float> Throw::pitch_to_reach(vec3 offset) const {
  const float range_m = glm::length(plan(offset));
  const float height_m = speed * speed / missile_gravity;
  const float slack = height_m * (height_m - 2 * offset.y) - range_m * range_m;
  if (slack < 0) return std::nullopt;
  return glm::degrees(std::atan2(height_m - std::sqrt(slack), range_m)) - loft_deg;
}

void Throw::fly(const Play& play, Flight& flight) const {
  constexpr float skin_m = 0.03F;
  constexpr float resting_speed = 0.6F;
  constexpr float lowest_m = -1000;
  if (flight.velocity == vec3(0) || flight.position.y < lowest_m) return;
  flight.velocity.y -= missile_gravity * tick_s;
  flight.spin_deg += spin_deg_per_tick;
  Ray ray = Ray::between(flight.position, flight.position + flight.velocity * tick_s);
  const auto hit = play.space().cast({ray.origin, ray.direction, ray.length_m + skin_m});
  flight.position = ray.at(hit ? std::max(hit->distance_m - skin_m, 0.0F) : ray.length_m);
  if (!hit) return;

  const float speed_now = glm::length(flight.velocity);
  if (speed_now > 2 * resting_speed) {
    play.sound({.sound = impact,
                .position = flight.position,
                .gain = 1 / (1 + 2 * flight.bounces),
                .noise_m = flight.bounces == 0 ? noise_m : 0,
                .noise = Noise::clatter});
  }
  flight.bounces += 1;
  // A floor or a ceiling turns back its fall or rise, and a wall its way forward.
  const vec3 vertical = up * std::copysign(1.0F, flight.velocity.y);
  const auto level = play.space().cast({flight.position, vertical, 2 * skin_m});
  const auto floor = vertical.y < 0 ? level : std::nullopt;
  flight.velocity *= (level ? vec3(1, -1, 1) : vec3(-1, 1, -1)) * kept_in_bounce;
  if (floor && speed_now * kept_in_bounce < resting_speed) {
    flight = {flight.position - up * floor->distance_m, {}, flight.bounces};
  }
}

mat4 flight_matrix(const Flight& flight) {
  return glm::rotate(glm::translate(mat4(1), flight.position), glm::radians(flight.spin_deg),
                     vec3(0.6F, 0, 0.8F));
}

const Item* missile_in_hand(const View& view) {
  for (const Item& item : view.game().items) {
    if (item.thrown && view.is(item.count)) return &item;
  }
  return nullptr;
}

void hurl_missile(const Play& play) {
  const Item* item = missile_in_hand(play);
  if (item == nullptr) return;
  State& state = play.state();
  item->add(play, -1);
  state.missiles.push_back({item->key, play.instance(), item->thrown->launch(state.player)});
  play.sound({item->thrown->release});
  gesture(state, Clip::hurl);
}

void tick_missiles(const Play& play) {
  std::vector<Missile>& missiles = play.state().missiles;
  std::erase_if(missiles, [&](const Missile& missile) {
    return missile.ticks > missile_life_ticks || !is_live(play.state(), missile.instance) ||
           throw_of(play.game(), missile) == nullptr;
  });
  for (Missile& missile : missiles) {
    ++missile.ticks;
    throw_of(play.game(), missile)->fly(play.in(missile.instance), missile.flight);
  }
}

void show_missiles(const View& view, Stage& stage) {
  for (const Missile& missile : view.state().missiles) {
    const Item* item = view.game().items.find(missile.item);
    if (missile.instance != stage.instance || item == nullptr || item->model == nullptr) continue;
    const int thrown_at_tick = view.state().tick - missile.ticks;
    stage.actors.push_back(
        {stage.key({}, thrown_at_tick), item->model, flight_matrix(missile.flight)});
  }
}

}  // namespace creak
