#include "rules/player/focus.hpp"

#include <algorithm>

namespace creak {
namespace {

/// A key on a table is picked as if it were this big.
constexpr float least_size_m = 0.2F;
/// From behind the player it is further off, and harder to point at.
constexpr float least_size_afar_m = 0.4F;

Box pick_box(const View& view, const Usable& thing) {
  Box box = thing.volume(view);
  const vec3 size = box.local.size();
  const bool is_large = std::max({size.x, size.y, size.z}) > 1;
  const bool is_afar = view.game().player.view == Viewpoint::third_person;
  if (!is_large) {
    box.local =
        box.local.grown(glm::max((is_afar ? least_size_afar_m : least_size_m) - size, 0.0F) / 2.0F);
  }
  return box;
}

}  // namespace

std::optional<Focus> find_focus(const View& view, vec3 eye, vec3 direction) {
  constexpr float longest_reach_m = 40;
  const Ray whole_ray{eye, direction, longest_reach_m};
  std::optional<Focus> focus;
  float least_miss_m = infinity;
  for (const auto& [part, ray, start_m] : view.space().legs(whole_ray)) {
    if (part == nullptr) break;
    const View there = view.in(part->instance);
    for (const Usable* thing : there.level().usables) {
      const float reach_m = std::min(thing->reach_m(there) - start_m, ray.length_m);
      if (!thing->is_near(there, ray.origin, reach_m + least_size_afar_m)) continue;
      if (part->fittings->lacks(thing->id) || thing->is_spent(there)) continue;
      const Box box = pick_box(there, *thing);
      const auto entry_m = box.entry({ray.origin, ray.direction, reach_m});
      // Where boxes overlap, as a note's does its desk's, the better aimed one wins.
      const float miss_m = ray.distance_to(box.centre());
      if (!entry_m || miss_m >= least_miss_m) continue;
      const Ray approach{eye, direction, start_m + *entry_m};
      if (view.space().cast(approach,
                            {false, {thing->id, thing->demands.holder_id()}, part->instance})) {
        continue;
      }
      least_miss_m = miss_m;
      focus = Focus{thing, part->instance, approach.at(approach.length_m)};
    }
  }
  return focus;
}

void tick_prompt(const Play& play, const std::optional<Focus>& focus) {
  Prompt& prompt = play.state().prompt;
  const bool offers = focus && !focus->thing->is_busy(play.in(focus->instance));
  if (offers) {
    prompt.verb = focus->thing->prompt(play.in(focus->instance));
    prompt.label = focus->thing->label();
    prompt.anchor = focus->point;
  }
  prompt.opacity = approach(prompt.opacity, offers ? 1 : 0, tick_s / play.game().texts.fade_s);
}

}  // namespace creak
