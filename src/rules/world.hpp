#pragma once

#include <memory>

#include "rules/state.hpp"
#include "space/acoustics.hpp"
#include "space/body.hpp"
#include "space/navmesh.hpp"

namespace creak {

struct Game;

/// Colliders, navmeshes and scratch space. All of it derives from a `Game` and a `State`, so it is
/// never saved, and any world can serve any state of its game. Each thread needs its own.
class World {
 public:
  explicit World(const Game& game);

  /// Brings the player's instance, and those joined to it, into line with a state.
  void sync(const State& state);

  /// Builds every level's structures now rather than at their first use.
  void prepare();

  /// For an instance that was live at the last `sync`.
  const Space& space(InstanceId instance) const { return sites_[instance.index()]->space; }
  NavMesh& navmesh(LevelId level);
  Acoustics& acoustics(LevelId level);

  /// Gathered afresh by each user. It is kept here so that a tick need not allocate.
  Surroundings surroundings;

 private:
  struct Structures {
    std::unique_ptr<Tracer> tracer;
    std::unique_ptr<NavMesh> navmesh;
    std::unique_ptr<Acoustics> acoustics;
  };

  struct Site {
    Fittings fittings;
    Space space;
  };

  const Tracer& tracer(LevelId level);
  void refit(const State& state, InstanceId instance);
  void compose(const State& state, InstanceId instance);

  const Game& game_;
  std::vector<Structures> structures_;
  std::vector<std::unique_ptr<Site>> sites_;
};

}  // namespace creak
