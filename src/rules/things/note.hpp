#pragma once

#include "rules/play.hpp"

namespace creak {

/// Closes the page that is being read, if there is one.
void put_down_page(const Play& play);

}  // namespace creak
