#pragma once

#include "space/works.hpp"

namespace creak {

/// A column with its base and capital. Against a wall, it is a half column.
void add_column(const ColumnPlan& column, Works& works);

/// A bracket that spreads upward to a given radius.
void add_corbel(vec3 top, float radius_m, const Material& material, ModelBuilder& model);

/// Carries a vault's springer on the wall beneath it: on a corbel, with a shaft below it if the
/// style has them.
void add_respond(vec3 springer, std::size_t room, Works& works);

}  // namespace creak
