#include "space/space.hpp"

#include <algorithm>
#include <utility>

namespace creak {
namespace {

/// Hits closer together than this are one hit, on an edge that two triangles share.
constexpr float same_hit_m = 1e-3F;

bool ignores(const RayFilter& filter, ThingId owner) {
  return owner && (owner == filter.ignored[0] || owner == filter.ignored[1]);
}

std::optional<float> entry_into(const Panel& panel, const Ray& ray, const RayFilter& filter) {
  const bool is_glass = panel.stops == Panel::Stops::all_but_sight;
  if (panel.stops == Panel::Stops::bodies || (is_glass && filter.passes_glass)) return std::nullopt;
  const bool near = panel.box.near(ray.at(ray.length_m / 2), ray.length_m / 2);
  return near ? panel.box.entry(ray) : std::nullopt;
}

}  // namespace

std::optional<Hit> Space::cast_fixtures(const Part& part, const Ray& ray, const RayFilter& filter,
                                        float from_m) const {
  const bool own = &part == parts.data();
  auto hit = part.tracer->cast(ray, from_m);
  while (hit && (part.fittings->lacks(hit->owner) || (own && ignores(filter, hit->owner)))) {
    hit = part.tracer->cast(ray, hit->distance_m + same_hit_m / 10);
  }
  return hit;
}

std::optional<Hit> Space::cast(const Ray& ray, const RayFilter& filter) const {
  std::optional<Hit> nearest;
  for (const Part& part : parts) {
    const bool own = &part == parts.data();
    Ray local = ray.seen_from(part.pose);
    if (nearest) local.length_m = nearest->distance_m;
    const auto keep = [&](const Hit& hit) {
      nearest = hit;
      if (!own) nearest->owner = {};
      local.length_m = hit.distance_m;
    };
    if (const auto hit = cast_fixtures(part, local, filter, 0)) keep(*hit);
    for (const Panel& panel : part.fittings->panels) {
      if (own && ignores(filter, panel.owner)) continue;
      if (const auto entry = entry_into(panel, local, filter))
        keep({*entry, true, panel.owner, panel.material});
    }
  }
  return nearest;
}

float Space::transmission(vec3 from, vec3 to, ThingId source) const {
  const RayFilter filter{.ignored = {source}};
  float share = 1;
  for (const Part& part : parts) {
    const Ray ray = Ray::between(from, to).seen_from(part.pose);
    for (const Panel& panel : part.fittings->panels) {
      const bool own = &part == parts.data() && panel.owner == source;
      if (!own && entry_into(panel, ray, filter)) share *= panel.material->transmission;
    }
    // Trim and the parts of a prop lie against one another: a run of close hits is one obstacle.
    constexpr float same_obstacle_m = 0.35F;
    float densest = 1;
    std::optional<Hit> last;
    while (const auto hit =
               cast_fixtures(part, ray, filter, last ? last->distance_m + same_hit_m : 0)) {
      const bool apart = last && hit->distance_m - last->distance_m > same_obstacle_m;
      if (apart && hit->entering && (!hit->owner || hit->owner != last->owner)) {
        share *= std::exchange(densest, 1.0F);
      }
      densest = std::min(densest, hit->material->transmission);
      last = hit;
    }
    share *= densest;
  }
  return share;
}

void Space::gather(const Bounds& box, float engulfed_m, std::vector<Triangle>& triangles) const {
  triangles.clear();
  for (const Part& part : parts) {
    const Bounds local = box.transformed(part.pose.inverse().matrix());
    const std::size_t first = triangles.size();
    part.tracer->gather(local, triangles);
    const float reach_m = glm::length(local.size()) / 2;
    for (const Panel& panel : part.fittings->panels) {
      if (!panel.box.near(local.centre(), reach_m) || !panel.box.bounds().overlaps(local)) continue;
      const Box core{panel.box.pose, panel.box.local.grown({engulfed_m, 0, engulfed_m})};
      if (core.contains(local.centre())) continue;
      std::ranges::copy(panel.box.triangles(), std::back_inserter(triangles));
    }
    if (part.pose == Pose{}) continue;
    for (Triangle& triangle : std::span(triangles).subspan(first)) {
      for (vec3& corner : triangle) corner = part.pose.to_outer(corner);
    }
  }
}

}  // namespace creak
