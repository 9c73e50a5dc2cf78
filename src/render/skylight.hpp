#pragma once

#include "render/lights.hpp"

namespace creak {

/// Adds what comes from a stage's sky and is in view: moonlight outdoors, a moonbeam through each
/// opening that faces the moon, and rainfall. A beam's shadow map is no bigger than its window, so
/// it is sharp, and it costs only the pixels that it covers.
void add_skylight(const DrawList& list, std::size_t stage, const Vantage& view, int texels,
                  Lights& lights);

}  // namespace creak
