#pragma once

#include "core/codecs.hpp"
#include "space/blueprint.hpp"

namespace creak {

/// What a room is built of.
struct Style {
  Finish finish;

  void declare(Fields& fields);
};

}  // namespace creak
