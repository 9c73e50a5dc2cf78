#include "rules/things/lamp.hpp"

#include <algorithm>

#include "rules/play.hpp"

namespace creak {

void Lamp::declare(Fields& fields) {
  fields.add("range", light_.range_m, "Where it has faded to nothing.").metres(0.2, 100);
  fields.add("brightness", light_.brightness, "1 is a good lamp.").range(0, 100);
  fields.add("colour", colour_, "The colour of its light.").preset("#ffd2a1");
  fields.add("cone", light_.cone_deg, "Below 180 it is a spot this wide.").unit("°").range(5, 360);
  fields.add("waver", waver_, "How much it wanders by itself, as a flame does.").range(0, 1);
  fields.add("bounce", light_.bounce, "Scales what its room throws back into its shadows.")
      .range(0, 4);
  fields.add("haze", light_.haze, "Scales its glow in the air, which a cone makes a shaft.")
      .range(0, 20);
}

void Lamp::allot(const std::string& prefix, Variables& variables) {
  flicker_ = variables.motion<Flicker>(prefix + ".flicker");
  phase_ = Random::stream(0, prefix).between(0, 100);
}

void Lamp::start_flicker(const Play& play, const Flicker& flicker) const {
  play.set(flicker_, flicker);
}

bool Lamp::is_flickering(const View& view) const { return view.get(flicker_).ticks_left > 0; }

void Lamp::tick(const Play& play) const {
  if (!is_flickering(play)) return;
  Flicker flicker = play.get(flicker_);
  if (--flicker.ticks_left == 0) return play.set(flicker_, Flicker{});
  if (--flicker.ticks_to_change <= 0) {
    Random& random = play.state().jitter;
    const int soonest = static_cast<int>(std::ceil(flicker.interval_s.x * ticks_per_second));
    const int latest = std::max(soonest, ticks_in(flicker.interval_s.y));
    flicker.level = random.between(flicker.levels.x, flicker.levels.y);
    flicker.ticks_to_change = static_cast<float>(random.whole(soonest, latest));
  }
  play.set(flicker_, flicker);
}

float Lamp::level(const View& view) const {
  const float level = view.get(flicker_).level;
  if (waver_ == 0) return level;
  const float time_s = seconds_in(view.state().tick) + phase_;
  const float wander =
      std::sin(2.3F * time_s) * std::sin(5.9F * time_s) + std::sin(9.7F * time_s) / 3;
  return level * (1 + waver_ * 0.75F * wander);
}

Light Lamp::light(vec3 position, vec3 direction, float level) const {
  Light light = light_;
  light.position = position;
  light.direction = direction;
  light.colour = colour_.linear;
  light.brightness *= level;
  return light;
}

}  // namespace creak
