#pragma once

#include <optional>
#include <vector>

#include "assets/material.hpp"
#include "core/id.hpp"

// What the room builder starts from.
namespace creak {

/// Walls are centred on a room's edge. Floors and ceilings lie just outside it.
inline constexpr float wall_thickness_m = 0.2F;
inline constexpr float half_wall_m = wall_thickness_m / 2;

enum class Walls { solid, railing, none };

/// What a room is made of. Null leaves a part out.
struct Finish {
  const Material* walls = nullptr;
  const Material* floor = nullptr;
  const Material* ceiling = nullptr;
  const Material* outside = nullptr;
  const Material* trim = nullptr;
  const Material* wainscot = nullptr;
  bool skirting = false;
  bool cornice = false;
};

struct RoomPlan {
  Bounds box;
  Walls walls = Walls::solid;
  Finish finish;
  std::optional<std::size_t> joins;
  std::optional<std::size_t> within;

  bool is_enclosed() const { return walls == Walls::solid && finish.ceiling != nullptr; }
  bool covers(vec2 point) const { return box.contains(raised(point, box.min.y)); }
};

/// A hole in a wall.
struct OpeningPlan {
  Pose pose;  ///< The middle of its sill, facing through the wall.
  float width_m = 1;
  float height_m = 2.1F;
  bool glazed = false;
  bool is_joint = false;  ///< It leads out of the level, into another instance.
  ThingId owner;

  /// The hole, reaching `depth_m` to either side of the wall's middle.
  Box box(float depth_m) const {
    return {pose, {{-width_m / 2, 0, -depth_m}, {width_m / 2, height_m, depth_m}}};
  }
};

struct StairPlan {
  vec3 bottom{};
  vec3 top{};
  float width_m = 1;
  const Material* material = nullptr;
  const Material* banister = nullptr;

  /// At the bottom, facing up the flight.
  Pose pose() const { return {bottom, facing_of(top - bottom)}; }
  float run_m() const { return glm::distance(plan(bottom), plan(top)); }
  float rise_m() const { return top.y - bottom.y; }

  /// The shaft that the flight cuts through floors.
  Box well() const { return {pose(), {{-width_m / 2, 0, -run_m()}, {width_m / 2, rise_m(), 0}}}; }
};

struct Blueprint {
  std::vector<RoomPlan> rooms;
  std::vector<OpeningPlan> openings;
  std::vector<StairPlan> stairs;
};

/// The gap that `joins` opens between two rooms.
Bounds junction(const RoomPlan& a, const RoomPlan& b);

/// The wall along one of a room's four sides, 0 to 3, at a given half thickness.
Bounds wall_of(const Bounds& room, int side, float half_m);

}  // namespace creak
