#include "render/flash_limiter.hpp"

#include <algorithm>

namespace creak {
namespace {

constexpr float least_time_between_turns_s = 0.2F;
constexpr float marked_share = 0.08F;

/// After a gap this long, such as a load, nothing is carried over.
constexpr float memory_s = 0.5F;

}  // namespace

void FlashLimiter::apply(Scene& scene) {
  std::erase_if(tracks_, [&](const auto& entry) {
    return std::abs(scene.time_s - entry.second.seen_at_s) > memory_s;
  });
  for (Stage& stage : scene.stages) apply(stage, scene.time_s);
  apply(scene.hands, scene.time_s);
}

void FlashLimiter::apply(Stage& stage, float time_s) {
  // A light that has gone out is followed to zero like any other change.
  for (const auto& [key, track] : tracks_) {
    if (key.instance != stage.instance ||
        std::ranges::count(stage.lights, key, &Lighting::key) > 0) {
      continue;
    }
    stage.lights.push_back({key, track.light});
    stage.lights.back().light.brightness = 0;
  }
  for (auto& [key, light] : stage.lights) {
    Track& track = tracks_.try_emplace(key, Track{light.brightness}).first->second;
    const float wanted = light.brightness;
    track.light = light;
    light.brightness = follow(track, wanted, time_s);
    if (wanted > 0 || light.brightness > 0) track.seen_at_s = time_s;
    const auto source = std::ranges::find(stage.actors, key, &Actor::key);
    if (source == stage.actors.end() || wanted == light.brightness) continue;
    source->glow = wanted > 0 ? source->glow * light.brightness / wanted : 1;
  }
  std::erase_if(stage.lights, [](const Lighting& each) { return each.light.brightness == 0; });
}

float FlashLimiter::follow(Track& track, float wanted, float time_s) {
  const float change = wanted - track.shown;
  const bool is_marked = std::abs(change) > marked_share * std::max(wanted, track.shown);
  if (change * track.direction < 0 || (track.direction == 0 && is_marked)) {
    if (time_s - track.turned_at_s < least_time_between_turns_s) return track.shown;
    if (is_marked) track.turned_at_s = time_s;
    track.direction = glm::sign(change);
  }
  return track.shown = wanted;
}

}  // namespace creak
