#pragma once

#include "space/works.hpp"

namespace creak {

/// Dresses the walls of a stone room with a plinth, string courses and blind arcades.
void add_stonework(std::size_t room, Works& works);

}  // namespace creak
