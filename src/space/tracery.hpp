#pragma once

#include "space/arch_shape.hpp"

namespace creak {

/// One side of the stone bars that divide an arch into lights, with foiled circles in its head.
void add_tracery(const Facade& facade, const ArchShape& shape, const Material& material,
                 ModelBuilder& model);

/// A circle that holds a ring of lobes, in bars of a given half width.
void add_foiled_circle(const Facade& facade, vec2 centre, float radius_m, float bar_m,
                       const Material& material, ModelBuilder& model);

/// The glass that fills an opening, from the middle of its sill.
Model pane_of(const OpeningPlan& opening, const Material& glass);

}  // namespace creak
