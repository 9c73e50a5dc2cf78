#include "space/blueprint.hpp"

#include <algorithm>
#include <cmath>

namespace creak {

std::vector<float> divide(float from, float to, int count) {
  std::vector<float> ends;
  for (int i = 0; i <= count; ++i) {
    ends.push_back(std::lerp(from, to, static_cast<float>(i) / static_cast<float>(count)));
  }
  return ends;
}

int parts_in(float length_m, float part_m) {
  return std::max(1, static_cast<int>(std::lround(length_m / part_m)));
}

std::vector<float> RoomPlan::bay_lines(int axis) const {
  constexpr int most_bays = 32;
  const bool is_spanned = axis != long_axis() && finish.vault != Vault::none && is_enclosed();
  const int count = is_spanned ? spans : parts_in(box.size()[axis], finish.bay_m);
  return divide(box.min[axis], box.max[axis], std::min(count, most_bays));
}

std::optional<std::size_t> Blueprint::room_at(vec3 point) const {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    if (rooms[i].box.contains(point) && (!found || rooms[i].within)) found = i;
  }
  return found;
}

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

vec3 outward_from(int side) {
  const float sign = side % 2 == 0 ? -1 : 1;
  return side < 2 ? vec3(sign, 0, 0) : vec3(0, 0, sign);
}

}  // namespace creak
