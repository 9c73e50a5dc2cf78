#pragma once

#include "rules/things/lamp.hpp"

namespace creak {

struct Item;

/// The part of an item that makes it a lantern or a torch.
struct CarriedLight {
  Lamp lamp;
  const Item* battery = nullptr;
  float lasts_s = 120;
  std::string empty = "The batteries are dead.";
  const Sound* click = nullptr;

  ProgressVar on;
  ProgressVar flat;
  MotionVar<float> burned_ticks;

  void declare(Fields& fields);
  void allot(const std::string& prefix, Variables& variables);
  void tick(const Play& play, bool in_hand) const;

  /// Its share of full brightness: 0 when off, and less as a battery fails.
  float level(const View& view) const;

  void toggle(const Play& play) const;

  /// The battery has run out. A spare goes in, or the light goes out.
  void drain(const Play& play) const;
};

}  // namespace creak
