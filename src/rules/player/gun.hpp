#pragma once

#include "assets/sound.hpp"
#include "core/codecs.hpp"
#include "rules/events.hpp"
#include "rules/variables.hpp"
#include "space/light.hpp"

namespace creak {

class Play;
class View;
struct Item;

inline constexpr EventKind fired_event{"fired"};
inline constexpr EventKind shot_event{"shot"};

/// The part of an item that makes it a gun.
struct Gun {
  const Item* ammo = nullptr;
  float range_m = 20;
  float hit_radius_m = 0.4F;
  float interval_s = 0.6F;
  float noise_m = 50;
  std::string empty = "It's empty.";
  const Sound* report = nullptr;
  const Sound* dry_click = nullptr;

  MotionVar<float> cooling_ticks;

  void declare(Fields& fields);
  void allot(const std::string& prefix, Variables& variables);
  void tick(const Play& play) const;

  /// If it is ready, intends a shot at whatever is in the line of fire.
  void aim(const Play& play) const;
  void fire(const Play& play, ThingId target) const;

  /// From 1 at the shot back to 0.
  float recoil(const View& view) const;
  std::optional<Light> flash(const View& view, vec3 muzzle) const;

 private:
  float since_shot_s(const View& view) const;
};

}  // namespace creak
