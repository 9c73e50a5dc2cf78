#pragma once

#include "space/blueprint.hpp"
#include "space/model_builder.hpp"
#include "space/scenery.hpp"

namespace creak {

/// Turned balusters between newels, or a little arcade of stone.
struct Balustrade {
  const Material* material = nullptr;
  bool is_stonework = false;
};

/// A level or sloping railing, and a barrier of the given height along it.
void add_railing(vec3 from, vec3 to, float barrier_m, const Balustrade& kind, Scenery& scenery,
                 ModelBuilder& model);

/// Closes the edges of a room without walls wherever they lead nowhere: with a railing if it has
/// `walls: railing`, and otherwise unseen.
void fence_room(const Blueprint& blueprint, const RoomPlan& room, Scenery& scenery,
                ModelBuilder& model);

}  // namespace creak
