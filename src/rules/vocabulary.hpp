#pragma once

#include "core/registry.hpp"
#include "rules/story/action.hpp"
#include "rules/story/trigger.hpp"
#include "rules/things/thing.hpp"

namespace creak {

/// Every word that a game's files can use. A program can add its own before it loads a game.
struct Vocabulary {
  Registry<Thing> things{"type"};
  Registry<Action> actions{"action"};
  Registry<Condition> conditions{"condition"};
  Registry<Trigger> triggers{"event"};

  static Vocabulary standard();
};

}  // namespace creak
