#pragma once

#include "rules/things/thing.hpp"
#include "space/blueprint.hpp"

namespace creak {

class Mark;
class Room;

/// The hole in a wall that a door, an arch or a window has.
class Opening {
 public:
  Opening(float width_m, float height_m) : plan_{.width_m = width_m, .height_m = height_m} {}

  static Opening door();
  static Opening window();

  void declare(Fields& fields);

  /// Finds the wall, and cuts it. It faces from the first room into the second.
  bool cut(Site& site, ThingId owner);

  /// Checks that whoever walks through finds a floor on the other side.
  void verify(Site& site) const;

  const OpeningPlan& plan() const { return plan_; }

 private:
  struct Wall;

  std::optional<Wall> find_wall(Site& site) const;
  bool fit_into(const Wall& wall, Site& site);
  bool aim_at_mark(Site& site);
  bool finish_joint(Site& site);

  std::vector<const Room*> between_;
  const Room* in_ = nullptr;
  const Mark* through_ = nullptr;
  bool is_door_ = false;
  std::optional<Spot> at_;
  float sill_m_ = 0;
  bool drop_ = false;
  OpeningPlan plan_;
};

}  // namespace creak
