#pragma once

#include "rules/game.hpp"
#include "rules/scene.hpp"

namespace creak {

/// A scene that needs every shader that a game can: each of its models, under each kind of light.
/// It is high over the first level, and has `atmosphere`, which must outlive it.
Scene test_card(const Game& game, const Atmosphere& atmosphere);

}  // namespace creak
