#include "rules/things/room.hpp"

#include <algorithm>

#include "rules/load/site.hpp"

namespace creak {

template <>
struct Codec<Room::Surface> {
  static std::string name() { return "material"; }
  static void read(const Node& node, Room::Surface& value, Reader& reader) {
    const bool is_walls = same_name(node.key, "walls");
    if (same_name(node.text, "none")) {
      value.walls = Walls::none;
    } else if (is_walls && same_name(node.text, "railing")) {
      value.walls = Walls::railing;
    } else {
      reader.read(node, value.material);
    }
  }
};

namespace {

constexpr float overlap_slack_m = 0.01F;
constexpr float narrowest_m = 0.5F;
constexpr float widest_m = 500;

}  // namespace

void Room::declare(Fields& fields) {
  fields.add("from", from_, "One corner, as [x, z].").metres(-2000, 2000).required();
  fields.add("to", to_, "The opposite corner.").metres(-2000, 2000).required();
  fields.add("height", height_m_, "From floor to ceiling.").metres(0.5, 60);
  fields.add("elevation", elevation_m_, "The height of its floor.").metres(-150, 150);
  fields.add("style", style_, "Its materials and trim.").preset("plain");
  fields.add("walls", walls_, "Overrides the style. Also `railing` or `none`.");
  fields.add("floor", floor_, "Overrides the style.");
  fields.add("ceiling", ceiling_, "Overrides the style. `none` opens it to the sky.");
  fields.add("vault", vault_, "Overrides the style.");
  fields.add("bay", bay_m_, "Overrides the style.").metres(2, 20);
  fields.add("spans", plan_.spans, "Vaults side by side, with rows of columns between.")
      .range(1, 8);
  fields.add("joins", joins_, "A room that it touches or overlaps, with no wall between them.");
  fields.add("within", within_, "A room that it is inside, as a balcony is inside a hall.");
  declare_clues(fields);
}

void Room::place(Site& site) {
  plan_.box = Bounds::spanning(raised(from_, elevation_m_), raised(to_, elevation_m_ + height_m_));
  plan_.walls = walls_.walls;
  const vec2 size = creak::plan(plan_.box.size());
  if (std::min(size.x, size.y) < narrowest_m || std::max(size.x, size.y) > widest_m) {
    return site.report("to", fmt::format("This room is {} by {} m. Each side must be {} to {} m.",
                                         size.x, size.y, narrowest_m, widest_m));
  }
  choose_finish();
  attach(site);
  check_overlaps(site);
  box_.local = plan_.box;
  index_ = site.rooms.size();
  site.rooms.push_back(this);
  site.blueprint.rooms.push_back(plan_);
  site.level.regions.push_back(this);
}

void Room::choose_finish() {
  Finish& finish = plan_.finish = style_->finish;
  if (walls_.material != nullptr) {
    finish.walls = walls_.material;
    finish.wainscot = nullptr;
  }
  if (floor_ != nullptr) finish.floor = floor_;
  if (ceiling_.material != nullptr) finish.ceiling = ceiling_.material;
  if (ceiling_.walls == Walls::none) finish.ceiling = nullptr;
  finish.vault = vault_.value_or(finish.vault);
  finish.bay_m = bay_m_.value_or(finish.bay_m);
}

void Room::attach(Site& site) {
  if (within_ != nullptr && site.require(*within_)) {
    const Bounds& outer = within_->plan_.box;
    plan_.within = within_->index_;
    plan_.box.max.y = plan_.is_enclosed() ? std::min(plan_.box.max.y, outer.max.y) : outer.max.y;
    const Bounds room_for_it = outer.grown(overlap_slack_m);
    if (!room_for_it.contains(plan_.box.min) || !room_for_it.contains(plan_.box.max)) {
      site.report("within",
                  fmt::format("It sticks out of `{}`, which {}, from {} m to {} m high.",
                              within_->name, within_->extent(), outer.min.y, outer.max.y));
    }
    dynamic_cast<Room&>(*site.level.things[within_->id.index()]).inner_.push_back(this);
  }
  const bool is_answer = joins_ != nullptr && joins_->joins_ == this && joins_->id > id;
  if (joins_ != nullptr && !is_answer && site.require(*joins_)) {
    plan_.joins = joins_->index_;
    const vec3 gap = junction(plan_, joins_->plan_).size();
    if (!plan_.box.grown(overlap_slack_m).overlaps(joins_->plan_.box) || gap.y <= 0 ||
        std::max(gap.x, gap.z) <= 2 * wall_thickness_m) {
      site.report("joins",
                  fmt::format("It does not meet `{}`, which {}.", joins_->name, joins_->extent()));
    }
  }
}

bool Room::may_overlap(const Room& earlier) const {
  if (joins_ == &earlier || earlier.joins_ == this) return true;
  // A host is always placed first, so the chain is short unless it has been reported as a circle.
  return plan_.within && (within_ == &earlier || within_->may_overlap(earlier));
}

void Room::check_overlaps(Site& site) const {
  for (const Room* other : site.rooms) {
    if (!plan_.box.grown(-overlap_slack_m).overlaps(other->plan_.box) || may_overlap(*other)) {
      continue;
    }
    site.report("from",
                fmt::format("This overlaps `{0}`, which {1}. Move it, or add `joins: {0}` or "
                            "`within: {0}`.",
                            other->name, other->extent()));
    return;
  }
}

bool Room::contains(vec3 feet) const {
  const vec3 knee = feet + up * Body::step_m;
  const bool in_box = bounds().contains(knee) && knee.x < bounds().max.x && knee.z < bounds().max.z;
  return in_box && std::ranges::none_of(
                       inner_, [&](const Room* room) { return room->bounds().contains(knee); });
}

std::string Room::extent() const {
  return fmt::format("runs from [{}, {}] to [{}, {}]", from_.x, from_.y, to_.x, to_.y);
}

}  // namespace creak
