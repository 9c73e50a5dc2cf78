#pragma once

#include <optional>
#include <vector>

#include "rules/play.hpp"
#include "space/soundfield.hpp"

namespace creak {

/// The paths for sound between one point and any other, in its own instance or through a joint.
/// A noise asks it about each guard, and the player's ears ask it about each sound.
class Earshot {
 public:
  /// The origin is in the view's instance. `source` is a thing there, which is no obstacle.
  Earshot(const View& view, vec3 origin, ThingId source, float radius_m);

  /// To a point of the view's instance. Nothing if that is neither the origin's nor joined to it.
  std::optional<SoundPath> path_to(const View& there, vec3 point, ThingId thing = {});

 private:
  struct Beyond {
    InstanceId instance;
    LevelId level;
    SoundPath to_doorway;
    Soundfield field;
  };

  InstanceId instance_;
  float radius_m_;
  Soundfield field_;
  std::vector<Beyond> beyond_;
};

/// How far a noise at a point carries, once what masks it there has been taken off.
float masked_radius_m(const View& view, vec3 point, float radius_m);

}  // namespace creak
