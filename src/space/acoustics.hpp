#pragma once

#include <optional>
#include <span>
#include <vector>

#include "space/bends.hpp"

namespace creak {

/// What a level's triangles and materials do to sound: what they let through, and where it can turn
/// to get round them. One thread may use it at a time.
class Acoustics {
 public:
  /// A stretch from one bend to a neighbour.
  struct Link {
    std::uint32_t bend = 0;
    float length_m = 0;
    float share = 1;          ///< With nothing in the way that can change.
    bool can_change = false;  ///< A door, or something that may vanish, is on it.
  };

  /// `bare` lacks all that may vanish, and `changeable` holds all that may vanish or move.
  Acoustics(const Scenery& scenery, Fittings bare, std::vector<Bounds> changeable);

  /// The share of a sound that gets along a ray. A wall counts once, as its denser side.
  float transmission(const Ray& ray, const Fittings& fittings,
                     std::array<ThingId, 2> ignored = {}) const;

  const std::vector<Bend>& bends() const { return bends_; }
  /// Worked out when they are first asked for.
  std::span<const Link> links_of(std::size_t bend);

 private:
  std::vector<Link> find_links(std::size_t bend) const;

  Scenery structure_;
  Tracer tracer_;
  Fittings bare_;
  std::vector<Bounds> changeable_;
  std::vector<Bend> bends_;
  std::vector<std::optional<std::vector<Link>>> links_;
};

}  // namespace creak
