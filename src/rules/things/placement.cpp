#include "rules/things/placement.hpp"

#include <glm/gtx/intersect.hpp>

#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

constexpr float hanging_height_m = 1.5F;

/// The height of the topmost surface of a thing's fixtures over a point.
std::optional<float> top_at(const Scenery& scenery, ThingId thing, vec2 point) {
  constexpr float sky_m = 1000;
  std::optional<float> top;
  for (const Fixture& fixture : scenery.fixtures) {
    if (fixture.owner != thing) continue;
    const vec3 origin = transformed(glm::inverse(fixture.matrix), raised(point, sky_m));
    for (const auto& [a, b, c] : fixture.model->triangles()) {
      vec2 weights;
      float distance = 0;
      if (!glm::intersectRayTriangle(origin, -up, a, b, c, weights, distance)) continue;
      const float y = transformed(fixture.matrix, a + (b - a) * weights.x + (c - a) * weights.y).y;
      top = std::max(top.value_or(y), y);
    }
  }
  return top;
}

}  // namespace

void Placement::declare(Fields& fields) {
  fields.add("at", at_, "Where it is. Lamps and pictures find their own ceiling or wall.");
  fields.add("in", in_, "The room, where there are floors above one another.");
  fields.add("atop", atop_, "Sets it on another thing's top: at its middle, or at `at`.");
  fields.add("facing", facing_, "Which way its front points: north, or away from its wall.");
}

Placement::Mount Placement::mount_of(const Model* model) {
  constexpr float flush_m = 0.015F;
  if (model == nullptr || model->bounds.min.y > -2 * flush_m) return Mount::floor;
  if (model->bounds.max.y < flush_m) return Mount::ceiling;
  return std::abs(model->bounds.min.z) < flush_m ? Mount::wall : Mount::floor;
}

std::optional<Pose> Placement::resolve(Site& site, const Model* model) const {
  if (atop_ != nullptr) return set_atop(site);
  if (!at_) {
    site.report("at", "It needs a place: `at: [x, z]`, or `atop: THING`.");
    return std::nullopt;
  }
  const auto position = site.locate(*at_, in_, "at");
  if (!position) return std::nullopt;
  Pose pose{*position, facing_deg()};
  const Mount mount = mount_of(model);
  const Room* room = mount != Mount::floor ? site.room_under(*at_, in_, "at") : nullptr;
  if (room == nullptr) return pose;
  if (!at_->y) {
    pose.position.y = mount == Mount::wall ? position->y + hanging_height_m : room->bounds().max.y;
  }
  return mount == Mount::wall ? hang_on_wall(pose, *room) : pose;
}

std::optional<Pose> Placement::set_atop(Site& site) const {
  if (!site.require(*atop_)) return std::nullopt;
  const Box& support = atop_->whereabouts();
  const vec2 middle = plan(support.centre());
  const vec2 point = at_ ? at_->plan : middle;
  auto top = top_at(site.level.scenery, atop_->id, point);
  const bool is_over = support.contains(raised(point, support.centre().y));
  if (!top && is_over) top = support.bounds().max.y;
  if (!top) {
    site.report("at", fmt::format("That is not over `{}`, whose middle is at [{:.4g}, {:.4g}].",
                                  atop_->name, middle.x, middle.y));
    return std::nullopt;
  }
  return Pose{raised(point, *top), facing_ ? facing_->degrees : support.pose.facing_deg};
}

/// Moves a pose back against the room's nearest wall, if there is one close by.
Pose Placement::hang_on_wall(Pose pose, const Room& room) const {
  constexpr float reach_m = 0.3F;
  constexpr std::array<float, 4> facings_deg{90, 270, 180, 0};
  const Bounds inside = room.bounds().grown({-half_wall_m, 0, -half_wall_m});
  Pose hung = pose;
  float nearest_m = reach_m;
  for (int side = 0; side < 4; ++side) {
    const float away_deg = facings_deg.at(static_cast<std::size_t>(side));
    if (facing_ && std::abs(turn_between(facing_->degrees, away_deg)) > 1) continue;
    const int axis = side < 2 ? 0 : 2;
    const float face = wall_of(inside, side, 0).min[axis];
    if (std::abs(pose.position[axis] - face) >= nearest_m) continue;
    nearest_m = std::abs(pose.position[axis] - face);
    hung = {pose.position, away_deg};
    hung.position[axis] = face;
  }
  return hung;
}

}  // namespace creak
