#include "rules/things/opening.hpp"

#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/things/door.hpp"
#include "rules/things/mark.hpp"
#include "rules/things/room.hpp"

namespace creak {

/// A stretch of wall with no thickness, and the way through it.
struct Opening::Wall {
  Bounds sheet;
  vec3 through{};

  int axis() const { return through.x != 0 ? 2 : 0; }
};

namespace {

constexpr float tolerance_m = 0.01F;

vec3 outward_from(int side) {
  const float sign = side % 2 == 0 ? -1 : 1;
  return side < 2 ? vec3(sign, 0, 0) : vec3(0, 0, sign);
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

  void place(Site& site) override {
    Arch::place(site);
    site.make_solid(*this, box_);
    site.activate(*this);
  }

  void fit(const View& /*view*/, std::vector<Panel>& panels) const override {
    static const Material glass;
    panels.push_back({id, opening_.plan().box(0.01F), Panel::Stops::all_but_sight, &glass});
  }
};

}  // namespace

Opening Opening::door() {
  Opening opening(joint_doorway.size().x, joint_doorway.size().y);
  opening.is_door_ = true;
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
  if (is_door_) {
    fields.add("through", through_, "Set by a hallway: the `entry` or `exit` that it is at.");
  }
  if (plan_.glazed) {
    fields.add("in", in_,
               "Instead of `between`: the room whose outer wall, nearest `at`, it cuts.");
    fields.add("sill", sill_m_, "Its height above the floor.").metres(0, 50);
  } else {
    fields.add("drop", drop_, "Allows a floor beyond it that is too low to climb back from.");
  }
  fields.add("at", at_, "Its middle. By default, the middle of the wall.");
  fields.add("width", plan_.width_m, "Of the hole.").metres(0.3, 50);
  fields.add("height", plan_.height_m, "Of the hole.").metres(0.3, 50);
}

std::optional<Opening::Wall> Opening::find_wall(Site& site) const {
  std::vector<Wall> walls;
  // The sides of one room, as far as the other lies just beyond them.
  const auto add_sides = [&](const Room& room, const Room* other, float direction) {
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
  };
  if (between_.empty()) {
    const Room* room = site.room_under(*at_, in_, "at");
    if (room == nullptr) {
      if (at_->y) site.report("at", "This is not on the wall of any room.");
      return std::nullopt;
    }
    add_sides(*room, nullptr, 1);
  } else if (between_[1]->outer_room() == between_[0]) {
    add_sides(*between_[1], between_[0], -1);
  } else {
    add_sides(*between_[0], between_[1], 1);
  }
  if (walls.empty()) {
    site.report("between",
                fmt::format("These rooms share no wall: `{}` {}, and `{}` {}.", between_[0]->name,
                            between_[0]->extent(), between_[1]->name, between_[1]->extent()));
    return std::nullopt;
  }
  return *std::ranges::min_element(walls, {}, [&](const Wall& wall) {
    return at_ ? wall.sheet.distance_to(raised(at_->plan, wall.sheet.min.y))
               : -wall.sheet.size()[wall.axis()];
  });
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
  const bool on_outer_wall = (plan_.glazed || plan_.is_joint) && between_.empty() && at_;
  if (!on_outer_wall && (between_.size() != 2 || between_[0] == between_[1])) {
    site.report("between", "`between` needs two different rooms, as in [hall, kitchen].");
    return false;
  }
  if (!std::ranges::all_of(between_, [&](const Room* room) { return site.require(*room); })) {
    return false;
  }
  const auto wall = find_wall(site);
  if (!wall || !fit_into(*wall, site) || (plan_.is_joint && !finish_joint(site))) return false;
  for (const OpeningPlan& other : site.blueprint.openings) {
    if (!other.box(0).bounds().grown(tolerance_m).overlaps(plan_.box(0).bounds())) continue;
    site.report("at", fmt::format("This overlaps `{}`. Give one of them another `at`.",
                                  site.level[other.owner].name));
    return false;
  }
  site.blueprint.openings.push_back(plan_);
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
