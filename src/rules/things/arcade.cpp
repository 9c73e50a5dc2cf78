#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/things/opening.hpp"
#include "rules/things/room.hpp"
#include "space/arch_shape.hpp"

namespace creak {
namespace {

class Arcade : public Thing {
 public:
  void declare(Fields& fields) override {
    fields.add("between", between_, "The two rooms whose shared wall it opens.").required();
    fields.add("bays", bays_, "How many arches. By default, one to each bay of the first room.")
        .range(1, 64);
    fields.add("height", height_m_, "To the top of its arches. By default, nearly all the wall.")
        .metres(2.2, 50);
    fields.add("sill", sill_m_, "A low wall between the columns, with tracery over it.")
        .metres(0, 10);
    fields.add("ways", ways_, "Bays with no sill, counted from 1 at the west or north.");
    fields.add("skip", skipped_, "Bays that stay plain wall, counted likewise.");
  }

  void place(Site& site) override {
    const auto wall = find_shared_wall(between_, std::nullopt, site);
    if (!wall) return;
    const int axis = wall->axis();
    const auto lines = bays_ ? divide(wall->sheet.min[axis], wall->sheet.max[axis], *bays_)
                             : bay_lines_of(*wall, between_[0]->plan());
    const std::size_t count = lines.size() - 1;
    if (!check_bays(ways_, count, "ways", site) || !check_bays(skipped_, count, "skip", site) ||
        !design(*wall, lines, site)) {
      return;
    }
    box_.local = wall->sheet;
    for (std::size_t bay = 1; bay <= count; ++bay) {
      if (std::ranges::count(skipped_, bay) > 0) continue;
      const bool is_way = std::ranges::count(ways_, bay) > 0;
      if (!add_bay(*wall, lines[bay - 1], lines[bay], is_way ? 0 : sill_m_, site)) return;
    }
  }

 private:
  /// Sizes the arch and the column that every bay shares.
  bool design(const Opening::Wall& wall, std::span<const float> lines, Site& site) {
    constexpr float narrowest_m = 1.5F;
    constexpr float lowest_spring_m = 1.85F;
    constexpr float spandrel_m = 0.45F;
    constexpr float least_rise_m = 0.3F;
    constexpr float most_of_height = 0.58F;
    constexpr float squatness = 0.85F;
    float bay_m = infinity;
    for (std::size_t i = 1; i < lines.size(); ++i) bay_m = std::min(bay_m, lines[i] - lines[i - 1]);
    const float wall_m = wall.sheet.size().y;
    const float top_m = height_m_.value_or(std::min(wall_m - spandrel_m, 2 * bay_m));
    const float spring_m = std::max(lowest_spring_m, sill_m_ + least_rise_m);
    if (bay_m < narrowest_m) {
      site.report("bays", fmt::format("A bay of {:.3g} m is too narrow: it needs {} m.", bay_m,
                                      narrowest_m));
      return false;
    }
    if (top_m > wall_m || top_m < spring_m + least_rise_m) {
      site.report("height", fmt::format("The arches need a height of {:.3g} m, and the wall has "
                                        "room for {:.3g} m.",
                                        std::max(top_m, spring_m + least_rise_m), wall_m));
      return false;
    }
    const bool first_leads =
        between_[0]->plan().finish.is_stonework() || !between_[1]->plan().finish.is_stonework();
    const Finish& finish = between_[first_leads ? 0 : 1]->plan().finish;
    arch_ = {.height_m = top_m, .owner = id};
    arch_.arches = finish.is_stonework() ? finish.arches : Arches::round;
    arch_.pier_radius_m = std::clamp(top_m * 0.08F, 0.3F, 0.55F);
    arch_.rise_m =
        std::min({ArchShape::natural_rise_m(arch_.arches, bay_m - arch_.pier_radius_m) * squatness,
                  top_m - spring_m, (top_m - sill_m_) * most_of_height});
    column_ = {.height_m = top_m - arch_.rise_m,
               .radius_m = arch_.pier_radius_m,
               .material = finish.trim,
               .is_clustered = arch_.arches == Arches::pointed};
    return true;
  }

  bool add_bay(const Opening::Wall& wall, float from, float to, float sill_m, Site& site) const {
    const auto on_floor = [&](float at) {
      vec3 point = wall.sheet.min;
      point[wall.axis()] = at;
      return point;
    };
    OpeningPlan hole = arch_;
    hole.pose = {on_floor((from + to) / 2) + up * sill_m, facing_of(wall.through)};
    hole.width_m = to - from - hole.pier_radius_m;
    hole.height_m -= sill_m;
    hole.has_tracery = sill_m > 0;
    if (!add_hole(hole, site)) return false;
    if (hole.has_tracery) {
      Box screen = hole.box(half_wall_m);
      screen.local.max.y = std::min(screen.local.max.y, Body::standing_m);
      if (sill_m <= Body::step_m) site.level.scenery.add_obstacle(screen);
    }
    for (const float at : {from, to}) {
      ColumnPlan column = column_;
      column.foot = on_floor(at);
      auto& columns = site.blueprint.columns;
      const auto is_there = [&](const ColumnPlan& other) { return other.foot == column.foot; };
      if (std::ranges::none_of(columns, is_there)) columns.push_back(column);
    }
    return true;
  }

  std::vector<const Room*> between_;
  std::optional<int> bays_;
  std::optional<float> height_m_;
  float sill_m_ = 0;
  std::vector<int> ways_;
  std::vector<int> skipped_;

  OpeningPlan arch_;
  ColumnPlan column_;
};

}  // namespace

void add_arcade(Vocabulary& vocabulary) {
  vocabulary.things.add<Arcade>("arcade", "A row of arches on columns, between two rooms.");
}

}  // namespace creak
