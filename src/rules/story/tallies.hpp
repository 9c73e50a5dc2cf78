#pragma once

#include "core/codecs.hpp"
#include "rules/variables.hpp"

// Flags and counters.
namespace creak {

struct Flag {
  std::string name;
  ProgressVar var;
};

/// A number with bounds, so that a game has finitely many states.
struct Counter {
  int start = 0;
  int min = 0;
  int max = 99;
  ProgressVar var;

  void declare(Fields& fields) {
    fields.add("start", start, "Its first value.");
    fields.add("min", min, "It stops here when it falls.");
    fields.add("max", max, "It stops here when it rises.");
  }
};

/// Where the flags and counters of a game, or of a level, go.
struct Tallies {
  Named<Flag>& flags;
  Named<Counter>& counters;
  Variables& variables;
};

void read_tallies(const Section& flags, const Section& counters, const Tallies& into,
                  Reader& reader);

}  // namespace creak
