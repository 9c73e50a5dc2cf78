#pragma once

#include "space/blueprint.hpp"
#include "space/mouldings.hpp"

namespace creak {

/// An arch on two uprights, measured from the middle of its foot. With no rise it is a rectangle.
struct ArchShape {
  Arches arches = Arches::square;
  float half_m = 0;
  float spring_m = 0;
  float rise_m = 0;

  /// Over a door, the arch is that of the tympanum.
  static ArchShape of(const OpeningPlan& opening);

  /// The rise that looks right over a width.
  static float natural_rise_m(Arches arches, float width_m);

  float apex_m() const { return spring_m + rise_m; }

  /// From the left springing to the right, in `steps` straight pieces on each side.
  Outline curve(int steps = 5) const;

  /// The curve, with its uprights.
  Outline outline(int steps = 5) const;

  /// The height of the curve at a distance from its middle.
  float height_at(float x_m) const;
};

/// The two sides of an opening, on the middle of its wall.
std::array<Facade, 2> sides_of(const OpeningPlan& opening);

}  // namespace creak
