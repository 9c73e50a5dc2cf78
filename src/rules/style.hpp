#pragma once

#include "core/codecs.hpp"
#include "space/blueprint.hpp"

namespace creak {

constexpr auto words_of(Arches /*unused*/) { return words("square", "pointed", "round"); }
constexpr auto words_of(Vault /*unused*/) { return words("none", "ribbed", "groined", "barrel"); }

/// What a room is built of.
struct Style {
  Finish finish;

  void declare(Fields& fields);
};

}  // namespace creak
