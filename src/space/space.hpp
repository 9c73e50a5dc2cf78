#pragma once

#include "space/tracer.hpp"

namespace creak {

/// A box that may move or vanish, such as a door's leaf. Panels are tested one by one, so moving
/// one rebuilds nothing.
struct Panel {
  enum class Stops { bodies, all_but_sight, everything };

  ThingId owner;
  Box box;
  Stops stops = Stops::bodies;
  const Material* material = nullptr;  ///< Needed if it stops more than bodies.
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

  /// Things of the space's own instance that the ray goes through.
  std::array<ThingId, 2> ignored{};

  static RayFilter sight(ThingId through = {}) { return {true, {through}}; }
};

/// The surroundings of one instance, in its own coordinates: itself, and the instances that are
/// joined to it. Instances that are not joined never meet, even where they would overlap.
class Space {
 public:
  struct Part {
    InstanceId instance;
    Pose pose;  ///< The part's own frame, in the space's.
    const Tracer* tracer = nullptr;
    const Fittings* fittings = nullptr;
  };

  /// The space's own instance comes first.
  std::vector<Part> parts;

  std::optional<Hit> cast(const Ray& ray, const RayFilter& filter = {}) const;

  bool is_clear(vec3 from, vec3 to, const RayFilter& filter = {}) const {
    return !cast(Ray::between(from, to), filter);
  }

  /// The share of a sound that gets straight from one point to the other. A wall counts once, as
  /// the denser of its two sides.
  float transmission(vec3 from, vec3 to, ThingId source = {}) const;

  /// Replaces `triangles` with at least all those that a body within the box could touch. A panel
  /// that comes within `engulfed_m` of the box's centre is left out.
  void gather(const Bounds& box, float engulfed_m, std::vector<Triangle>& triangles) const;

 private:
  std::optional<Hit> cast_fixtures(const Part& part, const Ray& ray, const RayFilter& filter,
                                   float from_m) const;
};

}  // namespace creak
