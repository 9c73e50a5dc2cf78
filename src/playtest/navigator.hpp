#pragma once

#include <functional>
#include <span>

#include "playtest/pilot.hpp"

namespace creak {

/// A place that would serve as the end of a walk.
struct Stand {
  vec3 feet{};
  bool crouched = false;
  float drawback_m = 0;  ///< It is worth walking this much further to avoid.
};

struct Errand {
  /// Any of these will do. Asked again whenever the way changes.
  std::function<std::vector<Stand>()> stands;

  /// Ends the walk early.
  std::function<bool()> is_done;

  /// Said if there are no stands.
  std::function<std::string()> why_nowhere;

  /// A door that must not be walked through, being what the errand is about.
  ThingId subject;
  bool hurried = false;
};

/// Walks the bot through real collision, opening doors on the way.
class Navigator {
 public:
  Navigator(Pilot& pilot, Errand errand) : pilot_(pilot), errand_(std::move(errand)) {}

  /// Returns when the errand is done or a stand is reached. Throws `Failure`.
  void walk();

 private:
  enum class Leg { done, changed, stuck };

  struct Plan {
    Route route;
    Stand stand;

    float cost_m() const;
  };

  Walker walker() const;
  std::optional<Plan> best_plan(const Walker& walker) const;
  Plan wait_for_plan();
  std::string explain_no_way() const;
  Leg follow(const Route& route);
  bool open_door_ahead(std::span<const Waypoint> ahead);
  void steer(std::span<const Waypoint> ahead);
  void get_unstuck(int attempt);

  Pilot& pilot_;
  Errand errand_;
};

}  // namespace creak
