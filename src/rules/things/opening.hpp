#pragma once

#include <span>

#include "rules/things/thing.hpp"
#include "space/blueprint.hpp"

namespace creak {

class Mark;
class Room;
struct Vocabulary;

/// The hole in a wall that a door, an arch or a window has.
class Opening {
 public:
  /// A stretch of wall with no thickness, and the way through it.
  struct Wall {
    Bounds sheet;
    vec3 through{};

    int axis() const { return through.x != 0 ? 2 : 0; }
  };

  Opening(float width_m, float height_m) : plan_{.width_m = width_m, .height_m = height_m} {}

  static Opening door();
  static Opening window();

  void declare(Fields& fields);

  /// Finds the wall, and cuts it. It faces from the first room into the second.
  bool cut(Site& site, ThingId owner);

  /// Checks that whoever walks through finds a floor on the other side.
  void verify(Site& site) const;

  /// The last of its holes. Only a row of windows has more.
  const OpeningPlan& plan() const { return plan_; }
  const std::vector<OpeningPlan>& holes() const { return holes_; }

  /// What the styles of its rooms would glaze it with.
  const Material* glass() const { return glass_; }

 private:
  std::optional<Wall> find_wall(Site& site) const;
  void take_style(const Wall& wall, const Site& site);
  bool fit_into(const Wall& wall, Site& site);
  bool cut_row(const Wall& wall, Site& site);
  bool cut_one(const Wall& wall, Site& site);
  bool aim_at_mark(Site& site);
  bool finish_joint(Site& site);

  std::vector<const Room*> between_;
  const Room* in_ = nullptr;
  const Mark* through_ = nullptr;
  std::optional<Spot> at_;
  float sill_m_ = 0;
  bool drop_ = false;
  bool in_every_bay_ = false;
  std::vector<int> skipped_;
  OpeningPlan plan_;
  std::vector<OpeningPlan> holes_;
  const Material* glass_ = nullptr;
};

/// The wall that two rooms share, facing from the first into the second: the one nearest `at`, or
/// else the longest. Reports at `between` if there is none.
std::optional<Opening::Wall> find_shared_wall(std::span<const Room* const> between,
                                              const std::optional<Spot>& at, Site& site);

/// Where a wall's bays begin and end, as a room beside it divides them.
std::vector<float> bay_lines_of(const Opening::Wall& wall, const RoomPlan& room);

/// Reports at `field` unless each number is that of a bay, counted from 1.
bool check_bays(std::span<const int> numbers, std::size_t bays, std::string_view field, Site& site);

/// Adds a hole to the blueprint, or reports the opening that is in its way.
bool add_hole(const OpeningPlan& hole, Site& site);

void add_arcade(Vocabulary& vocabulary);

}  // namespace creak
