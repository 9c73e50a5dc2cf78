#pragma once

#include "space/works.hpp"

namespace creak {

/// What a room shows to the open air: a plinth, buttresses, a parapet and a roof, or the coping on
/// the walls of a yard. Each is left out where another room is in its way.
void add_exterior(std::size_t room, Works& works);

}  // namespace creak
