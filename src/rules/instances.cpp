#include "rules/instances.hpp"

#include "rules/level.hpp"

namespace creak {

LiveInstances::LiveInstances(const State& state) {
  ids_[size_++] = state.player.instance;
  for (const Joint& joint : state[state.player.instance].joints) ids_.at(size_++) = joint.to;
}

bool is_live(const State& state, InstanceId instance) {
  return instance == state.player.instance ||
         joint_between(state, state.player.instance, instance) != nullptr;
}

InstanceId add_instance(State& state, const Level& level) {
  state.instances.push_back({level.id, level.variables.initial(), {}});
  return InstanceId::at(state.instances.size() - 1);
}

InstanceId instance_of(State& state, const Level& level) {
  for (std::size_t i = 0; i < state.instances.size(); ++i) {
    if (state.instances[i].level == level.id) return InstanceId::at(i);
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
