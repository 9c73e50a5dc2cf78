#include "rules/things/opening.hpp"

#include <algorithm>
#include <utility>

#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "rules/things/door.hpp"
#include "rules/things/mark.hpp"
#include "rules/things/room.hpp"
#include "space/arch_shape.hpp"
#include "space/tracery.hpp"

namespace creak {

namespace {

constexpr float tolerance_m = 0.01F;

/// The sides of a room, as far as another lies just beyond them, if one is given.
std::vector<Opening::Wall> sides_toward(const Room& room, const Room* other, float direction) {
  std::vector<Opening::Wall> walls;
  for (int side = 0; side < 4; ++side) {
    Bounds sheet = wall_of(room.bounds(), side, 0);
    const vec3 outward = outward_from(side);
    if (other != nullptr) {
      const Bounds& beyond = other->bounds();
      const vec3 along = 1.0F - glm::abs(outward);
      sheet = {glm::mix(sheet.min, glm::max(sheet.min, beyond.min), glm::bvec3(along)),
               glm::mix(sheet.max, glm::min(sheet.max, beyond.max), glm::bvec3(along))};
      const bool has_area =
          glm::all(glm::greaterThan(sheet.size() + glm::abs(outward), vec3(tolerance_m)));
      if (!has_area || !beyond.contains(sheet.centre() + outward * 2.0F * tolerance_m)) continue;
    }
    walls.push_back({sheet, outward * direction});
  }
  return walls;
}

Opening::Wall choose_wall(const std::vector<Opening::Wall>& walls, const std::optional<Spot>& at) {
  return *std::ranges::min_element(walls, {}, [&](const Opening::Wall& wall) {
    return at ? wall.sheet.distance_to(raised(at->plan, wall.sheet.min.y))
              : -wall.sheet.size()[wall.axis()];
  });
}

/// A building's wall goes on above the yard beside it.
float top_of(const Opening::Wall& wall, std::span<const Room* const> between) {
  float top_y = infinity;
  for (const Room* room : between) {
    if (room->plan().finish.ceiling != nullptr) top_y = std::min(top_y, room->bounds().max.y);
  }
  return top_y < infinity ? top_y : wall.sheet.max.y;
}

/// How much of an opening's height can be arch. A way through keeps its full width to head height,
/// and over a door the arch needs some wall to stand on.
float rise_of(const OpeningPlan& hole, float headroom_m) {
  constexpr float head_m = 1.8F;
  constexpr float hood_m = 0.4F;
  constexpr float least_m = 0.25F;
  constexpr float most_of_window = 0.7F;
  float room_m = hole.glazed ? hole.height_m * most_of_window : hole.height_m - head_m;
  if (hole.is_door) room_m = headroom_m - hole.height_m - hood_m;
  const float rise_m = std::min(ArchShape::natural_rise_m(hole.arches, hole.width_m), room_m);
  return room_m < least_m ? 0 : rise_m;
}

class Arch : public Thing {
 public:
  explicit Arch(Opening opening = {1.2F, 2.3F}) : opening_(std::move(opening)) {}

  void declare(Fields& fields) override {
    opening_.declare(fields);
    Thing::declare(fields);
  }

  void place(Site& site) override {
    if (!opening_.cut(site, id)) return;
    box_ = opening_.plan().box(half_wall_m);
    if (!can_vanish() || opening_.plan().glazed) return;
    site.report("present", "An arch cannot come and go. Put a `block` with `present` in it.");
  }

  void verify(Site& site) const override { opening_.verify(site); }

 protected:
  Opening opening_;
};

class Glazing : public Arch {
 public:
  Glazing() : Arch(Opening::window()) {}

  void declare(Fields& fields) override {
    Arch::declare(fields);
    fields.add("glass", glass_, "Its pane. By default, that of the room's style.");
  }

  void place(Site& site) override {
    Arch::place(site);
    site.activate(*this);
    if (glass_ == nullptr) glass_ = opening_.glass();
    for (const OpeningPlan& hole : opening_.holes()) {
      site.make_solid(*this, hole.box(half_wall_m));
      if (glass_ != nullptr) panes_.push_back(site.library.adopt(pane_of(hole, *glass_)));
    }
  }

  void fit(const View& /*view*/, std::vector<Panel>& panels) const override {
    static const Material glass;
    for (const OpeningPlan& hole : opening_.holes()) {
      panels.push_back({id, hole.box(0.01F), Panel::Stops::all_but_sight, &glass});
    }
  }

  void show(const View& /*view*/, Stage& stage) const override {
    for (std::size_t i = 0; i < panes_.size(); ++i) {
      stage.actors.push_back(
          {stage.key(id, static_cast<int>(i)), panes_[i], opening_.holes()[i].pose.matrix()});
    }
  }

 private:
  const Material* glass_ = nullptr;
  std::vector<const Model*> panes_;
};

}  // namespace

Opening Opening::door() {
  Opening opening(joint_doorway.size().x, joint_doorway.size().y);
  opening.plan_.is_door = true;
  return opening;
}

Opening Opening::window() {
  Opening opening(1.2F, 1.4F);
  opening.plan_.glazed = true;
  opening.sill_m_ = 0.9F;
  return opening;
}

void Opening::declare(Fields& fields) {
  fields.add("between", between_, "The two rooms whose shared wall it cuts.");
  if (plan_.is_door) {
    fields.add("through", through_, "Set by a hallway: the `entry` or `exit` that it is at.");
  }
  if (plan_.glazed) {
    fields.add("in", in_,
               "Instead of `between`: the room whose outer wall, nearest `at`, it cuts.");
    fields.add("sill", sill_m_, "Its height above the floor.").metres(0, 50);
    fields.add("row", in_every_bay_, "Repeats it in the middle of every bay of its wall.");
    fields.add("skip", skipped_, "Bays of a row to leave blank, from 1 at the west or north.");
  } else {
    fields.add("drop", drop_, "Allows a floor beyond it that is too low to climb back from.");
  }
  fields.add("at", at_, "Its middle. By default, the middle of the wall.");
  fields.add("width", plan_.width_m, "Of the hole.").metres(0.3, 50);
  fields.add("height", plan_.height_m, "Of the hole.").metres(0.3, 50);
}

std::optional<Opening::Wall> find_shared_wall(std::span<const Room* const> between,
                                              const std::optional<Spot>& at, Site& site) {
  if (between.size() != 2 || between[0] == between[1]) {
    site.report("between", "`between` needs two different rooms, as in [hall, kitchen].");
    return std::nullopt;
  }
  if (!std::ranges::all_of(between, [&](const Room* room) { return site.require(*room); })) {
    return std::nullopt;
  }
  const auto walls = between[1]->outer_room() == between[0]
                         ? sides_toward(*between[1], between[0], -1)
                         : sides_toward(*between[0], between[1], 1);
  if (!walls.empty()) return choose_wall(walls, at);
  site.report("between",
              fmt::format("These rooms share no wall: `{}` {}, and `{}` {}.", between[0]->name,
                          between[0]->extent(), between[1]->name, between[1]->extent()));
  return std::nullopt;
}

std::vector<float> bay_lines_of(const Opening::Wall& wall, const RoomPlan& room) {
  const int axis = wall.axis();
  const std::vector<float> all = room.bay_lines(axis);
  const float least_m = (all[1] - all[0]) / 2;
  std::vector<float> lines{wall.sheet.min[axis]};
  for (const float line : all) {
    if (line > lines.front() + least_m && line < wall.sheet.max[axis] - least_m) {
      lines.push_back(line);
    }
  }
  lines.push_back(wall.sheet.max[axis]);
  return lines;
}

bool check_bays(std::span<const int> numbers, std::size_t bays, std::string_view field,
                Site& site) {
  for (const int number : numbers) {
    if (number >= 1 && std::cmp_less_equal(number, bays)) continue;
    site.report(field, fmt::format("There is no bay {}: this wall has {}.", number, bays));
    return false;
  }
  return true;
}

bool add_hole(const OpeningPlan& hole, Site& site) {
  for (const OpeningPlan& other : site.blueprint.openings) {
    if (!other.box(0).bounds().grown(tolerance_m).overlaps(hole.box(0).bounds())) continue;
    site.report("at", fmt::format("This overlaps `{}`. Give one of them another `at`.",
                                  site.level[other.owner].name));
    return false;
  }
  site.blueprint.openings.push_back(hole);
  return true;
}

std::optional<Opening::Wall> Opening::find_wall(Site& site) const {
  const bool on_outer_wall = (plan_.glazed || plan_.is_joint) && between_.empty() && at_;
  if (!on_outer_wall) return find_shared_wall(between_, at_, site);
  const Room* room = site.room_under(*at_, in_, "at");
  if (room != nullptr) return choose_wall(sides_toward(*room, nullptr, 1), at_);
  if (at_->y) site.report("at", "This is not on the wall of any room.");
  return std::nullopt;
}

/// Stonework on either side makes it an arch, which is taller than a square opening would be.
void Opening::take_style(const Wall& wall, const Site& site) {
  constexpr float height_per_width = 1.8F;
  constexpr float tallest_way_m = 3;
  constexpr float hood_m = 0.45F;
  for (const float side : {1.0F, -1.0F}) {
    const vec3 beside = wall.sheet.centre() + wall.through * side * half_wall_m;
    const auto room =
        site.blueprint.room_at(raised(creak::plan(beside), wall.sheet.min.y + tolerance_m));
    if (!room || (side > 0 && between_.empty())) continue;
    const Finish& finish = site.blueprint.rooms[*room].finish;
    if (finish.is_stonework()) plan_.arches = finish.arches;
    if (finish.glass != nullptr) glass_ = finish.glass;
  }
  plan_.has_tracery = plan_.glazed && plan_.arches != Arches::square;
  if (plan_.arches == Arches::square || plan_.is_door || site.is_given("height")) return;
  const float wanted_m =
      std::max(plan_.width_m * height_per_width, plan_.glazed ? 0 : tallest_way_m);
  plan_.height_m =
      std::max(plan_.height_m, std::min(wanted_m, wall.sheet.size().y - sill_m_ - hood_m));
}

bool Opening::fit_into(const Wall& wall, Site& site) {
  constexpr float narrowest_m = 0.8F;
  constexpr float lowest_m = 1.8F;
  const int axis = wall.axis();
  const float length_m = wall.sheet.size()[axis] - wall_thickness_m;
  vec3 sill = at_ ? raised(at_->plan, 0) : wall.sheet.centre();
  sill.y = at_ && at_->y && !plan_.glazed ? *at_->y : wall.sheet.min.y + sill_m_;
  const float headroom_m = wall.sheet.max.y - sill.y;
  if (!site.is_given("width")) plan_.width_m = std::clamp(length_m, narrowest_m, plan_.width_m);
  if (!site.is_given("height") && headroom_m >= (plan_.glazed ? narrowest_m : lowest_m)) {
    plan_.height_m = std::min(plan_.height_m, headroom_m);
  }
  plan_.pose = {glm::clamp(sill, wall.sheet.min, wall.sheet.max), facing_of(wall.through)};
  plan_.rise_m = rise_of(plan_, top_of(wall, between_) - sill.y);

  const float slack_m = (length_m - plan_.width_m) / 2;
  const float middle = wall.sheet.centre()[axis];
  if (slack_m < -tolerance_m) {
    site.report("width", fmt::format("The wall has room for a width of only {:.3g} m.", length_m));
  } else if (plan_.height_m > headroom_m + tolerance_m) {
    site.report("height",
                fmt::format("The wall has room for a height of only {:.3g} m.", headroom_m));
  } else if (glm::distance(sill, plan_.pose.position) > 1 ||
             std::abs(sill[axis] - middle) > slack_m + tolerance_m) {
    vec3 nearest = plan_.pose.position;
    nearest[axis] = glm::clamp(sill[axis], middle - slack_m, middle + std::max(slack_m, 0.0F));
    site.report("at", fmt::format("It does not fit in the wall there. Try [{:.4g}, {:.4g}].",
                                  nearest.x, nearest.z));
  } else {
    return true;
  }
  return false;
}

bool Opening::aim_at_mark(Site& site) {
  if (!site.level.ends.include(plan_.owner)) {
    site.report("through", "Only a segment's `entry_door` and `exit_door` take `through`.");
    return false;
  }
  if (!site.require(*through_)) return false;
  const vec3 point = through_->pose().position;
  at_ = Spot{creak::plan(point), point.y};
  between_.clear();
  plan_.is_joint = true;
  return true;
}

/// The doorway was found facing out of its room. An entry faces in.
bool Opening::finish_joint(Site& site) {
  const vec3 outside = plan_.pose.to_outer({0, 1, -2 * half_wall_m});
  if (site.level.ends.entry->id == plan_.owner) {
    plan_.pose.facing_deg = turn_between(0, plan_.pose.facing_deg + 180);
  }
  const auto facing = through_->facing();
  if (std::ranges::any_of(site.rooms,
                          [&](const Room* room) { return room->bounds().contains(outside); })) {
    site.report("at",
                fmt::format("`{}` must be on an outer wall, but there is a room behind this one.",
                            through_->name));
  } else if (vec2(plan_.width_m, plan_.height_m) != vec2(joint_doorway.size())) {
    site.report("at", "There must be room here for a doorway of 1 by 2.1 m.");
  } else if (facing && std::abs(turn_between(facing->degrees, plan_.pose.facing_deg)) > 1) {
    site.report("at",
                fmt::format("`{}` must face the way of travel through its wall: `facing: {}`.",
                            through_->name, std::lround(plan_.pose.facing_deg + 360) % 360));
  } else {
    return true;
  }
  return false;
}

bool Opening::cut(Site& site, ThingId owner) {
  plan_.owner = owner;
  if (through_ != nullptr && !aim_at_mark(site)) return false;
  const auto wall = find_wall(site);
  if (!wall) return false;
  take_style(*wall, site);
  if (in_every_bay_) return cut_row(*wall, site);
  if (skipped_.empty()) return cut_one(*wall, site);
  site.report("skip", "Only a window with `row: true` has bays to skip.");
  return false;
}

bool Opening::cut_one(const Wall& wall, Site& site) {
  if (!fit_into(wall, site) || (plan_.is_joint && !finish_joint(site)) || !add_hole(plan_, site)) {
    return false;
  }
  holes_.push_back(plan_);
  return true;
}

bool Opening::cut_row(const Wall& wall, Site& site) {
  const Room* room = between_.empty() ? site.room_under(*at_, in_, "at") : between_[0];
  const std::vector<float> lines = bay_lines_of(wall, room->plan());
  if (!check_bays(skipped_, lines.size() - 1, "skip", site)) return false;
  for (std::size_t bay = 1; bay < lines.size(); ++bay) {
    if (std::ranges::count(skipped_, bay) > 0) continue;
    vec3 middle = wall.sheet.centre();
    middle[wall.axis()] = (lines[bay - 1] + lines[bay]) / 2;
    at_ = Spot{creak::plan(middle)};
    if (!cut_one(wall, site)) return false;
  }
  return true;
}

void Opening::verify(Site& site) const {
  if (plan_.glazed || plan_.is_joint) return;
  for (const float side : {1.0F, -1.0F}) {
    const vec3 beyond = plan_.pose.to_outer({0, 0, side * 0.3F});
    if (site.surroundings(beyond).ground(beyond, Body::step_m)) continue;

    const Room& lower = *between_[side > 0 ? 0 : 1];
    if (!drop_) {
      return site.report("between",
                         fmt::format("The sill is {:.3g} m above the floor of `{}`, too high to "
                                     "step. Add stairs, or `drop: true`.",
                                     beyond.y - lower.bounds().min.y, lower.name));
    }
    const vec3 landing = plan_.pose.to_outer({0, 0, side * 0.8F});
    site.level.scenery.drops.push_back({plan_.pose.to_outer({0, 0, -side * 0.5F}),
                                        raised(creak::plan(landing), lower.bounds().min.y)});
  }
}

void add_opening(Vocabulary& vocabulary) {
  vocabulary.things.add<Arch>("arch", "An open way between two rooms.");
  vocabulary.things.add<Glazing>("window", "Passes light and sight, and stops the player.");
}

}  // namespace creak
