#pragma once

#include "support/trial.hpp"

// Games that several tests and benchmarks use.
namespace creak {

/// Two rooms, `near` and `far`, with `door` in the wall at z = 0. The player starts in `near`,
/// `distance_m` from the door and facing it. `rest` goes on from the list of things.
std::string two_rooms(std::string_view door_fields = "", std::string_view rest = "",
                      float distance_m = 2);

/// One room of 40 by 40 m. The player starts at the origin, facing north.
std::string open_floor(std::string_view rest = "");

/// A square of rooms, `side` by `side` and 6 m each, with a door or an arch in every inner wall, a
/// pillar in each room and a lamp in eight of every nine. Guards of the kit's three profiles walk
/// between random rooms. `more` goes on from the items of game.yaml.
Files guarded_rooms(int side, int guards, std::uint64_t seed, std::string_view more = "");

/// A hallway with the given fields, over segments of these names. Each is one room whose
/// size, doors and stairs come from the seed.
Files random_hallway(std::uint64_t seed, std::string_view fields,
                     const std::vector<std::string>& segments);

/// A hallway of one segment, `bend`, that turns left so tightly that it folds onto itself. Each
/// instance has `props` bottles.
Files left_turns(int props = 0, std::string_view more_things = "");

}  // namespace creak
