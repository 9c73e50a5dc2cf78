#pragma once

#include "rules/play.hpp"

namespace creak {

inline constexpr EventKind put_down_event{"put_down"};

/// Closes the page that is being read, if there is one.
void put_down_page(const Play& play);

}  // namespace creak
