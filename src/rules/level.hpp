#pragma once

#include "rules/atmosphere.hpp"
#include "rules/hallway/hallway.hpp"
#include "rules/settings.hpp"
#include "rules/story/sequence.hpp"
#include "rules/story/tallies.hpp"
#include "rules/style.hpp"
#include "rules/things/thing.hpp"
#include "space/scenery.hpp"

namespace creak {

class FixedLight;
class Guard;
class Hideout;
class Mark;
class Throwable;
class Region;
class Usable;

struct Level {
  std::string name;
  LevelId id;
  Atmosphere atmosphere;
  bool has_atmosphere = false;  ///< Its file sets some of that.
  std::optional<Hallway> hallway;
  Ends ends;
  bool can_win = false;  ///< Something in it ends the game, other than with a loss.

  Named<std::unique_ptr<Thing>> things;
  Named<Sequence> story;
  Named<Flag> flags;
  Named<Counter> counters;
  Variables variables{false};
  Scenery scenery;
  const Mark* start = nullptr;

  // The things that a tick has to visit, so that it visits no others.
  std::vector<const Thing*> active;
  std::vector<const Thing*> conditional;
  std::vector<const Thing*> watched;
  std::vector<const Thing*> targets;
  std::vector<const Thing*> lights;
  std::vector<const Thing*> maskers;
  std::vector<const Guard*> guards;
  std::vector<const FixedLight*> flames;
  std::vector<const Hideout*> hideouts;
  std::vector<const Throwable*> throwables;
  std::vector<const Region*> regions;
  std::vector<const Usable*> usables;

  const Thing& operator[](ThingId thing) const { return *things[thing.index()]; }
};

}  // namespace creak
