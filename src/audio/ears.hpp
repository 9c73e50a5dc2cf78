#pragma once

#include <optional>

#include "audio/voice.hpp"
#include "rules/hearing.hpp"
#include "rules/scene.hpp"

namespace creak {

/// The player as a listener: where they are, how the place rings, and the paths by which sounds get
/// to them, which are those that guards hear by.
class Ears {
 public:
  /// How a sound gets here.
  struct Hearing {
    vec3 apparent{};  ///< As far off as its path is long, in the frame of the player's instance.
    float share = 0;
    int moment = -1;  ///< The one that it was found for.
  };

  /// The paths are found afresh several times a second, and at once after a jump.
  void update(const Scene& scene, const View& view, float seconds);
  void forget() { earshot_.reset(); }

  /// Brings `hearing` up to date for a sound in the view's instance.
  void listen(const View& view, vec3 position, ThingId source, Hearing& hearing);

  vec3 position() const { return position_; }
  const Reverb& reverb() const { return reverb_; }

 private:
  void keep_up(const View& view);

  Reverb reverb_;
  std::optional<Echo> echo_;
  std::optional<Earshot> earshot_;
  InstanceId instance_;
  vec3 origin_{};
  vec3 position_{};
  float age_s_ = 0;
  int moment_ = 0;
};

}  // namespace creak
