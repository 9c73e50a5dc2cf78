#pragma once

#include "rules/play.hpp"

namespace creak {

inline constexpr EventKind enter_event{"enter"};
inline constexpr EventKind leave_event{"leave"};

/// A room or a zone: somewhere that the player can be inside.
class Region : public Thing {
 public:
  static constexpr std::string_view kind_name = "room or zone";

  void verify(Site& site) const override;
  void allot(Variables& variables) override;
  void receive(const Play& play, const Intent& intent) const override;

  /// Whether someone who stands at this point is inside.
  virtual bool contains(vec3 feet) const = 0;

  const Bounds& bounds() const { return box_.local; }

  ProgressVar inside;
  ProgressVar visited;

 protected:
  /// Called as the player enters, before `visited` is set.
  virtual void welcome(const Play& /*play*/) const {}
  void declare_clues(Fields& fields);

 private:
  int least_clues_ = 0;
};

/// Calls `visit(region, verb)` for each region that the player has left, then each that they have
/// entered, without its knowing yet.
template <class Visit>
void each_crossing(const View& view, const Visit& visit) {
  const Player& player = view.state().player;
  const bool is_here = player.instance == view.instance();
  for (const bool entering : {false, true}) {
    for (const Region* region : view.level().regions) {
      if (view.is(region->inside) == entering) continue;
      const bool is_inside = is_here && region->contains(player.feet) && region->is_present(view);
      if (is_inside == entering) {
        visit(*region, entering ? Intent::Verb::enter : Intent::Verb::leave);
      }
    }
  }
}

}  // namespace creak
