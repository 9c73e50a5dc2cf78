#include "space/surrounds.hpp"

#include <algorithm>

#include "space/arch_shape.hpp"
#include "space/body.hpp"
#include "space/tracery.hpp"

namespace creak {
namespace {

constexpr std::array<vec2, 8> casing{{{0, 0},
                                      {0, 0.02F},
                                      {0.012F, 0.028F},
                                      {0.022F, 0.023F},
                                      {0.062F, 0.026F},
                                      {0.076F, 0.04F},
                                      {0.1F, 0.04F},
                                      {0.1F, 0}}};

// The widths of these are shares of the surround's. Nothing below the springing is 5 cm proud.
constexpr std::array<vec2, 6> stone_orders{
    {{0, 0}, {0.18F, 0.035F}, {0.42F, 0.008F}, {0.62F, 0.045F}, {0.95F, 0.048F}, {1, 0}}};
constexpr std::array<vec2, 3> window_orders{{{0, 0}, {0.8F, 0.048F}, {1, 0}}};
constexpr std::array<vec2, 4> hood_mould{{{0.8F, 0}, {0.9F, 0.1F}, {1.1F, 0.11F}, {1.3F, 0}}};

/// Half of an arcade's arch, from the middle of its wall, in radii of the columns beneath.
constexpr std::array<vec2, 7> arcade_orders{{{-0.34F, 0},
                                             {-0.2F, 0.28F},
                                             {0.02F, 0.3F},
                                             {-0.02F, 0.58F},
                                             {0.24F, 0.6F},
                                             {0.3F, 0.88F},
                                             {0.72F, 0}}};

constexpr std::array<vec2, 5> stone_sill{
    {{0, -0.16F}, {0.05F, -0.11F}, {0.05F, -0.04F}, {0, 0.012F}, {-half_wall_m, 0.03F}}};
constexpr std::array<vec2, 5> impost{
    {{0, -0.16F}, {0.05F, -0.15F}, {0.115F, -0.04F}, {0.115F, 0.02F}, {0, 0.03F}}};

float surround_width_m(const OpeningPlan& opening) {
  if (opening.pier_radius_m > 0) return opening.pier_radius_m / 2;
  const float share = opening.glazed ? 0.1F : 0.2F;
  return std::clamp(share * opening.width_m, 0.16F, 0.4F);
}

void add_board(const Facade& facade, vec2 from, vec2 to, float proud_m, const Material& material,
               ModelBuilder& model) {
  model.box({{}, facade.bounds(from, to, proud_m)}, material);
}

void add_sashes(const Facade& middle, vec2 size, const Material& material, ModelBuilder& model) {
  constexpr float pane_m = 0.42F;
  const glm::ivec2 panes = glm::max(glm::ivec2(glm::round(size / pane_m)), 1) + glm::ivec2(0, 1);
  const vec2 corner(-size.x / 2, 0);
  for (const int axis : {0, 1}) {
    for (int i = 0; i <= panes[axis]; ++i) {
      const bool is_stout = i == 0 || i == panes[axis] || (axis == 1 && 2 * i == panes.y);
      const float half_m = is_stout ? 0.035F : 0.011F;
      const float centre = size[axis] * static_cast<float>(i) / static_cast<float>(panes[axis]);
      vec2 from = corner;
      vec2 to = corner + size;
      from[axis] = corner[axis] + std::max(centre - half_m, 0.0F);
      to[axis] = corner[axis] + std::min(centre + half_m, size[axis]);
      const float depth_m = (is_stout ? 0.03F : 0.015F) + 0.002F * static_cast<float>(axis);
      add_board(middle, from, to, depth_m, material, model);
    }
  }
}

void add_joinery(const OpeningPlan& opening, const Facade& middle, const Material& material,
                 ModelBuilder& model) {
  const Facade wall = middle.advanced(half_wall_m);
  const ArchShape hole{Arches::square, opening.width_m / 2, opening.height_m};
  add_moulding(wall, hole.outline(), casing, material, model);
  if (!opening.glazed) return;
  const float sill_m = hole.half_m + 0.13F;
  add_board(wall, {-sill_m, -0.045F}, {sill_m, 0}, 0.07F, material, model);
  add_sashes(middle, {opening.width_m, opening.height_m}, material, model);
}

/// What the wall beside the head of an opening is faced with.
const Material* facing_beside(const Facade& wall, const ArchShape& shape, const Works& works) {
  constexpr float probe_m = 0.01F;
  const vec3 point = wall.at({shape.half_m + probe_m, shape.apex_m() - probe_m});
  const auto face = std::ranges::min_element(works.faces, {}, [&](const Face& each) {
    return each.normal == wall.out ? each.rectangle.distance_to(point) : infinity;
  });
  return face->material;
}

/// The hole was cut square. This fills its upper corners.
void add_spandrels(const Facade& wall, const ArchShape& shape, Works& works, ModelBuilder& model) {
  constexpr float overlap_m = 0.003F;  // The hole was snapped to the masonry's grid.
  const Material& facing = *facing_beside(wall, shape, works);
  const Outline curve = shape.curve();
  for (std::size_t i = 1; i < curve.size(); ++i) {
    const float hand = curve[i].x > 0 ? 1 : -1;
    const vec2 corner(hand * (shape.half_m + overlap_m), shape.apex_m() + overlap_m);
    add_infill(wall, Outline{corner, curve[i - 1], curve[i]}, facing, model);
    if (curve[i].x == 0) {
      add_infill(wall, Outline{corner, curve[i], corner * vec2(-1, 1)}, facing, model);
    }
  }
}

void add_tympanum(const Facade& wall, const ArchShape& shape, const Material& material,
                  ModelBuilder& model) {
  constexpr float proud_m = 0.008F;
  constexpr float lintel_m = 0.07F;
  constexpr float bar_m = 0.022F;
  constexpr float recess_shade = 0.6F;
  ModelBuilder field;
  add_infill(wall.advanced(proud_m), shape.curve(), material, field);
  field.darken(recess_shade);
  model.take(std::move(field));
  add_board(wall, {-shape.half_m, shape.spring_m}, {shape.half_m, shape.spring_m + lintel_m},
            4 * proud_m, material, model);
  const float radius_m = std::min(shape.rise_m - lintel_m, 1.4F * shape.half_m) * 0.36F;
  add_foiled_circle(wall.advanced(proud_m), {0, shape.spring_m + lintel_m + radius_m + bar_m},
                    radius_m, bar_m, material, model);
}

void add_ledge(const Facade& wall, vec2 from, float length_m, std::span<const vec2> profile,
               const Material& material, ModelBuilder& model) {
  add_course(std::array{Run{{wall.at(from), wall.out}, length_m}}, profile, material, model);
}

/// A hood throws off the rain, and rests on a block at either end.
void add_hood(const Facade& wall, const ArchShape& shape, float width_m, const Material& material,
              ModelBuilder& model) {
  add_moulding(wall, shape.curve(), scaled(hood_mould, {width_m, 1}), material, model);
  const float block_m = width_m * 1.4F;
  for (const float x_m : {-shape.half_m - block_m, shape.half_m}) {
    add_ledge(wall, {x_m, shape.spring_m}, block_m, impost, material, model);
  }
}

void add_stone_arch(const OpeningPlan& opening, const Facade& middle, const Material& material,
                    Works& works, ModelBuilder& model) {
  constexpr std::array<vec2, 2> soffit{{{0, -half_wall_m}, {0, 0}}};
  const Facade wall = middle.advanced(half_wall_m);
  const ArchShape shape = ArchShape::of(opening);
  const float width_m = surround_width_m(opening);
  const bool is_in_arcade = opening.pier_radius_m > 0;
  if (shape.rise_m > 0 && opening.is_door) add_tympanum(wall, shape, material, model);
  if (shape.rise_m > 0 && !opening.is_door) {
    add_spandrels(wall, shape, works, model);
    if (!is_in_arcade) add_moulding(wall, shape.curve(), soffit, material, model);
  }
  if (is_in_arcade) {
    add_moulding(middle, shape.curve(), scaled(arcade_orders, vec2(opening.pier_radius_m)),
                 material, model);
  } else if (opening.glazed) {
    add_moulding(wall, shape.outline(), scaled(window_orders, {width_m, 1}), material, model);
  } else {
    add_moulding(wall, shape.outline(), scaled(stone_orders, {width_m, 1}), material, model);
    if (shape.spring_m > Body::standing_m) add_hood(wall, shape, width_m, material, model);
  }
  if (opening.has_tracery) add_tracery(middle, shape, material, model);
  if (opening.glazed || opening.has_tracery) {
    const float half_m = shape.half_m + (is_in_arcade ? 0 : width_m);
    add_ledge(wall, {-half_m, 0}, 2 * half_m, stone_sill, material, model);
  }
}

/// The arches of an arcade are overhead, except to someone on a gallery beside them.
void guard_galleries(const OpeningPlan& opening, Works& works) {
  Bounds arch = opening.box(opening.pier_radius_m).bounds().grown({half_wall_m, 0, half_wall_m});
  arch.min.y += ArchShape::of(opening).spring_m;
  arch.max.y += opening.pier_radius_m;
  for (const RoomPlan& room : works.blueprint.rooms) {
    const bool is_upstairs = room.box.min.y > opening.pose.position.y + Body::standing_m;
    if (room.within && is_upstairs && room.box.overlaps(arch)) {
      works.scenery.add_obstacle(Box{{}, common_to(arch, room.box)});
    }
  }
}

}  // namespace

void add_surround(const OpeningPlan& opening, Works& works) {
  if (opening.pier_radius_m > 0) guard_galleries(opening, works);
  const auto room_before = [&](const Facade& side, float sign) {
    return works.blueprint.room_at(side.at({0, opening.height_m / 2}, sign * half_wall_m));
  };
  for (const Facade& side : sides_of(opening)) {
    const auto room = room_before(side, 1);
    const auto behind = room_before(side, -1);
    if (!room && (!behind || opening.is_joint)) continue;
    const RoomPlan& own = works.blueprint.rooms[room ? *room : *behind];
    const RoomPlan& other = works.blueprint.rooms[behind ? *behind : *room];

    // A door into a church is a plain one from the parlour, but not from the street.
    const bool is_plain = opening.is_door && !own.finish.is_stonework() && own.is_enclosed();
    ModelBuilder model;
    if (opening.arches == Arches::square || is_plain) {
      add_joinery(opening, side, *own.finish.trim, model);
    } else {
      const bool borrows = !own.finish.is_stonework() && other.finish.is_stonework();
      add_stone_arch(opening, side, *(borrows ? other : own).finish.trim, works, model);
    }
    works.fit(std::move(model), room);
  }
}

Bounds bounds_of_surround(const OpeningPlan& opening) {
  constexpr float proud_m = 0.02F;
  constexpr float buried_share = 0.95F;  // Courses run a little way into it.
  const ArchShape shape = ArchShape::of(opening);
  const float width_m = opening.arches == Arches::square ? 0 : surround_width_m(opening);
  const float margin_m = opening.pier_radius_m > 0 ? 0 : width_m * buried_share;
  const float half_m = shape.half_m + margin_m;
  const float sill_m = opening.glazed && width_m > 0 ? stone_sill.front().y : 0;
  const Facade back = sides_of(opening).front().advanced(-half_wall_m - proud_m);
  return back.bounds({-half_m, sill_m}, {half_m, shape.apex_m() + 1.5F * width_m},
                     wall_thickness_m + 2 * proud_m);
}

}  // namespace creak
