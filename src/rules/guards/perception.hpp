#pragma once

#include "rules/guards/guard.hpp"

// The only ways by which the player, or what they have done, gets into a guard's mind.
namespace creak {

class Hideout;

/// The player, as the guards of one instance might sense them in this tick.
class Quarry {
 public:
  explicit Quarry(const View& view);
  /// For asking what would happen. Without a light level, it has that of the place.
  Quarry(const View& view, const Figurant& figure, std::optional<float> light);

  /// How long a guard would take from calm to alert, if he can see them at all.
  std::optional<float> seconds_to_alert(const Guard& guard);
  bool is_touched_by(const Guard& guard) const;
  /// Their light level. It is worked out once, and only if it is needed.
  float light();

  Figurant figure;
  vec2 heading{};
  const Hideout* hideout = nullptr;

 private:
  bool is_in_line(vec3 eye) const;

  View view_;
  vec3 lean_{};
  std::optional<float> light_;
};

/// One tick of a guard's eyes and hands. Now and then he also looks for bodies and doused lights.
void look_about(const Play& play, const Guard& guard, Mind& mind, Quarry& quarry);

/// Takes the tick's noises to the guards who can hear them.
void spread_noises(const Play& play);

}  // namespace creak
