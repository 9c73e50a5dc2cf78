#include "rules/load/site.hpp"

#include <algorithm>

#include "rules/things/room.hpp"
#include "space/architecture.hpp"

namespace creak {

void Site::build() {
  for (const auto& thing : level.things) {
    if (dynamic_cast<const Room*>(thing.get()) == nullptr) continue;
    place(thing->id);
    rooms_are_whole_ &= entries_[thing->id.index()].status == Status::placed;
  }
  for (const auto& thing : level.things) {
    if (!thing->is_platform()) continue;
    place(thing->id);
    platforms_.push_back(thing->whereabouts());
  }
  for (const auto& thing : level.things) place(thing->id);

  const auto lacks_materials = [](const RoomPlan& room) {
    const Finish& made = room.finish;
    return made.walls == nullptr || made.floor == nullptr || made.outside == nullptr ||
           made.trim == nullptr;
  };
  if (!rooms_are_whole_ || std::ranges::any_of(blueprint.rooms, lacks_materials)) return;
  build_architecture(blueprint, level.scenery, library);
  obstacles_.obstacles = level.scenery.obstacles;
  tracer_ = std::make_unique<Tracer>(obstacles_);
  for (const auto& thing : level.things) {
    placing_ = {thing->id};
    if (current().status == Status::placed) thing->verify(*this);
  }
}

void Site::place(ThingId thing) {
  Status& status = entries_[thing.index()].status;
  if (status != Status::waiting) return;
  status = Status::placing;
  placing_.push_back(thing);
  level.things[thing.index()]->place(*this);
  placing_.pop_back();
  if (status == Status::placing) status = Status::placed;
}

bool Site::require(const Thing& other) {
  constexpr std::size_t longest_chain = 64;
  const Status& status = entries_[other.id.index()].status;
  if (status == Status::placing || placing_.size() > longest_chain) {
    report("", fmt::format("This and `{}` each take their place from the other.", other.name));
    return false;
  }
  place(other.id);
  if (status != Status::placed) current().status = Status::faulty;
  return status == Status::placed;
}

void Site::report(std::string_view field, std::string message) {
  problems_.add(current().record.source_of(field), std::move(message));
  current().status = Status::faulty;
}

const Room* Site::room_under(const Spot& spot, const Room* in, std::string_view field) {
  const std::string where = fmt::format("[{}, {}]", spot.plan.x, spot.plan.y);
  if (in != nullptr) {
    if (!require(*in)) return nullptr;
    if (in->plan().covers(spot.plan)) return in;
    report(field, fmt::format("{} is not in `{}`, which {}.", where, in->name, in->extent()));
    return nullptr;
  }
  const Room* found = nullptr;
  for (const Room* room : rooms) {
    const float floor = room->plan().box.min.y;
    if (!room->plan().covers(spot.plan) || (spot.y && floor > *spot.y)) continue;
    if (found != nullptr && !spot.y && floor != found->plan().box.min.y) {
      report(field, fmt::format("{} is over two floors. Add `in: {}` or `in: {}`.", where,
                                found->name, room->name));
      return nullptr;
    }
    if (found == nullptr || floor >= found->plan().box.min.y) found = room;
  }
  if (found == nullptr && !spot.y) {
    current().status = Status::faulty;
    if (rooms_are_whole_) report(field, where + " is in no room. Move it, or give [x, y, z].");
  }
  return found;
}

std::optional<vec3> Site::locate(const Spot& spot, const Room* in, std::string_view field) {
  if (spot.y && in == nullptr) return raised(spot.plan, *spot.y);
  const Room* room = room_under(spot, in, field);
  if (room == nullptr) return std::nullopt;
  if (spot.y) return raised(spot.plan, *spot.y);
  constexpr float contact_m = 0.002F;
  vec3 point = raised(spot.plan, room->bounds().min.y);
  for (const Box& platform : platforms_) {
    const float top = platform.bounds().max.y;
    const bool has_headroom = top + Body::crouching_m < room->bounds().max.y;
    if (has_headroom && platform.contains(point + up * contact_m)) point.y = top;
  }
  return point;
}

void Site::make_solid(const Thing& thing, const Box& box) {
  if (!thing.can_vanish()) return level.scenery.add_obstacle(box);
  activate(thing);
  if (box.local.size().y <= Body::step_m) return;
  const vec3 margin(Body::radius_m, 0, Body::radius_m);
  Bounds barred = box.local.grown(margin);
  barred.min.y -= Body::standing_m;
  level.scenery.gates.push_back({thing.id, 0, {box.pose, barred}});
}

Surroundings Site::surroundings(vec3 feet) const {
  Surroundings around;
  around.gather(*tracer_, feet);
  return around;
}

void Site::activate(const Thing& thing) {
  if (level.active.empty() || level.active.back() != &thing) level.active.push_back(&thing);
}

}  // namespace creak
