#pragma once

#include "rules/scene.hpp"
#include "ui/painter.hpp"

namespace creak {

/// Paints what the state puts in front of the player: the prompt, a note, spoken text, an end card.
/// `view_projection` anchors the prompt in the world.
void paint_hud(Painter& painter, const View& view, const Scene& scene, const mat4& view_projection);

/// A word from the program itself, such as "Saved".
void paint_notice(Painter& painter, std::string_view text, float opacity);

}  // namespace creak
