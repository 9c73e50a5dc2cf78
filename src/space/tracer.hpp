#pragma once

#include <memory>

#include "space/scenery.hpp"

namespace creak {

struct Hit {
  float distance_m = 0;
  bool entering = true;  ///< The ray met the front of the surface.
  ThingId owner;
  const Material* material = nullptr;
  vec3 normal{};  ///< Of a fixture's surface, at any length, in its own level's frame.

  /// Far enough on to miss this surface, even at an edge that two triangles share.
  float beyond_m() const { return distance_m * 1.00001F + 1e-4F; }
};

/// Finds fixtures along a ray, whether or not their owners are present, and obstacles in a box.
/// The scenery must outlive it.
class Tracer {
 public:
  explicit Tracer(const Scenery& scenery);
  ~Tracer();

  /// The first hit that is at least `from_m` along the ray.
  std::optional<Hit> cast(const Ray& ray, float from_m) const;

  /// The same, going on through whatever `is_passed(owner)`.
  template <class Test>
  std::optional<Hit> cast_past(const Ray& ray, float from_m, const Test& is_passed) const {
    auto hit = cast(ray, from_m);
    while (hit && is_passed(hit->owner)) hit = cast(ray, hit->beyond_m());
    return hit;
  }

  /// Appends at least every obstacle that touches the box.
  void gather(const Bounds& box, std::vector<Triangle>& found) const;

 private:
  struct Scenes;

  const Scenery& scenery_;
  std::unique_ptr<Scenes> scenes_;
};

}  // namespace creak
