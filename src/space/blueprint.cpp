#include "space/blueprint.hpp"

namespace creak {

Bounds junction(const RoomPlan& a, const RoomPlan& b) {
  Bounds gap{glm::max(a.box.min, b.box.min), glm::min(a.box.max, b.box.max)};
  for (const int axis : {0, 2}) {
    // Reach through the wall that parts them, and stop short of the walls at its ends.
    const bool only_touch = gap.max[axis] - gap.min[axis] <= wall_thickness_m;
    const float margin_m = only_touch ? half_wall_m : -half_wall_m;
    gap.min[axis] -= margin_m;
    gap.max[axis] += margin_m;
  }
  return gap;
}

Bounds wall_of(const Bounds& room, int side, float half_m) {
  const int axis = side < 2 ? 0 : 2;
  Bounds wall = room;
  wall.min[axis] = wall.max[axis] = side % 2 == 0 ? room.min[axis] : room.max[axis];
  return wall.grown({half_m, 0, half_m});
}

}  // namespace creak
