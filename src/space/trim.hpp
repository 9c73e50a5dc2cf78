#pragma once

#include "space/masonry.hpp"
#include "space/model_builder.hpp"

// What makes a box look like a room: wainscot, skirting, cornices, frames and sashes.
namespace creak {

/// Anticlockwise from the front.
std::array<vec3, 4> corners_of(const Face& face);

/// Adds a face with whatever trim its room has. `room` is null for the outside.
void add_face(const Face& face, const RoomPlan* room, ModelBuilder& model);

/// These dress the side of an opening that `side` faces.
void add_frame(const OpeningPlan& opening, const Pose& side, const Material& material,
               ModelBuilder& model);
void add_sashes(const OpeningPlan& opening, const Pose& side, const Material& material,
                ModelBuilder& model);

}  // namespace creak
