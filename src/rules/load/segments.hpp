#pragma once

#include "rules/load/game_reader.hpp"

// What loading adds to the levels that a hallway lists.
namespace creak {

/// Gives each such level's file the things `entry_door` and `exit_door`, unless it has its own.
/// `roots` holds every level's file, by level.
void add_segment_doors(const Game& game, std::vector<Node>& roots, Problems& problems);

/// Once its things exist, finds a segment's two doors.
void link_ends(Level& level, GameReader& reader);

/// Reports a hallway that cannot be laid. `record` is its `hallway` field.
void check_hallway(const Hallway& hallway, const Node& record, Reader& reader);

}  // namespace creak
