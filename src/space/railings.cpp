#include "space/railings.hpp"

#include <algorithm>
#include <cmath>

#include "space/arch_shape.hpp"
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

constexpr std::array<vec2, 4> base_rail{
    {{-0.028F, -0.1F}, {-0.028F, 0.06F}, {0.028F, 0.06F}, {0.028F, -0.1F}}};
constexpr std::array<vec2, 7> baluster{{{0.019F, 0},
                                        {0.019F, 0.2F},
                                        {0.01F, 0.23F},
                                        {0.023F, 0.34F},
                                        {0.01F, 0.76F},
                                        {0.018F, 0.8F},
                                        {0.014F, rail_height_m + 0.02F}}};
constexpr std::array<vec2, 4> newel_foot{{{0, -0.1F}, {0.048F, -0.1F}, {0.048F, 0.3F}, {0, 0.33F}}};
constexpr std::array<vec2, 6> newel_shaft{{{0.044F, 0.3F},
                                           {0.028F, 0.35F},
                                           {0.046F, 0.45F},
                                           {0.028F, 0.76F},
                                           {0.042F, 0.8F},
                                           {0.03F, 0.85F}}};
constexpr std::array<vec2, 6> newel_head{
    {{0, 0.82F}, {0.048F, 0.85F}, {0.048F, 1.06F}, {0.06F, 1.07F}, {0.06F, 1.085F}, {0, 1.1F}}};
constexpr std::array<vec2, 6> finial{{{0.018F, 1.09F},
                                      {0.02F, 1.11F},
                                      {0.042F, 1.135F},
                                      {0.042F, 1.165F},
                                      {0.024F, 1.19F},
                                      {0, 1.2F}}};

constexpr std::array<vec2, 6> stone_rail{{{-0.045F, -0.06F},
                                          {-0.07F, 0},
                                          {-0.06F, 0.06F},
                                          {0.06F, 0.06F},
                                          {0.07F, 0},
                                          {0.045F, -0.06F}}};
constexpr std::array<vec2, 6> stone_kerb{{{-0.07F, -0.22F},
                                          {-0.07F, 0.1F},
                                          {-0.045F, 0.15F},
                                          {0.045F, 0.15F},
                                          {0.07F, 0.1F},
                                          {0.07F, -0.22F}}};
constexpr std::array<vec2, 6> stone_post{
    {{0, -0.32F}, {0.076F, -0.24F}, {0.076F, 1.05F}, {0.09F, 1.08F}, {0.09F, 1.12F}, {0, 1.24F}}};

void add_barrier(vec3 from, vec3 to, float height_m, Scenery& scenery) {
  scenery.add_obstacle({from, to, to + up * height_m, from + up * height_m});
}

void add_banister(vec3 from, vec3 to, const Material& material, ModelBuilder& model) {
  constexpr float gap_m = 0.14F;
  const float facing_deg = facing_of(to - from);
  const vec3 side = direction_of(facing_deg + 90);
  model.extrude(handrail, from + up * rail_height_m, to + up * rail_height_m, side, material);
  model.extrude(base_rail, from, to, side, material);
  for (const float share : divide(0, 1, parts_in(glm::distance(plan(from), plan(to)), gap_m))) {
    const Pose at{glm::mix(from, to, share), facing_deg};
    if (share > 0 && share < 1) {
      model.lathe(baluster, at, 5, material, ModelBuilder::rounded_deg);
      continue;
    }
    model.lathe(newel_foot, at, 4, material);
    model.lathe(newel_shaft, at, 8, material, ModelBuilder::rounded_deg);
    model.lathe(newel_head, at, 4, material);
    model.lathe(finial, at, 8, material, ModelBuilder::rounded_deg);
  }
}

void add_stone_balustrade(vec3 from, vec3 to, const Material& material, ModelBuilder& model) {
  constexpr float gap_m = 0.36F;
  constexpr std::array<vec2, 5> bar{
      {{0.04F, 0}, {0, -0.045F}, {-0.04F, 0}, {0, 0.045F}, {0.04F, 0}}};
  const float facing_deg = facing_of(to - from);
  const vec3 side = direction_of(facing_deg + 90);
  model.extrude(stone_rail, from + up * rail_height_m, to + up * rail_height_m, side, material);
  model.extrude(stone_kerb, from, to, side, material);
  for (const vec3 end : {from, to}) model.lathe(stone_post, {end, facing_deg}, 4, material);

  // Each arch has its left upright. On a slope they lean with the rail.
  const float length_m = glm::distance(plan(from), plan(to));
  const int count = parts_in(length_m, gap_m);
  const float half_m = length_m / static_cast<float>(2 * count);
  const float rise_m = gap_m * 0.8F;
  Outline arch =
      ArchShape{Arches::pointed, half_m, rail_height_m - rise_m - 0.06F, rise_m}.outline(2);
  arch.pop_back();
  for (vec2& point : arch) point.y += point.x * (to.y - from.y) / length_m;
  for (int i = 0; i < count; ++i) {
    const float share = (static_cast<float>(i) + 0.5F) / static_cast<float>(count);
    add_moulding({glm::mix(from, to, share), side}, arch, bar, material, model);
  }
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

void add_railing(vec3 from, vec3 to, float barrier_m, const Balustrade& kind, Scenery& scenery,
                 ModelBuilder& model) {
  add_barrier(from, to, barrier_m, scenery);
  (kind.is_stonework ? add_stone_balustrade : add_banister)(from, to, *kind.material, model);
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
      add_railing(from + inset, to + inset, room.box.size().y,
                  {room.finish.trim, room.finish.is_stonework()}, scenery, model);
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
