#include "space/architecture.hpp"

#include "space/columns.hpp"
#include "space/exterior.hpp"
#include "space/railings.hpp"
#include "space/stairs.hpp"
#include "space/stonework.hpp"
#include "space/surrounds.hpp"
#include "space/trim.hpp"
#include "space/vaults.hpp"

namespace creak {

void build_architecture(const Blueprint& blueprint, Scenery& scenery, Library& library) {
  scenery.cells = Cells(blueprint);
  Works works(blueprint, scenery);
  for (const Face& face : works.faces) {
    scenery.add_obstacle(face.corners());
    add_face(face, works);
  }
  for (const OpeningPlan& opening : blueprint.openings) add_surround(opening, works);
  for (const ColumnPlan& column : blueprint.columns) add_column(column, works);
  for (std::size_t i = 0; i < blueprint.rooms.size(); ++i) {
    const RoomPlan& room = blueprint.rooms[i];
    add_trim(i, works);
    add_vault(i, works);
    if (room.finish.is_stonework()) add_stonework(i, works);
    add_exterior(i, works);
    fence_room(blueprint, room, scenery, works.model_of(i));
  }
  for (const StairPlan& stairs : blueprint.stairs) {
    add_stairs(stairs, blueprint, works.masonry, scenery, works.shared_model());
  }
  std::move(works).finish(library);
}

}  // namespace creak
