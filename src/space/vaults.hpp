#pragma once

#include "space/works.hpp"

namespace creak {

/// Hangs a room's vault from its ceiling, a bay at a time, with whatever carries it. The vault is
/// made shallower until it clears every opening, stair and gallery, and a bay is left out if that
/// would flatten the rest.
void add_vault(std::size_t room, Works& works);

}  // namespace creak
