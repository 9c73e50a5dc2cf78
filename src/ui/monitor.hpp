#pragma once

#include "rules/scene.hpp"
#include "ui/painter.hpp"

namespace creak {

/// What one row of a monitor shows, a cell at a time. A glitched cell holds another character, in
/// another face.
struct Cell {
  std::string_view character;
  Typeface face = Typeface::terminal;
};
std::vector<Cell> cells_of(const Monitor& monitor, std::size_t row);

/// Paints a terminal's screen where it is in the picture, and blacks out the rest.
void paint_monitor(Painter& painter, const Monitor& monitor, const mat4& view_projection,
                   float glitch, int tick);

}  // namespace creak
