#include "rules/world.hpp"

#include "rules/instances.hpp"
#include "rules/play.hpp"

namespace creak {
namespace {

std::unique_ptr<Acoustics> acoustics_of(const Level& level) {
  constexpr float least_obstacle_m = 0.8F;
  Fittings bare{.absent = std::vector(level.things.size(), false)};
  std::vector<Bounds> changeable;
  for (const Thing* thing : level.conditional) bare.absent[thing->id.index()] = true;
  for (const auto* things : {&level.conditional, &level.active}) {
    for (const Thing* thing : *things) {
      const Bounds bounds = thing->whereabouts().bounds();
      if (glm::length(bounds.size()) > least_obstacle_m) changeable.push_back(bounds);
    }
  }
  return std::make_unique<Acoustics>(level.scenery, std::move(bare), std::move(changeable));
}

}  // namespace

World::World(const Game& game) : game_(game), structures_(game.levels.size()) {}

void World::sync(const State& state) {
  while (sites_.size() < state.instances.size()) sites_.push_back(std::make_unique<Site>());
  for (const InstanceId instance : LiveInstances(state)) {
    refit(state, instance);
    compose(state, instance);
  }
}

void World::prepare() {
  for (const Level& level : game_.levels) {
    tracer(level.id);
    if (!level.targets.empty()) navmesh(level.id);
    acoustics(level.id).prepare();
  }
}

const Tracer& World::tracer(LevelId level) {
  auto& built = structures_[level.index()].tracer;
  if (!built) built = std::make_unique<Tracer>(game_[level].scenery);
  return *built;
}

NavMesh& World::navmesh(LevelId level) {
  auto& built = structures_[level.index()].navmesh;
  if (!built) built = std::make_unique<NavMesh>(game_[level].scenery);
  return *built;
}

Acoustics& World::acoustics(LevelId level) {
  auto& built = structures_[level.index()].acoustics;
  if (!built) built = acoustics_of(game_[level]);
  return *built;
}

void World::refit(const State& state, InstanceId instance) {
  const View view(game_, *this, state, instance);
  const Level& level = view.level();
  Fittings& fittings = sites_[instance.index()]->fittings;
  fittings.absent.assign(level.things.size(), false);
  fittings.panels.clear();
  for (const Thing* thing : level.conditional) {
    fittings.absent[thing->id.index()] = !thing->is_present(view);
  }
  // What is in the player's hands is not where it stood.
  const Thing* held = instance == state.player.instance ? view.engaged_thing() : nullptr;
  if (held != nullptr && held->is_in_hand()) fittings.absent[held->id.index()] = true;
  for (const Thing* thing : level.active) {
    if (!fittings.lacks(thing->id)) thing->fit(view, fittings.panels);
  }
}

void World::compose(const State& state, InstanceId instance) {
  std::vector<Space::Part>& parts = sites_[instance.index()]->space.parts;
  const auto add = [&](InstanceId part, const Pose& pose, const Pose& threshold) {
    parts.push_back(
        {part, pose, threshold, &tracer(state[part].level), &sites_[part.index()]->fittings});
  };
  parts.clear();
  add(instance, {}, {});
  for (const Joint& joint : state[instance].joints) {
    if (is_live(state, joint.to)) add(joint.to, joint.frame, joint.threshold);
  }
}

}  // namespace creak
