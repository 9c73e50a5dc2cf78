#pragma once

#include "space/tracer.hpp"

namespace creak {

/// A box that may move or vanish, such as a door's leaf. Panels are tested one by one, so moving
/// one rebuilds nothing.
struct Panel {
  enum class Stops { bodies, sound, all_but_sight, everything };

  ThingId owner;
  Box box;
  Stops stops = Stops::bodies;
  const Material* material = nullptr;  ///< Needed if it stops more than bodies.
  float gap = 0;                       ///< At 1, sound gets round it undimmed.
  Bounds bounds = box.bounds();

  bool may_touch(const Bounds& other) const { return bounds.overlaps(other); }
  float transmission() const {
    return stops == Stops::bodies ? 1 : glm::mix(material->transmission, 1.0F, gap);
  }
};

/// What differs between two instances of one level, or two moments of one.
struct Fittings {
  std::vector<Panel> panels;
  std::vector<bool> absent;  ///< By thing.

  bool lacks(ThingId owner) const { return owner && absent[owner.index()]; }
};

/// What a ray is stopped by.
struct RayFilter {
  bool passes_glass = false;

  /// Things that the ray goes through, and their instance if it is not the space's own.
  std::array<ThingId, 2> ignored{};
  InstanceId instance;

  static RayFilter sight(ThingId through = {}) { return {true, {through}}; }
};

/// The doorway at every joint, from the middle of its sill.
inline constexpr Bounds joint_doorway{{-0.5F, 0, -half_wall_m}, {0.5F, 2.1F, half_wall_m}};

/// The surroundings of one instance, in its own coordinates. An instance that is joined to it
/// exists only through their doorway, so the two may fold over each other anywhere else.
class Space {
 public:
  struct Part {
    InstanceId instance;
    Pose pose;       ///< The part's own frame, in the space's.
    Pose threshold;  ///< The doorway that leads to it, facing in.
    const Tracer* tracer = nullptr;
    const Fittings* fittings = nullptr;
  };

  /// The stretch of a ray that lies in one part, in that part's frame.
  struct Leg {
    const Part* part = nullptr;
    Ray ray;
    float start_m = 0;
  };

  /// The space's own instance comes first.
  std::vector<Part> parts;

  /// The second leg has a part only if the ray goes through a joint.
  std::array<Leg, 2> legs(const Ray& ray) const;

  std::optional<Hit> cast(const Ray& ray, const RayFilter& filter = {}) const;

  /// Whether a ray gets to its end unstopped, and is then in the filter's instance.
  bool reaches(const Ray& ray, const RayFilter& filter = {}) const;

  /// Replaces `triangles` with at least all those that a body within the box could touch. A panel
  /// that comes within `engulfed_m` of the box's centre is left out.
  void gather(const Bounds& box, float engulfed_m, std::vector<Triangle>& triangles) const;

 private:
  /// The filter as it applies within one part.
  RayFilter narrowed(RayFilter filter, const Part& part) const;
  InstanceId instance_of(const RayFilter& filter) const {
    return filter.instance ? filter.instance : parts.front().instance;
  }
};

}  // namespace creak
