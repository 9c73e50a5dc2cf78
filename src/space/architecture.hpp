#pragma once

#include "assets/library.hpp"
#include "space/blueprint.hpp"
#include "space/scenery.hpp"

namespace creak {

/// The room builder: adds a blueprint's masonry, trim, railings and stairs to the scenery.
/// The library takes the models.
void build_architecture(const Blueprint& blueprint, Scenery& scenery, Library& library);

}  // namespace creak
