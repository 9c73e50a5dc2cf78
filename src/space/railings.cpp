#include "space/railings.hpp"

#include <algorithm>
#include <cmath>

#include "space/body.hpp"

namespace creak {
namespace {

constexpr float rail_height_m = 0.95F;
constexpr std::array<vec2, 6> handrail{{{-0.03F, 0},
                                        {-0.036F, 0.035F},
                                        {-0.018F, 0.06F},
                                        {0.018F, 0.06F},
                                        {0.036F, 0.035F},
                                        {0.03F, 0}}};

void add_barrier(vec3 from, vec3 to, float height_m, Scenery& scenery) {
  scenery.add_obstacle({from, to, to + up * height_m, from + up * height_m});
}

void add_post(const Pose& at, float half_m, float bottom, float top, const Material& material,
              ModelBuilder& model) {
  model.box({at, {{-half_m, bottom, -half_m}, {half_m, top, half_m}}}, material);
}

/// Where the edge of a room needs no fence, just above its floor.
std::vector<Bounds> gaps_around(const Blueprint& blueprint, const RoomPlan& room,
                                const Bounds& edge, vec3 outward) {
  constexpr float reach_m = 0.05F;
  std::vector<Bounds> gaps;
  gaps.reserve(blueprint.openings.size());
  for (const OpeningPlan& opening : blueprint.openings) {
    gaps.push_back(opening.box(half_wall_m).bounds());
  }
  for (const StairPlan& stairs : blueprint.stairs) {
    // A flight that ends just short of an edge still opens it.
    const vec3 onward = direction_of(stairs.pose().facing_deg);
    if (std::abs(glm::dot(onward, outward)) < 0.5F) continue;
    gaps.push_back(stairs.well().bounds().grown(glm::abs(outward) * 0.3F + up * Body::step_m));
  }
  for (const RoomPlan& other : blueprint.rooms) {
    if (&other == &room) continue;
    if (other.walls == Walls::solid) {
      for (int side = 0; side < 4; ++side) gaps.push_back(wall_of(other.box, side, half_wall_m));
    }
    const bool joined = (room.joins && &blueprint.rooms[*room.joins] == &other) ||
                        (other.joins && &blueprint.rooms[*other.joins] == &room);
    const bool level = std::abs(other.box.min.y - room.box.min.y) <= Body::step_m;
    const Bounds beyond{edge.min + outward * reach_m, edge.max + outward * reach_m};
    const Bounds floor = other.box.grown(up * Body::step_m);
    if (level && (joined || room.walls == Walls::none) && floor.overlaps(beyond)) {
      gaps.push_back(floor.grown(glm::abs(outward) * reach_m));
    }
  }
  std::erase_if(gaps, [&](const Bounds& gap) { return !gap.overlaps(edge); });
  return gaps;
}

}  // namespace

void add_railing(vec3 from, vec3 to, float barrier_m, const Material& material, Scenery& scenery,
                 ModelBuilder& model) {
  constexpr float baluster_gap_m = 0.14F;
  add_barrier(from, to, barrier_m, scenery);
  const float facing_deg = facing_of(to - from);
  model.extrude(handrail, from + up * rail_height_m, to + up * rail_height_m,
                direction_of(facing_deg + 90), material);
  const int spaces =
      std::max(1, static_cast<int>(glm::distance(plan(from), plan(to)) / baluster_gap_m));
  for (int i = 0; i <= spaces; ++i) {
    const Pose at{glm::mix(from, to, static_cast<float>(i) / static_cast<float>(spaces)),
                  facing_deg};
    if (i == 0 || i == spaces) {
      add_post(at, 0.045F, -0.1F, rail_height_m + 0.14F, material, model);
      add_post(at, 0.06F, rail_height_m + 0.14F, rail_height_m + 0.17F, material, model);
    } else {
      add_post({at.position, facing_deg + 45}, 0.014F, -0.1F, rail_height_m + 0.01F, material,
               model);
    }
  }
}

void fence_room(const Blueprint& blueprint, const RoomPlan& room, Scenery& scenery,
                ModelBuilder& model) {
  constexpr float shortest_m = 0.01F;
  constexpr float knee_m = 0.05F;
  if (room.walls == Walls::solid) return;
  Bounds outline = room.box;
  outline.min.y = outline.max.y = room.box.min.y + knee_m;
  for (int side = 0; side < 4; ++side) {
    const Bounds edge = wall_of(outline, side, 0);
    const int axis = side < 2 ? 2 : 0;
    const vec3 outward = glm::normalize(edge.centre() - outline.centre());
    const auto fence = [&](float start, float end) {
      vec3 from = edge.min - up * knee_m;
      vec3 to = from;
      from[axis] = start;
      to[axis] = std::min(end, edge.max[axis]);
      if (to[axis] - start < shortest_m) return;
      if (room.walls == Walls::none) return add_barrier(from, to, room.box.size().y, scenery);
      const vec3 inset = outward * -0.05F;
      add_railing(from + inset, to + inset, room.box.size().y, *room.finish.trim, scenery, model);
    };

    auto gaps = gaps_around(blueprint, room, edge, outward);
    std::ranges::sort(gaps, {}, [&](const Bounds& gap) { return gap.min[axis]; });
    float reached = edge.min[axis];
    for (const Bounds& gap : gaps) {
      fence(reached, gap.min[axis]);
      reached = std::max(reached, gap.max[axis]);
    }
    fence(reached, edge.max[axis]);
  }
}

}  // namespace creak
