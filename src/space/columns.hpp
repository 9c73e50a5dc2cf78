#pragma once

#include "space/works.hpp"

namespace creak {

/// A column with its base and capital. Against a wall, it is a half column.
void add_column(const ColumnPlan& column, Works& works);

/// One round shaft with its own base and capital.
void add_shaft(vec3 foot, float height_m, float radius_m, const Material& material,
               ModelBuilder& model);

/// A bracket that spreads upward to a given radius.
void add_corbel(vec3 top, float radius_m, const Material& material, ModelBuilder& model);

/// Carries a vault's springer on the wall beneath it: on shafts from the floor if the style has
/// them and nothing is in their way, and otherwise on a corbel.
void add_respond(vec3 springer, std::size_t room, Works& works);

}  // namespace creak
