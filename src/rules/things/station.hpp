#pragma once

#include "rules/story/recording.hpp"

namespace creak {

inline constexpr float lowest_mhz = 88;
inline constexpr float highest_mhz = 108;

/// A broadcast that any of a game's radios can be tuned to.
struct Station {
  float at_mhz = lowest_mhz;
  Recording recording;
  Test on_air;
  bool is_hidden = false;
  float width_mhz = 0.7F;

  ProgressVar found;
  ProgressVar heard;

  void declare(Fields& fields) {
    fields.add("at", at_mhz, "Its place on the dial.")
        .unit("MHz")
        .range(lowest_mhz, highest_mhz)
        .required();
    recording.declare(fields);
    fields.add("on_air", on_air, "It broadcasts only while this holds.");
    fields.add("hidden", is_hidden, "It is never jumped to until it has been tuned by hand.");
    fields.add("width", width_mhz, "How far off it can still be made out.")
        .unit("MHz")
        .range(0.1, 5);
  }
};

}  // namespace creak
