#pragma once

#include <memory>

#include "space/scenery.hpp"

namespace creak {

/// What a gate means to one walker just now, from best to worst.
enum class Passage : std::uint8_t {
  free,
  opens,    ///< It is shut, and the walker can open it.
  awkward,  ///< Something movable is in the way, so another way is better.
  barred
};

struct Waypoint {
  vec3 position{};
  const Gate* gate = nullptr;  ///< The worst gate that starts here, unless it is free.
  bool low = false;            ///< From here there is no room to stand.
};

struct Route {
  std::vector<Waypoint> points;
  bool complete = false;  ///< Otherwise it ends as near to the goal as it can.

  float length_m() const;
};

struct Walker {
  std::vector<Passage> passages;  ///< One for each of the scenery's gates.
  bool crouches = false;
  bool takes_drops = true;
};

/// Where a body can walk. The scenery must outlive it. One thread may use it at a time.
class NavMesh {
 public:
  explicit NavMesh(const Scenery& scenery);
  ~NavMesh();

  /// The nearest walkable point within `reach_m` along each axis.
  std::optional<vec3> nearest(vec3 point, vec3 reach_m) const;

  /// Where an upright body ends up if it walks straight for a point, sliding along whatever is in
  /// the way. Gates do not stop it. Nothing if it does not start on or near the mesh.
  std::optional<vec3> slide(vec3 from, vec3 toward) const;

  Route route(vec3 from, vec3 to, const Walker& walker);

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace creak
