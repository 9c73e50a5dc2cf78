#pragma once

#include "rules/play.hpp"
#include "ui/painter.hpp"

namespace creak {

/// Paints a note that is being read.
void paint_page(Painter& painter, const Page& page);

/// Paints the journal as an open book: a section's entries on the left, and one of them in full.
void paint_journal(Painter& painter, const View& view);

}  // namespace creak
