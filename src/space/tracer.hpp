#pragma once

#include <memory>

#include "space/scenery.hpp"

namespace creak {

struct Hit {
  float distance_m = 0;
  bool entering = true;  ///< The ray met the front of the surface.
  ThingId owner;
  const Material* material = nullptr;
};

/// Finds fixtures along a ray, whether or not their owners are present, and obstacles in a box.
/// The scenery must outlive it.
class Tracer {
 public:
  explicit Tracer(const Scenery& scenery);
  ~Tracer();

  /// The first hit that is at least `from_m` along the ray.
  std::optional<Hit> cast(const Ray& ray, float from_m) const;

  /// Appends at least every obstacle that touches the box.
  void gather(const Bounds& box, std::vector<Triangle>& found) const;

 private:
  struct Scenes;

  const Scenery& scenery_;
  std::unique_ptr<Scenes> scenes_;
};

}  // namespace creak
