#include "space/stonework.hpp"

#include <algorithm>

#include "space/arch_shape.hpp"

namespace creak {
namespace {

constexpr float plinth_m = 0.42F;
constexpr std::array<vec2, 4> plinth{
    {{0.05F, 0}, {0.05F, 0.33F}, {0.045F, plinth_m}, {0, plinth_m}}};
constexpr std::array<vec2, 4> string_course{
    {{0, -0.09F}, {0.07F, -0.02F}, {0.07F, 0.03F}, {0, 0.08F}}};

/// A storey of blind arches, with a string course over it.
struct Tier {
  float bottom_y = 0;
  float height_m = 0;
  float proud_m = 0;
};

void add_blind_arches(const Run& run, const Tier& tier, const Finish& finish, ModelBuilder& model) {
  constexpr float arch_m = 1.4F;
  constexpr float bar_m = 0.06F;
  constexpr float margin_m = 0.08F;
  constexpr float back_m = 0.01F;
  constexpr float recess_shade = 0.5F;  // The wall is too thin for a real recess.
  if (run.length_m < arch_m * 0.6F) return;
  const int count = parts_in(run.length_m, arch_m);
  const float half_m = (run.length_m / 2 - margin_m) / static_cast<float>(count);
  const float rise_m =
      std::min(ArchShape::natural_rise_m(finish.arches, 2 * half_m), tier.height_m / 2);
  const ArchShape shape{finish.arches, half_m, tier.height_m - rise_m - 4 * bar_m, rise_m};
  const Outline bar{{-bar_m, 0}, {0, tier.proud_m}, {bar_m, 0}};
  ModelBuilder backs;
  for (int i = 0; i <= count; ++i) {
    const vec3 foot = run.facade.at({margin_m + 2 * half_m * static_cast<float>(i), 0});
    const Facade wall{raised(plan(foot), tier.bottom_y), run.facade.out};
    add_moulding(wall, Outline{{0, 0}, {0, shape.spring_m}}, bar, *finish.trim, model);
    if (i == count) break;
    const Facade niche{wall.at({half_m, 0}), wall.out};
    add_moulding(niche, shape.curve(3), bar, *finish.trim, model);
    add_infill(niche.advanced(back_m), shape.outline(3), *finish.walls, backs);
  }
  backs.darken(recess_shade);
  model.take(std::move(backs));
}

/// What a blind arcade stops at: openings, stairs, galleries, and the shafts between bays.
std::vector<Bounds> breaks_in(std::size_t room, const Works& works) {
  constexpr float shaft_m = 0.22F;
  const RoomPlan& plan = works.blueprint.rooms[room];
  std::vector<Bounds> breaks = works.openings;
  breaks.insert(breaks.end(), works.stairways.begin(), works.stairways.end());
  for (const RoomPlan& other : works.blueprint.rooms) {
    if (other.within == room) breaks.push_back(other.box.grown(up * wall_thickness_m));
  }
  for (const float x : plan.bay_lines(0)) {
    for (const float z : plan.bay_lines(2)) {
      const Bounds line{{x, plan.box.min.y, z}, {x, plan.box.max.y, z}};
      breaks.push_back(line.grown({shaft_m, 0, shaft_m}));
    }
  }
  return breaks;
}

/// The top of the tallest arcade that opens into a room.
std::optional<float> arcade_top_y(const RoomPlan& room, const Works& works) {
  std::optional<float> top;
  for (std::size_t i = 0; i < works.openings.size(); ++i) {
    const Bounds& arch = works.openings[i];
    if (works.blueprint.openings[i].pier_radius_m == 0 || !arch.overlaps(room.box)) continue;
    top = std::max(top.value_or(arch.max.y), arch.max.y);
  }
  return top;
}

}  // namespace

void add_stonework(std::size_t room, Works& works) {
  constexpr float tier_m = 1.9F;
  constexpr float frieze_m = 1;
  const RoomPlan& plan = works.blueprint.rooms[room];
  const float top_y = plan.box.max.y - frieze_m;
  const std::vector<Face> walls = works.walls_of(room);
  ModelBuilder& model = works.model_of(room);
  const auto add_band = [&](float y, std::span<const vec2> profile) {
    add_course(clear_of(runs_at(walls, y), profile, works.openings), profile, *plan.finish.trim,
               model);
  };
  const auto add_tier = [&](const Tier& tier) {
    if (tier.bottom_y + tier.height_m > top_y) return;
    add_band(tier.bottom_y + tier.height_m, string_course);
    if (!plan.finish.blind_arcade) return;
    const Outline extent{{0, 0}, {tier.proud_m, tier.height_m - 0.2F}};
    for (const Run& run : clear_of(runs_at(walls, tier.bottom_y), extent, breaks_in(room, works))) {
      add_blind_arches(run, tier, plan.finish, model);
    }
  };
  if (plan.finish.wainscot == nullptr) {
    add_band(plan.box.min.y, plinth);
    add_tier({plan.box.min.y + plinth_m, tier_m, 0.04F});
  }
  // A triforium stands over the arcade.
  if (const auto y = arcade_top_y(plan, works); y && *y + tier_m < top_y) {
    const float ledge_y = *y - string_course.front().y;
    add_band(ledge_y, string_course);
    add_tier({ledge_y, tier_m, 0.07F});
  }
}

}  // namespace creak
