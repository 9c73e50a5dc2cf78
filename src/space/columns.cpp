#include "space/columns.hpp"

#include <algorithm>

#include "space/mouldings.hpp"

namespace creak {
namespace {

// Profiles are in radii. Those of bases rise from 0, and those of capitals hang from it.
constexpr std::array<vec2, 3> column_base{{{1, 0}, {1, 0.9F}, {0, 1.35F}}};
constexpr std::array<vec2, 4> abacus{{{0, -0.6F}, {1, -0.22F}, {1, 0}, {0, 0}}};
constexpr std::array<vec2, 2> shaft_base{{{1.45F, 0}, {1, 1.2F}}};
constexpr std::array<vec2, 2> shaft_capital{{{1, -2.4F}, {1.5F, 0}}};
constexpr std::array<vec2, 4> corbel{{{0, -1.3F}, {1, -0.3F}, {1, 0}, {0, 0}}};

constexpr int octagon = 8;
constexpr vec3 sideways{1, 0, 1};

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

void add_shaft(vec3 foot, float height_m, float radius_m, const Material& material,
               ModelBuilder& model) {
  const vec2 scale(radius_m, std::min(radius_m, height_m / 6));
  model.lathe(stacked(shaft_base, shaft_capital, scale, height_m), {foot}, 6, material,
              ModelBuilder::rounded_deg);
}

/// Four stout shafts and four slender ones round a core.
void add_cluster(vec3 foot, float height_m, float radius_m, const Material& material,
                 ModelBuilder& model) {
  constexpr float core_shade = 0.45F;
  ModelBuilder core;
  add_drum(foot, height_m, 0.5F * radius_m, 4, material, core);
  core.darken(core_shade);
  model.take(std::move(core));
  for (const float facing_deg : {0.0F, 90.0F, 180.0F, 270.0F}) {
    add_shaft(foot + direction_of(facing_deg) * 0.52F * radius_m, height_m, 0.24F * radius_m,
              material, model);
    add_drum(foot + direction_of(facing_deg + 45) * 0.62F * radius_m, height_m, 0.16F * radius_m, 5,
             material, model);
  }
}

void add_pillar(const ColumnPlan& column, ModelBuilder& model) {
  constexpr std::array<vec2, 3> torus{{{0.88F, 0}, {0.86F, 0.24F}, {0.66F, 0.36F}}};
  constexpr std::array<vec2, 4> cushion{
      {{0.66F, -0.7F}, {0.74F, -0.62F}, {0.68F, -0.52F}, {0.85F, 0}}};
  // A short column has a squat base and capital.
  const vec2 scale(column.radius_m, std::min(column.radius_m, column.height_m / 6));
  const Material& material = *column.material;
  const int sides = column.is_clustered ? octagon : 4;
  model.lathe(scaled(column_base, scale), {column.foot}, sides, material);
  model.lathe(scaled(abacus, scale, {0, column.height_m}), {column.foot}, sides, material);

  const float base_m = column_base[1].y * scale.y;
  const float between_m = column.height_m - base_m + abacus[1].y * scale.y;
  const vec3 foot = column.foot + up * base_m;
  if (column.is_clustered) return add_cluster(foot, between_m, column.radius_m, material, model);
  model.lathe(stacked(torus, cushion, scale, between_m), {foot}, 12, material, 40);
}

/// Where a wall shaft must end on its way down: on a column, above whatever is in its way, or else
/// on the floor.
struct Footing {
  float y = 0;
  bool is_corbelled = false;
};

Footing footing_of(const Bounds& shaft, std::size_t room, const Works& works) {
  constexpr float margin_m = 0.4F;
  for (const ColumnPlan& column : works.blueprint.columns) {
    const Bounds pier = column.bounds();
    if (pier.contains(raised(plan(shaft.centre()), pier.centre().y)) && pier.overlaps(shaft)) {
      return {pier.max.y};
    }
  }
  std::vector<Bounds> obstructions = works.stairways;
  obstructions.insert(obstructions.end(), works.openings.begin(), works.openings.end());
  for (const RoomPlan& other : works.blueprint.rooms) {
    if (other.within == room && other.walls == Walls::solid) obstructions.push_back(other.box);
  }
  for (const Bounds& gap : works.junctions) {
    // The walls at its ends still stand, and so may the shafts in its corners.
    obstructions.push_back(gap.grown(-glm::min(gap.size() / 2.0F, shaft.size().x) * sideways));
  }
  Footing footing{shaft.min.y};
  for (const Bounds& obstruction : obstructions) {
    if (obstruction.overlaps(shaft)) {
      footing = {std::max(footing.y, obstruction.max.y + margin_m), true};
    }
  }
  return footing;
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

void add_corbel(vec3 top, float radius_m, const Material& material, ModelBuilder& model) {
  model.lathe(scaled(corbel, vec2(radius_m)), {top}, 6, material);
}

void add_respond(vec3 springer, std::size_t room, Works& works) {
  constexpr float shortest_m = 1.2F;
  constexpr float plinth_m = 0.52F;
  constexpr float buried_m = half_wall_m * 0.9F;
  const RoomPlan& host = works.blueprint.rooms[room];
  const Material& material = *host.finish.trim;
  const float corbel_m = std::clamp(host.box.size().y * 0.025F, 0.19F, 0.3F);
  const float base_m = corbel_m * 0.8F;
  const float shaft_m = corbel_m * 0.55F;
  Bounds solid = Bounds{raised(plan(springer), host.box.min.y), springer}.grown(sideways * base_m);
  const Footing footing = footing_of(solid, room, works);

  // It is cut off at the wall, unless its back could be seen from a joined room.
  const bool is_exposed = overlaps_any(solid, works.junctions);
  const Bounds within = host.box.grown(sideways * (is_exposed ? buried_m : -buried_m));
  ModelBuilder model;
  add_corbel(springer, corbel_m, material, model);
  if (host.finish.shafts && springer.y - footing.y > shortest_m) {
    const vec3 foot = raised(plan(springer), footing.y);
    add_drum(foot, springer.y - foot.y - shaft_m / 2, shaft_m, octagon, material, model);
    if (footing.is_corbelled) add_corbel(foot, base_m, material, model);
    if (footing.y == host.box.min.y) {
      model.lathe(scaled(column_base, {base_m, plinth_m}), {foot}, octagon, material);
    }
    solid.min.y = footing.y;
    works.scenery.add_obstacle(Box{{}, common_to(solid, within)});
  }
  works.model_of(room).take(std::move(model), within);
}

}  // namespace creak
