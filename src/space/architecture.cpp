#include "space/architecture.hpp"

#include "space/masonry.hpp"
#include "space/railings.hpp"
#include "space/stairs.hpp"
#include "space/trim.hpp"

namespace creak {
namespace {

/// The innermost room at a point.
std::optional<std::size_t> room_at(const Blueprint& blueprint, vec3 point) {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < blueprint.rooms.size(); ++i) {
    const RoomPlan& room = blueprint.rooms[i];
    if (room.box.contains(point) && (!found || room.within)) found = i;
  }
  return found;
}

/// One model for each room, and one for the outside, so that each can be culled and lit alone.
class RoomModels {
 public:
  explicit RoomModels(const Blueprint& blueprint) : builders_(blueprint.rooms.size() + 1) {}

  ModelBuilder& of(std::optional<std::size_t> room) { return builders_[room ? *room + 1 : 0]; }

  void finish(Scenery& scenery, Library& library) && {
    for (std::size_t i = 0; i < builders_.size(); ++i) {
      if (builders_[i].empty()) continue;
      scenery.fixtures.push_back({.model = library.adopt(std::move(builders_[i]).finish()),
                                  .cell = i == 0 ? Cells::outdoors : scenery.cells.of_room(i - 1)});
    }
  }

 private:
  std::vector<ModelBuilder> builders_;
};

void add_frames(const Blueprint& blueprint, const OpeningPlan& opening, RoomModels& models) {
  for (const Pose& side : {opening.pose, opening.pose.about_face()}) {
    const auto room = room_at(blueprint, side.to_outer({0, opening.height_m / 2, -half_wall_m}));
    if (!room) continue;
    const Material& joinery = *blueprint.rooms[*room].finish.trim;
    add_frame(opening, side, joinery, models.of(room));
    if (opening.glazed) add_sashes(opening, side, joinery, models.of(room));
  }
}

}  // namespace

void build_architecture(const Blueprint& blueprint, Scenery& scenery, Library& library) {
  scenery.cells = Cells(blueprint);
  const Masonry masonry(blueprint);
  RoomModels models(blueprint);
  for (const Face& face : masonry.faces()) {
    scenery.add_obstacle(corners_of(face));
    add_face(face, face.room ? &blueprint.rooms[*face.room] : nullptr, models.of(face.room));
  }
  for (const OpeningPlan& opening : blueprint.openings) add_frames(blueprint, opening, models);
  for (std::size_t i = 0; i < blueprint.rooms.size(); ++i) {
    fence_room(blueprint, blueprint.rooms[i], scenery, models.of(i));
  }
  std::move(models).finish(scenery, library);

  for (const StairPlan& stairs : blueprint.stairs) {
    ModelBuilder model;
    add_stairs(stairs, blueprint, masonry, scenery, model);
    scenery.fixtures.push_back({.model = library.adopt(std::move(model).finish())});
  }
}

}  // namespace creak
