#pragma once

#include "rules/scene.hpp"
#include "ui/painter.hpp"

namespace creak {

/// Paints what guards think and say, and the glints of details, where they are in the world.
void paint_markers(Painter& painter, const Scene& scene, const mat4& view_projection);

/// Paints the light gem, what is in hand, wounds and notices. True if the gem is showing.
bool paint_status(Painter& painter, const View& view, const Scene& scene);

}  // namespace creak
