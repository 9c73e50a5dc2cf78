#include "space/masonry.hpp"

#include <algorithm>

namespace creak {
namespace {

/// Brushes snap to this grid, so that planes which are meant to meet are exactly equal.
constexpr float grid_m = 0.005F;
constexpr float probe_m = grid_m / 4;

vec3 snapped(vec3 point) { return glm::round(point / grid_m) * grid_m; }

vec3 along(int axis, float length) {
  vec3 result{};
  result[axis] = length;
  return result;
}

/// The rectangle, a little thicker and a little smaller: it overlaps only what bears on it.
Bounds reach_of(const Bounds& rectangle, int axis) {
  return rectangle.grown(along(axis, 2 * probe_m) - probe_m);
}

/// The two halves of a rectangle that an edge of the box runs through.
std::optional<std::array<Bounds, 2>> split(const Bounds& rectangle, const Bounds& box) {
  for (const int axis : {0, 2, 1}) {
    for (const float edge : {box.min[axis], box.max[axis]}) {
      if (edge <= rectangle.min[axis] || edge >= rectangle.max[axis]) continue;
      std::array halves{rectangle, rectangle};
      halves[0].max[axis] = halves[1].min[axis] = edge;
      return halves;
    }
  }
  return std::nullopt;
}

bool alike(const Face& a, const Face& b) {
  return a.normal == b.normal && a.material == b.material && a.room == b.room &&
         a.takes_trim == b.takes_trim;
}

Bounds slab(const RoomPlan& room, float bottom, float top) {
  const float lip_m = room.walls == Walls::solid ? half_wall_m : 0;
  return Bounds{raised(plan(room.box.min), bottom), raised(plan(room.box.max), top)}.grown(
      {lip_m, 0, lip_m});
}

}  // namespace

std::array<vec3, 4> Face::corners() const {
  const int axis = normal.x != 0 ? 0 : (normal.y != 0 ? 1 : 2);
  const auto all = rectangle.corners();
  const auto& [a, b, c, d] =
      box_faces[2 * static_cast<std::size_t>(axis) + (normal[axis] > 0 ? 1 : 0)];
  return {all[a], all[b], all[c], all[d]};
}

Masonry::Masonry(const Blueprint& blueprint) : blueprint_(blueprint) {
  add_slabs();
  add_walls(false);
  add_junctions();
  add_walls(true);
  for (const OpeningPlan& opening : blueprint.openings) {
    add(opening.box(half_wall_m).bounds(), Layer::walls, Role::opening);
  }
  for (const StairPlan& stairs : blueprint.stairs) add_well(stairs.well());
}

/// A shaft that runs askew is cut as narrow strips that lie within it.
void Masonry::add_well(const Box& well) {
  constexpr float strip_m = 0.06F;
  const Bounds bounds = well.bounds();
  if (std::abs(std::remainder(well.pose.facing_deg, 90.0F)) < 0.01F) {
    return add(bounds, Layer::slabs, Role::well);
  }
  const float depth_m = bounds.size().z;
  const auto span_at = [&](float x) {
    const vec3 north(x, bounds.centre().y, bounds.min.z);
    const vec3 south(x, bounds.centre().y, bounds.max.z);
    return vec2(north.z + well.entry(Ray::between(north, south)).value_or(depth_m),
                south.z - well.entry(Ray::between(south, north)).value_or(depth_m));
  };
  for (int strip = 0; strip < static_cast<int>(bounds.size().x / strip_m); ++strip) {
    const float x = bounds.min.x + strip_m * static_cast<float>(strip);
    const Bounds cut{{x, bounds.min.y, std::max(span_at(x).x, span_at(x + strip_m).x)},
                     {x + strip_m, bounds.max.y, std::min(span_at(x).y, span_at(x + strip_m).y)}};
    if (cut.size().z > strip_m) add(cut, Layer::slabs, Role::well);
  }
}

/// A wall goes down to meet a lower yard beside it, unless there is a room beneath.
float Masonry::footing_of(const Bounds& wall) const {
  float yard_y = wall.min.y;
  for (const RoomPlan& room : blueprint_.rooms) {
    if (room.finish.ceiling == nullptr && room.box.overlaps(wall.grown(-grid_m))) {
      yard_y = std::min(yard_y, room.box.min.y);
    }
  }
  const Bounds foundation =
      Bounds{raised(plan(wall.min), yard_y), raised(plan(wall.max), wall.min.y)}.grown(-grid_m);
  const bool is_undercut = std::ranges::any_of(blueprint_.rooms, [&](const RoomPlan& room) {
    return room.finish.ceiling != nullptr && room.box.grown(-half_wall_m).overlaps(foundation);
  });
  return is_undercut ? wall.min.y : yard_y;
}

void Masonry::add(const Bounds& box, Layer layer, Role role, std::optional<std::size_t> room) {
  brushes_.push_back({{snapped(box.min), snapped(box.max)}, layer, role, room});
}

/// Yards give way to ceilings, ceilings to the rooms above them, and all of those to floors.
void Masonry::add_slabs() {
  const auto each_room = [&](auto&& visit) {
    for (std::size_t i = 0; i < blueprint_.rooms.size(); ++i) visit(blueprint_.rooms[i], i);
  };
  each_room([&](const RoomPlan& room, std::size_t i) {
    if (room.finish.ceiling == nullptr) add(room.box, Layer::slabs, Role::room, i);
  });
  each_room([&](const RoomPlan& room, std::size_t i) {
    if (room.finish.ceiling != nullptr && !room.within) {
      add(ceiling_of(room), Layer::slabs, Role::solid, i);
    }
  });
  each_room([&](const RoomPlan& room, std::size_t i) {
    if (room.finish.ceiling != nullptr && !room.within) add(room.box, Layer::slabs, Role::room, i);
  });
  each_room([&](const RoomPlan& room, std::size_t i) {
    if (!room.within) return;
    if (room.is_enclosed()) add(ceiling_of(room), Layer::slabs, Role::solid, i);
    add(room.box, Layer::slabs, Role::room, i);
  });
  each_room([&](const RoomPlan& room, std::size_t i) {
    add(slab(room, room.box.min.y - wall_thickness_m, room.box.min.y), Layer::slabs, Role::solid,
        i);
  });
}

/// A ceiling thickens to meet the floor above, so that a stairwell shows no gap between them.
Bounds Masonry::ceiling_of(const RoomPlan& room) const {
  constexpr float thickest_m = 1.5F;
  const float bottom = room.box.max.y;
  const Bounds reach = slab(room, bottom, bottom + thickest_m).grown({-0.2F, 0, -0.2F});
  float next_floor = infinity;
  for (const RoomPlan& other : blueprint_.rooms) {
    if (other.box.min.y >= bottom && other.box.overlaps(reach)) {
      next_floor = std::min(next_floor, other.box.min.y);
    }
  }
  return slab(room, bottom, next_floor < infinity ? next_floor : bottom + wall_thickness_m);
}

void Masonry::add_walls(bool inner) {
  for (std::size_t i = 0; i < blueprint_.rooms.size(); ++i) {
    const RoomPlan& room = blueprint_.rooms[i];
    if (room.walls != Walls::solid || room.within.has_value() != inner) continue;
    Bounds extent = room.box;
    extent.min.y -= wall_thickness_m;
    for (int side = 0; side < 4; ++side) {
      Bounds wall = wall_of(extent, side, half_wall_m);
      wall.min.y = footing_of(wall);
      add(wall, Layer::walls, Role::solid, i);
    }
  }
}

void Masonry::add_junctions() {
  for (const RoomPlan& room : blueprint_.rooms) {
    if (!room.joins) continue;
    const RoomPlan& other = blueprint_.rooms[*room.joins];
    for (const RoomPlan* part : {&room, &other}) {
      add(part->box.grown({-half_wall_m, 0, -half_wall_m}), Layer::walls, Role::room);
    }
    add(junction(room, other), Layer::walls, Role::room);
  }
}

Masonry::Brushes Masonry::near(const Bounds& box) const {
  Brushes result;
  for (const Brush& brush : brushes_) {
    if (brush.box.overlaps(box)) result.push_back(&brush);
  }
  return result;
}

Masonry::Content Masonry::content_at(vec3 point, const Brushes& brushes) {
  Content content;
  const Brush* wall = nullptr;
  const Brush* slab = nullptr;
  for (const Brush* brush : brushes) {
    if (!brush->box.contains(point)) continue;
    (brush->layer == Layer::walls ? wall : slab) = brush->role == Role::solid ? brush : nullptr;
    if (brush->role == Role::room && brush->room) content.room = brush;
    content.in_opening |= brush->role == Role::opening;
    content.in_well |= brush->role == Role::well;
  }
  content.solid = wall != nullptr ? wall : slab;
  return content;
}

bool Masonry::is_solid(vec3 point) const {
  return content_at(point, near({point, point})).solid != nullptr;
}

std::vector<Face> Masonry::faces() const {
  std::vector<Face> faces;
  for (const Brush& brush : brushes_) {
    const Brushes around = near(brush.box.grown(probe_m));
    for (int axis = 0; axis < 3; ++axis) {
      for (const float plane : {brush.box.min[axis], brush.box.max[axis]}) {
        Bounds rectangle = brush.box;
        rectangle.min[axis] = rectangle.max[axis] = plane;
        carve(brush, rectangle, axis, around, faces);
      }
    }
  }
  return faces;
}

/// Splits a side of a brush until each piece has one content before it and one behind.
void Masonry::carve(const Brush& brush, const Bounds& rectangle, int axis, const Brushes& around,
                    std::vector<Face>& faces) const {
  const Bounds reach = reach_of(rectangle, axis);
  Brushes touching;
  std::ranges::copy_if(around, std::back_inserter(touching),
                       [&](const Brush* other) { return other->box.overlaps(reach); });
  for (const Brush* other : touching) {
    const auto halves = split(rectangle, other->box);
    if (!halves) continue;
    const std::size_t first = faces.size();
    for (const Bounds& half : *halves) carve(brush, half, axis, touching, faces);

    const auto fills = [&](std::size_t half) {
      const Bounds& piece = faces[first + half].rectangle;
      return piece.min == (*halves)[half].min && piece.max == (*halves)[half].max;
    };
    if (faces.size() == first + 2 && fills(0) && fills(1) && alike(faces[first], faces.back())) {
      faces.pop_back();
      faces.back().rectangle = rectangle;
    }
    return;
  }
  if (const auto face = face_at(brush, rectangle, axis, touching)) faces.push_back(*face);
}

std::optional<Face> Masonry::face_at(const Brush& brush, const Bounds& rectangle, int axis,
                                     const Brushes& around) const {
  const vec3 before = rectangle.centre() + along(axis, probe_m);
  const vec3 behind = rectangle.centre() - along(axis, probe_m);

  // Several brushes may end at this plane. The last one speaks for them all.
  const auto last = std::find_if(around.rbegin(), around.rend(), [&](const Brush* other) {
    return other->box.contains(before) != other->box.contains(behind);
  });
  if (last == around.rend() || *last != &brush) return std::nullopt;

  const Content front = content_at(before, around);
  const Content back = content_at(behind, around);
  if (back.solid != nullptr && front.solid == nullptr) {
    Face face{rectangle, along(axis, 1)};
    dress(face, front, *back.solid);
    return face;
  }
  if (front.solid != nullptr && back.solid == nullptr) {
    Face face{rectangle, along(axis, -1)};
    dress(face, back, *front.solid);
    return face;
  }
  return std::nullopt;
}

void Masonry::dress(Face& face, const Content& air, const Brush& solid) const {
  const Finish& builder = blueprint_.rooms[solid.room.value_or(0)].finish;
  face.material = builder.outside;
  if (air.room == nullptr) {
    if (air.in_well || air.in_opening) {
      face.room = solid.room;
      face.material = air.in_opening && face.normal.y > 0 ? builder.floor : builder.trim;
    }
    return;
  }
  face.room = air.room->room;
  const RoomPlan& room = blueprint_.rooms[face.room.value_or(0)];
  const bool outdoors = room.finish.ceiling == nullptr && room.walls != Walls::solid;
  if (face.normal.y > 0 && face.rectangle.min.y <= air.room->box.min.y) {
    face.material = room.finish.floor;
  } else if (air.in_opening) {
    face.material = room.finish.trim;
  } else if (outdoors && !room.within) {
    return;
  } else if (face.normal.y < 0 && room.finish.ceiling != nullptr) {
    face.material = room.finish.ceiling;
  } else if (solid.layer == Layer::slabs &&
             blueprint_.rooms[solid.room.value_or(0)].walls != Walls::solid) {
    face.material = builder.trim;
  } else {
    face.material = room.finish.walls;
    face.takes_trim = face.normal.y == 0;
  }
}

}  // namespace creak
