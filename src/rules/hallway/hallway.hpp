#pragma once

#include "core/codecs.hpp"
#include "rules/events.hpp"
#include "rules/state.hpp"

namespace creak {

class Door;
class Mark;
class Play;
struct Level;

inline constexpr EventKind went_on_event{"went_on"};
inline constexpr EventKind turned_back_event{"turned_back"};

/// A level made of other levels, joined end to end as the player walks.
struct Hallway {
  struct Chapter {
    const Level* level = nullptr;
    bool directly = false;

    void declare(Fields& fields);
  };

  std::vector<Chapter> story;
  std::vector<const Level*> regular;
  vec2 between{1, 3};
  int keep = 3;
  bool two_way = false;
  bool blind = false;
  std::string door = "door";

  void declare(Fields& fields);
};

/// What makes a level a segment of a hallway.
struct Ends {
  const Door* entry = nullptr;
  const Door* exit = nullptr;

  bool include(ThingId thing) const;
};

/// Where a player is stood in a level: at the mark, or else at its start or entry. For a mark in a
/// segment's doorway, that is just inside.
Pose arrival_in(const Level& level, const Mark* mark);

/// The segment of a hallway that the player was last in. The first call lays the first.
InstanceId present_segment(const Play& hallway);

/// The player has come into the play's segment. The first time, the hallway grows and is trimmed.
void enter_segment(const Play& play, InstanceId from);

/// Notices when the door behind the player is due to shut, or to lead somewhere new.
void tick_hallway(const Play& play);

// What the intents of the same names do.
void seal_behind(const Play& play);
void renew_behind(const Play& play);

}  // namespace creak
