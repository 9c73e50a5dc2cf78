#pragma once

#include "rules/play.hpp"
#include "ui/painter.hpp"

namespace creak {

/// Paints what goes round the close-up of a lock: its tier, the picks left, and this one's wear.
void paint_picking(Painter& painter, const View& view, const Picking& picking);

/// Paints a code lock's wheels.
void paint_dial(Painter& painter, const Dial& dial);

}  // namespace creak
