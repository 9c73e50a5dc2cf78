#include "space/trim.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace creak {
namespace {

constexpr float wainscot_height_m = 1;
constexpr float tolerance_m = 0.004F;

constexpr std::array<vec2, 6> skirting{
    {{0, 0}, {0, 0.18F}, {0.008F, 0.18F}, {0.013F, 0.15F}, {0.022F, 0.13F}, {0.022F, 0}}};
constexpr std::array<vec2, 5> dado_rail{
    {{0, -0.035F}, {0, 0.03F}, {0.024F, 0.022F}, {0.024F, 0}, {0.01F, -0.03F}}};
constexpr std::array<vec2, 7> cornice{{{0, 0},
                                       {0.12F, 0},
                                       {0.12F, -0.02F},
                                       {0.07F, -0.04F},
                                       {0.035F, -0.08F},
                                       {0.02F, -0.14F},
                                       {0, -0.14F}}};

void add_moulding(const Face& face, float y, std::span<const vec2> section,
                  const Material& material, ModelBuilder& model) {
  model.extrude(section, raised(plan(face.rectangle.min), y), raised(plan(face.rectangle.max), y),
                face.normal, material);
}

/// Covers the foot of a wall with its wainscot, and returns the rest.
Face add_wainscot(Face face, const RoomPlan& room, ModelBuilder& model) {
  const float top = room.box.min.y + wainscot_height_m;
  if (room.finish.wainscot == nullptr || face.rectangle.min.y >= top) return face;
  Face foot = face;
  foot.rectangle.max.y = face.rectangle.min.y = std::min(top, face.rectangle.max.y);
  model.polygon(corners_of(foot), *room.finish.wainscot, room.box.min.y);
  if (foot.rectangle.max.y == top) add_moulding(foot, top, dado_rail, *room.finish.trim, model);
  return face;
}

}  // namespace

std::array<vec3, 4> corners_of(const Face& face) {
  const int axis = face.normal.x != 0 ? 0 : (face.normal.y != 0 ? 1 : 2);
  const auto corners = face.rectangle.corners();
  const auto& [a, b, c, d] =
      box_faces[2 * static_cast<std::size_t>(axis) + (face.normal[axis] > 0 ? 1 : 0)];
  return {corners[a], corners[b], corners[c], corners[d]};
}

void add_face(const Face& face, const RoomPlan* room, ModelBuilder& model) {
  if (room == nullptr || !face.takes_trim) {
    model.polygon(corners_of(face), *face.material);
    return;
  }
  const Face upper = add_wainscot(face, *room, model);
  if (upper.rectangle.size().y > 0) model.polygon(corners_of(upper), *face.material);

  const Finish& finish = room->finish;
  if (finish.skirting && std::abs(face.rectangle.min.y - room->box.min.y) < tolerance_m) {
    add_moulding(face, room->box.min.y, skirting, *finish.trim, model);
  }
  if (finish.cornice && finish.ceiling != nullptr &&
      std::abs(face.rectangle.max.y - room->box.max.y) < tolerance_m) {
    add_moulding(face, room->box.max.y, cornice, *finish.ceiling, model);
  }
}

void add_frame(const OpeningPlan& opening, const Pose& side, const Material& material,
               ModelBuilder& model) {
  const float half_m = opening.width_m / 2;
  const float top = opening.height_m;
  const auto board = [&](vec2 from, vec2 to, float proud_m) {
    model.box({side, Bounds::spanning({from, -half_wall_m}, {to, -half_wall_m - proud_m})},
              material);
  };
  // A flat casing with a raised band round its outside.
  for (const auto& [inner, outer, proud_m] :
       {std::tuple(0.0F, 0.07F, 0.026F), {0.07F, 0.1F, 0.04F}}) {
    for (const float hand : {-1.0F, 1.0F}) {
      board({hand * (half_m + inner), 0}, {hand * (half_m + outer), top + inner}, proud_m);
    }
    board({-half_m - outer, top + inner}, {half_m + outer, top + outer}, proud_m);
  }
  if (opening.glazed) board({-half_m - 0.13F, -0.045F}, {half_m + 0.13F, 0}, 0.07F);
}

void add_sashes(const OpeningPlan& opening, const Pose& side, const Material& material,
                ModelBuilder& model) {
  constexpr float pane_m = 0.42F;
  const vec2 size(opening.width_m, opening.height_m);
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
      model.box({side, Bounds::spanning({from, 0}, {to, -depth_m})}, material);
    }
  }
}

}  // namespace creak
