#pragma once

#include "playtest/pilot.hpp"
#include "rules/things/openable.hpp"

// The bot at a lock. It goes by what a player would see, and throws `Failure`.
namespace creak::bot {

/// Walks to a lock, and opens it with a key, a pick or its code.
void unlock(Pilot& pilot, const Openable& openable);

/// At a code lock's dial: enters its code.
void dial(Pilot& pilot, const Openable& openable);

}  // namespace creak::bot
