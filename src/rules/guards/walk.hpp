#pragma once

#include <array>

#include "core/whole.hpp"
#include "rules/play.hpp"

namespace creak {

class Guard;

/// A guard's way to a goal. He goes from one foothold to the next, each a short way on along the
/// navmesh, so most ticks ask nothing of the world.
struct Walk {
  vec3 goal{};
  vec3 foothold{};
  float bearing_deg = 0;          ///< Toward that.
  std::array<vec3, 6> corners{};  ///< The next few, last first.
  Whole<int> corners_left;
  Whole<bool> is_planned;  ///< To its end.
  float pause_s = 0;
  float crowded_s = 0;  ///< For which another guard has been in his way.
  float balked_s = 0;   ///< For which he has got nowhere.
  Whole<ThingId> opened_door;

  void head_for(vec3 place) {
    goal = place;
    corners_left = 0;
    is_planned = false;
    balked_s = 0;
  }

  /// He is there, or as near as he can get.
  bool is_over() const { return *is_planned && corners_left == 0; }
};

/// One tick of walking. He opens doors on the way, and shuts them behind him if `is_tidy`. False
/// once he has arrived.
bool walk_on(const Play& play, const Guard& guard, Pose& pose, Walk& walk, float speed,
             bool is_tidy);

/// Gives how far he still has to turn.
float turn_toward(Pose& pose, float facing_deg, float deg_per_s);

}  // namespace creak
