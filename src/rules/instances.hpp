#pragma once

#include <array>

#include "rules/state.hpp"

// A position belongs to an instance of a level. Instances meet only at joints, so two can fill the
// same place without showing or colliding through each other.
namespace creak {

struct Level;

inline constexpr std::size_t most_joints = 2;

/// The instances in play: the player's, those joined to it, and the hallway that it is part of.
/// The others keep their state.
class LiveInstances {
 public:
  explicit LiveInstances(const State& state);

  const InstanceId* begin() const { return ids_.data(); }
  const InstanceId* end() const { return ids_.data() + size_; }

 private:
  std::array<InstanceId, most_joints + 2> ids_;
  std::size_t size_ = 0;
};

bool is_live(const State& state, InstanceId instance);

/// A fresh copy of a level. It takes the place of a retired one if it can, and that one's memory.
InstanceId add_instance(State& state, const Level& level, InstanceId hallway = {});

bool has_tasks(const State& state, InstanceId instance);

/// Parts an instance from all that it is joined to.
void unjoin(State& state, InstanceId instance);

/// Takes an instance that has no joints or tasks out of the game, with its locks.
void retire(State& state, InstanceId instance);

/// The level's one instance outside any hallway, which is made if there is none yet.
InstanceId instance_of(State& state, const Level& level);

/// Joins two instances so that `exit` in one and `entry` in the other coincide. Both poses face
/// the way of travel.
void join(State& state, InstanceId from, const Pose& exit, InstanceId to, const Pose& entry);

/// The joint of `from` that leads to `to`, if they are joined.
const Joint* joint_between(const State& state, InstanceId from, InstanceId to);

/// The joint at a doorway, if there is one.
const Joint* joint_at(const Instance& instance, const Pose& doorway);

/// The frame of one instance in another's. It is the identity unless they are joined.
Pose frame_of(const State& state, InstanceId instance, InstanceId seen_from);

/// The joint whose threshold a point has just passed, if any.
const Joint* joint_passed(const Instance& instance, vec3 point);

}  // namespace creak
