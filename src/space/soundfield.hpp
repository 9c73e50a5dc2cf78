#pragma once

#include <vector>

#include "space/acoustics.hpp"

namespace creak {

/// A way for a sound between two points. It serves in either direction.
struct SoundPath {
  float length_m = 0;
  float share = 1;  ///< What the obstacles that it crosses leave.
  vec3 leaving{};   ///< From its first point, toward where the other seems to be.
  vec3 arriving{};  ///< From its last point, likewise.

  /// Of a noise that would carry this far in the open.
  float strength(float radius_m) const {
    return length_m < radius_m ? (1 - length_m / radius_m) * share : 0;
  }
};

/// The strongest paths from one point, at one moment. It searches the bends only as far as the
/// questions need, and keeps what it has found for the next.
class Soundfield {
 public:
  /// `source` is a thing at the origin, which is no obstacle.
  Soundfield(Acoustics& acoustics, const Fittings& fittings, vec3 origin, ThingId source,
             float radius_m);

  /// Beyond the radius it gives the straight path.
  SoundPath path_to(vec3 point, ThingId thing = {});

 private:
  /// A way from the origin to a bend.
  struct Arrival {
    float strength = 0;
    float length_m = 0;
    float share = 1;
    std::uint32_t bend = 0;
    int previous = -1;       ///< Among the settled ones. The origin is -1.
    bool is_tested = false;  ///< Otherwise no door on its last stretch has been counted.

    bool operator<(const Arrival& other) const { return strength < other.strength; }
  };

  /// What has been found at one bend.
  struct Record {
    float shortest_m = infinity;  ///< Of those settled.
    float best_strength = 0;      ///< Of those tested, and that one's length.
    float best_length_m = infinity;
  };

  float share_between(vec3 from, vec3 to) const;
  vec3 position_of(int settled) const;
  float promise_of(float length_m, float share) const;
  void offer_all(std::span<const Acoustics::Link> links, const Arrival& from, int index);
  void offer(Arrival arrival);
  bool settle_next();
  std::vector<int> best_last_bends(vec3 point, float to_beat);
  SoundPath pull_taut(int last_bend, vec3 point) const;

  Acoustics* acoustics_;
  Fittings fittings_;
  vec3 origin_;
  std::array<ThingId, 2> ignored_;
  float radius_m_;

  std::vector<Record> records_;
  std::vector<Arrival> frontier_;
  std::vector<Arrival> settled_;
};

}  // namespace creak
