#pragma once

#include "space/masonry.hpp"
#include "space/model_builder.hpp"
#include "space/scenery.hpp"

namespace creak {

/// A flight is drawn as steps and walked as a ramp. It is open beneath, and it has railings on its
/// open sides and round the hole that it makes in the floor above.
void add_stairs(const StairPlan& stairs, const Blueprint& blueprint, const Masonry& masonry,
                Scenery& scenery, ModelBuilder& model);

}  // namespace creak
