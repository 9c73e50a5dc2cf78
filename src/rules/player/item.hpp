#pragma once

#include "rules/player/carried_light.hpp"
#include "rules/player/gun.hpp"
#include "rules/player/throwing.hpp"

namespace creak {

/// Something that the player can carry a number of.
struct Item {
  std::string key;
  std::string name;
  std::string text;
  const Model* model = nullptr;
  int start = 0;
  int max = 99;
  std::optional<CarriedLight> light;
  std::optional<Gun> gun;
  std::optional<Throw> thrown;
  ProgressVar count;

  void declare(Fields& fields);
  void allot(Variables& variables);
  void tick(const Play& play) const;

  /// Gives the player some, or takes some away.
  void add(const Play& play, int amount) const;
};

}  // namespace creak
