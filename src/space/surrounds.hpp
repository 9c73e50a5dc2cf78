#pragma once

#include "space/works.hpp"

namespace creak {

/// Dresses both sides of an opening: with a frame and sashes, or with a stone arch and tracery.
void add_surround(const OpeningPlan& opening, Works& works);

/// The part of its wall that an opening and its stone surround take up.
Bounds bounds_of_surround(const OpeningPlan& opening);

}  // namespace creak
