#include "space/works.hpp"

#include <algorithm>
#include <iterator>

#include "space/body.hpp"
#include "space/surrounds.hpp"

namespace creak {

Works::Works(const Blueprint& plans, Scenery& built)
    : blueprint(plans),
      scenery(built),
      masonry(plans),
      faces(masonry.faces()),
      models_(plans.rooms.size() + 1) {
  constexpr float tread_m = 0.5F;
  constexpr float elbow_m = 0.15F;
  std::ranges::transform(plans.openings, std::back_inserter(openings), bounds_of_surround);
  for (const RoomPlan& room : plans.rooms) {
    if (room.joins) junctions.push_back(junction(room, plans.rooms[*room.joins]));
  }
  for (const StairPlan& stairs : plans.stairs) {
    stairways.push_back(stairs.well().bounds());
    const int count = parts_in(stairs.run_m(), tread_m);
    const vec3 reach(stairs.width_m / 2 + elbow_m, 0, tread_m);
    for (const float share : divide(0, 1, count)) {
      const Pose at{glm::mix(stairs.bottom, stairs.top, share), stairs.pose().facing_deg};
      stairways.push_back(Box{at, {-reach, reach + up * (Body::standing_m + tread_m)}}.bounds());
    }
  }
}

void Works::fit(ModelBuilder piece, std::optional<std::size_t> room) {
  constexpr float buried_m = 0.02F;
  auto host = room;
  while (host && blueprint.rooms[*host].walls != Walls::solid) host = blueprint.rooms[*host].within;
  if (!host || !blueprint.rooms[*host].is_enclosed()) return model_of(room).take(std::move(piece));
  model_of(room).take(std::move(piece), blueprint.rooms[*host].box.grown(up * buried_m));
}

std::vector<Face> Works::walls_of(std::size_t room) const {
  std::vector<Face> walls;
  std::ranges::copy_if(faces, std::back_inserter(walls),
                       [&](const Face& face) { return face.room == room && face.takes_trim; });
  return walls;
}

void Works::finish(Library& library) && {
  constexpr float chunk_m = 6;
  for (std::size_t i = 0; i < models_.size(); ++i) {
    std::optional<std::size_t> cell;
    if (i <= blueprint.rooms.size()) cell = i == 0 ? Cells::outdoors : scenery.cells.of_room(i - 1);
    for (ModelBuilder& chunk : std::move(models_[i]).split(chunk_m)) {
      Model model = std::move(chunk).finish();
      if (model.meshes.empty()) continue;
      scenery.fixtures.push_back({.model = library.adopt(std::move(model)), .cell = cell});
    }
  }
}

Bounds common_to(const Bounds& a, const Bounds& b) {
  return {glm::max(a.min, b.min), glm::min(a.max, b.max)};
}

bool overlaps_any(const Bounds& box, std::span<const Bounds> others) {
  return std::ranges::any_of(others, [&](const Bounds& other) { return other.overlaps(box); });
}

}  // namespace creak
