#include "rules/instances.hpp"

#include <algorithm>

#include "rules/level.hpp"

namespace creak {

LiveInstances::LiveInstances(const State& state) {
  ids_[size_++] = state.player.instance;
  for (const Joint& joint : state[state.player.instance].joints) ids_.at(size_++) = joint.to;
  if (const InstanceId hallway = state[state.player.instance].hallway) ids_.at(size_++) = hallway;
}

bool is_live(const State& state, InstanceId instance) {
  return std::ranges::count(LiveInstances(state), instance) > 0;
}

InstanceId add_instance(State& state, const Level& level, InstanceId hallway) {
  auto slot = std::ranges::find(state.instances, LevelId{}, &Instance::level);
  if (slot == state.instances.end()) slot = state.instances.emplace(slot);
  slot->level = level.id;
  slot->store = level.variables.initial();
  slot->hallway = hallway;
  return InstanceId::at(static_cast<std::size_t>(slot - state.instances.begin()));
}

bool has_tasks(const State& state, InstanceId instance) {
  return std::ranges::count(state.tasks, instance, &Task::instance) > 0;
}

void unjoin(State& state, InstanceId instance) {
  for (const Joint& joint : state[instance].joints) {
    std::erase_if(state[joint.to].joints, [&](const Joint& back) { return back.to == instance; });
  }
  state[instance].joints.clear();
}

void retire(State& state, InstanceId instance) {
  Instance& retired = state[instance];
  retired.level = {};
  retired.entered = false;

  retired.store.progress.clear();
  retired.store.motion.clear();

  std::erase_if(state.locks, [&](const ControlLock& lock) { return lock.instance == instance; });
}

InstanceId instance_of(State& state, const Level& level) {
  for (std::size_t i = 0; i < state.instances.size(); ++i) {
    if (state.instances[i].level == level.id && !state.instances[i].hallway) {
      return InstanceId::at(i);
    }
  }
  return add_instance(state, level);
}

void join(State& state, InstanceId from, const Pose& exit, InstanceId to, const Pose& entry) {
  state[from].joints.push_back({to, exit * entry.inverse(), exit});
  state[to].joints.push_back({from, entry * exit.inverse(), entry.about_face()});
}

const Joint* joint_between(const State& state, InstanceId from, InstanceId to) {
  for (const Joint& joint : state[from].joints) {
    if (joint.to == to) return &joint;
  }
  return nullptr;
}

const Joint* joint_at(const Instance& instance, const Pose& doorway) {
  for (const Joint& joint : instance.joints) {
    if (joint.threshold.position == doorway.position) return &joint;
  }
  return nullptr;
}

Pose frame_of(const State& state, InstanceId instance, InstanceId seen_from) {
  const Joint* joint = joint_between(state, seen_from, instance);
  return joint != nullptr ? joint->frame : Pose{};
}

const Joint* joint_passed(const Instance& instance, vec3 point) {
  constexpr Bounds just_beyond{{-1, -1, -0.3F}, {1, 1, -0.001F}};
  for (const Joint& joint : instance.joints) {
    if (Box{joint.threshold, just_beyond}.contains(point)) return &joint;
  }
  return nullptr;
}

}  // namespace creak
