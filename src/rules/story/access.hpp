#pragma once

#include <set>

#include "rules/events.hpp"
#include "rules/variables.hpp"

namespace creak {

/// The progress that an action or condition may touch. Two that share none of it can happen in
/// either order with the same result.
struct Access {
  std::set<ProgressVar> reads;
  std::set<ProgressVar> writes;
  std::set<std::pair<const EventKind*, ThingId>> raises;
  bool reads_place = false;
  bool moves_player = false;
  bool changes_controls = false;

  void changes(ProgressVar var) {
    reads.insert(var);
    writes.insert(var);
  }
};

}  // namespace creak
