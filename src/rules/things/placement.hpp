#pragma once

#include "rules/things/thing.hpp"

namespace creak {

class Room;

/// Where a model stands, hangs or lies. A model says which by its origin: on its underside, on its
/// top for a ceiling, or on its back for a wall.
class Placement {
 public:
  enum class Mount { floor, wall, ceiling };

  void declare(Fields& fields);

  /// The thing's pose, with its front forward. `model` may be null.
  std::optional<Pose> resolve(Site& site, const Model* model) const;

  static Mount mount_of(const Model* model);
  bool is_given() const { return at_ || atop_ != nullptr; }
  bool rests_on_floor() const { return atop_ == nullptr && at_ && !at_->y; }
  bool is_atop() const { return atop_ != nullptr; }
  ThingId support() const { return atop_ != nullptr ? atop_->id : ThingId{}; }
  float facing_deg() const { return facing_.value_or(Facing{}).degrees; }

 private:
  std::optional<Pose> set_atop(Site& site) const;
  Pose hang_on_wall(Pose pose, const Room& room) const;

  std::optional<Spot> at_;
  const Room* in_ = nullptr;
  const Thing* atop_ = nullptr;
  std::optional<Facing> facing_;
};

}  // namespace creak
