#pragma once

#include <list>
#include <span>
#include <vector>

#include "space/bends.hpp"

namespace creak {

/// What a level's triangles and materials do to sound: what they let through, and where it can turn
/// to get round them. One thread may use it at a time.
class Acoustics {
 public:
  /// Where a path starts or stops.
  struct End {
    vec3 position{};
    ThingId thing;  ///< One that is there, and is no obstacle.
    float reach_m = 0;

    bool operator==(const End&) const = default;
  };

  /// A stretch to a bend.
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
  /// To its neighbours. All are worked out when the first is asked for, or by `prepare`.
  std::span<const Link> links_of(std::size_t bend);
  void prepare();
  /// To every bend in sight. Those of the last few ends are kept, as most sounds stay put.
  std::vector<Link> links_from(const End& end);

 private:
  std::vector<Link> bends_near(vec3 point, float reach_m) const;
  std::vector<Link> find_links(const End& from, bool takes_all_in_sight) const;

  Scenery structure_;
  Tracer tracer_;
  Fittings bare_;
  std::vector<Bounds> changeable_;
  std::vector<Bend> bends_;
  std::vector<std::vector<Link>> links_;
  std::list<std::pair<End, std::vector<Link>>> ends_;
};

}  // namespace creak
