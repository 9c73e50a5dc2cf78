#pragma once

#include "playtest/order.hpp"

namespace creak {

/// Carries out steps crouched, each at a moment when no guard would notice. It finds those moments
/// as a player does who saves and retries, and then plays them for real with inputs alone.
void sneak(Run& run, const Instructions& steps);

}  // namespace creak
