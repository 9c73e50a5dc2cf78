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

/// The heads of openings. Any but `square` also makes a room's trim stonework, not joinery.
enum class Arches { square, pointed, round };

enum class Vault { none, ribbed, groined, barrel };

/// What a room is made of. Null leaves a part out.
struct Finish {
  const Material* walls = nullptr;
  const Material* floor = nullptr;
  const Material* ceiling = nullptr;
  const Material* outside = nullptr;
  const Material* trim = nullptr;
  const Material* wainscot = nullptr;
  const Material* beams = nullptr;
  const Material* glass = nullptr;
  const Material* coping = nullptr;
  const Material* roof = nullptr;
  bool skirting = false;
  bool cornice = false;
  bool panels = false;
  bool picture_rail = false;
  bool rose = false;
  Arches arches = Arches::square;
  Vault vault = Vault::none;
  float bay_m = 5;
  bool shafts = false;
  bool blind_arcade = false;
  bool buttresses = false;

  bool is_stonework() const { return arches != Arches::square; }
};

struct RoomPlan {
  Bounds box;
  Walls walls = Walls::solid;
  Finish finish;
  std::optional<std::size_t> joins;
  std::optional<std::size_t> within;
  int spans = 1;  ///< How many vaults lie side by side across it.

  bool is_enclosed() const { return walls == Walls::solid && finish.ceiling != nullptr; }
  bool covers(vec2 point) const { return box.contains(raised(point, box.min.y)); }

  /// 0 if it is longest from west to east, and otherwise 2.
  int long_axis() const { return box.size().x >= box.size().z ? 0 : 2; }

  /// Where its bays begin and end along an axis, from one edge to the other.
  std::vector<float> bay_lines(int axis) const;
};

/// A hole in a wall.
struct OpeningPlan {
  Pose pose;  ///< The middle of its sill, facing through the wall.
  float width_m = 1;
  float height_m = 2.1F;
  bool glazed = false;
  bool is_joint = false;  ///< It leads out of the level, into another instance.
  ThingId owner;
  bool is_door = false;  ///< Its hole stays square, and any arch stands above it.
  bool has_tracery = false;
  Arches arches = Arches::square;
  float rise_m = 0;         ///< How much of its height is arch.
  float pier_radius_m = 0;  ///< Of the columns that it stands on, in an arcade.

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
  bool is_stonework = false;

  /// At the bottom, facing up the flight.
  Pose pose() const { return {bottom, facing_of(top - bottom)}; }
  float run_m() const { return glm::distance(plan(bottom), plan(top)); }
  float rise_m() const { return top.y - bottom.y; }

  /// The shaft that the flight cuts through floors.
  Box well() const { return {pose(), {{-width_m / 2, 0, -run_m()}, {width_m / 2, rise_m(), 0}}}; }
};

struct ColumnPlan {
  vec3 foot{};
  float height_m = 3;
  float radius_m = 0.35F;  ///< Of its square plinth, which is what stops a body.
  const Material* material = nullptr;
  bool is_clustered = true;

  Bounds bounds() const {
    return Bounds{foot, foot + up * height_m}.grown({radius_m, 0, radius_m});
  }
};

struct Blueprint {
  std::vector<RoomPlan> rooms;
  std::vector<OpeningPlan> openings;
  std::vector<StairPlan> stairs;
  std::vector<ColumnPlan> columns;

  /// The innermost room at a point.
  std::optional<std::size_t> room_at(vec3 point) const;
};

/// The ends of `count` equal parts of a stretch.
std::vector<float> divide(float from, float to, int count);

/// How many parts of about `part_m` make up a length: at least one.
int parts_in(float length_m, float part_m);

/// The gap that `joins` opens between two rooms.
Bounds junction(const RoomPlan& a, const RoomPlan& b);

/// The wall along one of a room's four sides, 0 to 3, at a given half thickness.
Bounds wall_of(const Bounds& room, int side, float half_m);

/// The direction from a room through one of its sides.
vec3 outward_from(int side);

}  // namespace creak
