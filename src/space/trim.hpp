#pragma once

#include "space/works.hpp"

// What makes a box look like a room: wainscot, panels, rails, cornices, beams and roses.
namespace creak {

/// Adds a face of the masonry to its room, with the wainscot at its foot if it has one.
void add_face(const Face& face, Works& works);

/// Adds whatever joinery and plasterwork a room's style has.
void add_trim(std::size_t room, Works& works);

}  // namespace creak
