#include "space/columns.hpp"

#include <algorithm>

#include "space/body.hpp"
#include "space/mouldings.hpp"

namespace creak {
namespace {

// Profiles are in radii. Those of bases rise from 0, and those of capitals hang from it.
constexpr std::array<vec2, 4> column_base{{{1, 0}, {1, 0.9F}, {0.88F, 1.1F}, {0, 1.1F}}};
constexpr std::array<vec2, 5> abacus{{{0, -0.42F}, {0.86F, -0.42F}, {1, -0.2F}, {1, 0}, {0, 0}}};
constexpr std::array<vec2, 3> shaft_base{{{1.3F, 0}, {1.3F, 0.45F}, {1, 0.9F}}};
constexpr std::array<vec2, 2> shaft_capital{{{1, -2.4F}, {1.5F, 0}}};
constexpr std::array<vec2, 5> corbel{{{0, -1.3F}, {0.45F, -0.75F}, {1, -0.3F}, {1, 0}, {0, 0}}};

constexpr int octagon = 8;

Outline stacked(std::span<const vec2> base, std::span<const vec2> capital, vec2 scale,
                float height_m) {
  Outline profile = scaled(base, scale);
  for (const vec2 point : scaled(capital, scale, {0, height_m})) profile.push_back(point);
  return profile;
}

void add_drum(vec3 foot, float height_m, float radius_m, int sides, const Material& material,
              ModelBuilder& model) {
  model.lathe(Outline{{radius_m, 0}, {radius_m, height_m}}, {foot}, sides, material,
              ModelBuilder::rounded_deg);
}

/// Four stout shafts and four slender ones round a core.
void add_cluster(vec3 foot, float height_m, float radius_m, const Material& material,
                 ModelBuilder& model) {
  add_drum(foot, height_m, 0.52F * radius_m, octagon, material, model);
  for (const float facing_deg : {0.0F, 90.0F, 180.0F, 270.0F}) {
    add_shaft(foot + direction_of(facing_deg) * 0.52F * radius_m, height_m, 0.24F * radius_m,
              material, model);
    add_drum(foot + direction_of(facing_deg + 45) * 0.58F * radius_m, height_m, 0.15F * radius_m, 5,
             material, model);
  }
}

void add_pillar(const ColumnPlan& column, ModelBuilder& model) {
  constexpr std::array<vec2, 3> torus{{{0.86F, 0}, {0.84F, 0.16F}, {0.66F, 0.28F}}};
  constexpr std::array<vec2, 4> cushion{
      {{0.66F, -0.7F}, {0.74F, -0.62F}, {0.68F, -0.52F}, {0.85F, 0}}};
  // A short column has a squat base and capital.
  const vec2 scale(column.radius_m, std::min(column.radius_m, column.height_m / 6));
  const Material& material = *column.material;
  const int sides = column.is_clustered ? octagon : 4;
  model.lathe(scaled(column_base, scale), {column.foot}, sides, material);
  model.lathe(scaled(abacus, scale, {0, column.height_m}), {column.foot}, sides, material);

  const float base_m = column_base.back().y * scale.y;
  const float between_m = column.height_m - base_m + abacus.front().y * scale.y;
  const vec3 foot = column.foot + up * base_m;
  if (column.is_clustered) return add_cluster(foot, between_m, column.radius_m, material, model);
  model.lathe(stacked(torus, cushion, scale, between_m), {foot}, 12, material, 40);
}

Bounds common_to(const Bounds& a, const Bounds& b) {
  return {glm::max(a.min, b.min), glm::min(a.max, b.max)};
}

/// The top of the highest thing that a shaft would run into on its way down, or else its foot.
float lowest_clear_y(const Bounds& shaft, std::size_t room, const Works& works) {
  constexpr float margin_m = 0.4F;
  std::vector<Bounds> obstructions = works.stairways;
  for (std::size_t i = 0; i < works.openings.size(); ++i) {
    if (works.blueprint.openings[i].pier_radius_m == 0) obstructions.push_back(works.openings[i]);
  }
  for (const RoomPlan& other : works.blueprint.rooms) {
    if (other.within == room && other.walls == Walls::solid) obstructions.push_back(other.box);
    if (!other.joins) continue;
    // The walls at the ends of a junction still stand, and so may the shafts in its corners.
    const Bounds gap = junction(other, works.blueprint.rooms[*other.joins]);
    const vec3 margin = glm::min(gap.size() / 2.0F, shaft.size().x) * vec3(1, 0, 1);
    obstructions.push_back(gap.grown(-margin));
  }
  float y = shaft.min.y;
  for (const Bounds& obstruction : obstructions) {
    if (obstruction.overlaps(shaft)) y = std::max(y, obstruction.max.y + margin_m);
  }
  for (const ColumnPlan& column : works.blueprint.columns) {
    if (column.bounds().overlaps(shaft)) y = std::max(y, column.bounds().max.y);
  }
  return y;
}

}  // namespace

void add_column(const ColumnPlan& column, Works& works) {
  constexpr float reach_m = 0.01F;
  const Bounds whole = column.bounds();
  Bounds rooms;
  for (const RoomPlan& room : works.blueprint.rooms) {
    if (!room.box.grown({reach_m, 0, reach_m}).contains(column.foot + up * reach_m)) continue;
    rooms = rooms.merged(room.walls == Walls::solid ? room.box : whole);
  }
  const Bounds within = rooms.empty() ? whole : rooms.grown(up * infinity);
  ModelBuilder model;
  add_pillar(column, model);
  works.shared_model().take(std::move(model), within);
  works.scenery.add_obstacle(Box{{}, common_to(whole, within)});
}

void add_shaft(vec3 foot, float height_m, float radius_m, const Material& material,
               ModelBuilder& model) {
  const vec2 scale(radius_m, std::min(radius_m, height_m / 6));
  model.lathe(stacked(shaft_base, shaft_capital, scale, height_m), {foot}, 6, material, 62);
}

void add_corbel(vec3 top, float radius_m, const Material& material, ModelBuilder& model) {
  model.lathe(scaled(corbel, vec2(radius_m)), {top}, octagon, material);
}

void add_respond(vec3 springer, std::size_t room, Works& works) {
  constexpr float shortest_m = 1.2F;
  const RoomPlan& plan = works.blueprint.rooms[room];
  const Material& material = *plan.finish.trim;
  const float radius_m = std::clamp(plan.box.size().y * 0.025F, 0.2F, 0.3F);
  const Bounds whole =
      Bounds{{springer.x, plan.box.min.y, springer.z}, springer}.grown({radius_m, 0, radius_m});
  const Bounds inside = plan.box.grown({-half_wall_m * 0.9F, 0, -half_wall_m * 0.9F});
  const vec3 foot(springer.x, lowest_clear_y(whole.grown(-0.01F), room, works), springer.z);
  const bool stands = foot.y < plan.box.min.y + Body::step_m;

  ModelBuilder model;
  if (plan.finish.shafts && stands) {
    add_pillar({{foot.x, whole.min.y, foot.z},
                whole.size().y,
                radius_m,
                &material,
                plan.finish.arches != Arches::round},
               model);
    works.scenery.add_obstacle(Box{{}, common_to(whole, inside)});
  } else {
    add_corbel(springer, radius_m, material, model);
    if (plan.finish.shafts && springer.y - foot.y > shortest_m) {
      add_drum(foot, springer.y - foot.y - radius_m / 3, radius_m / 2, octagon, material, model);
      add_corbel(foot + up * radius_m / 2.0F, radius_m * 0.7F, material, model);
    }
  }
  works.model_of(room).take(std::move(model), inside);
}

}  // namespace creak
