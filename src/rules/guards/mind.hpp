#pragma once

#include "core/geometry.hpp"
#include "rules/mime.hpp"

namespace creak {

enum class Alertness { patrol, returning, suspicious, search, alert };
constexpr auto words_of(Alertness /*any*/) {
  return words("patrol", "return", "suspicious", "search", "alert");
}

/// What the coordinator has asked of a guard.
enum class Role { search, pursue, flank, hold_exit };

/// What a guard may speak up about.
enum class Occasion { suspicious, search, alert, lost, calm, dark, body };

/// All that one guard knows and intends. Only his senses, and other guards' shouts, write to it.
struct Mind {
  Whole<Alertness> alertness;
  Whole<Role> role;
  float suspicion = 0;  ///< 0 to 1.
  float quiet_s = 0;    ///< Since he last sensed anything.
  float unseen_s = 99;  ///< Since he last saw or touched the player.
  float grace_s = 0;    ///< He senses nothing for this long.

  vec3 lead{};             ///< Where he thinks that the trouble is.
  vec2 heading{};          ///< The way that he last saw the player going.
  vec3 glance{};           ///< Where it seemed to come from.
  vec3 post{};             ///< Where his role sends him.
  Whole<bool> has_news;    ///< He has yet to set off for the latest lead.
  Whole<bool> has_looked;  ///< He has been there.

  Whole<int> stop;   ///< Of his route: the one that he is making for.
  float wait_s = 0;  ///< How much longer he stands where he has arrived.
  Whole<bool> is_waiting;
  Whole<ThingId> lamp;     ///< To light again.
  Whole<ThingId> hideout;  ///< To look into.

  Whole<Clip> deed;  ///< A blow, a shout or a reach, unless it is `idle`.
  float deed_s = 0;
  float shout_s = 0;  ///< Until he may shout again.

  Whole<Occasion> occasion;
  Whole<int> bark;
  float bark_s = 0;  ///< For which its words still show.

  bool is_roused() const { return *alertness >= Alertness::search; }
};

}  // namespace creak
