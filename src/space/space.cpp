#include "space/space.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace creak {
namespace {

/// Each side of a joint reaches this far over it, so that a door in the doorway is met whole.
constexpr float overlap_m = 0.05F;

bool ignores(const RayFilter& filter, ThingId owner) {
  return owner && (owner == filter.ignored[0] || owner == filter.ignored[1]);
}

bool stops_ray(const Panel& panel, const RayFilter& filter) {
  const bool is_glass = panel.stops == Panel::Stops::all_but_sight;
  return (panel.stops == Panel::Stops::everything || (is_glass && !filter.passes_glass)) &&
         !ignores(filter, panel.owner);
}

std::optional<Hit> cast_leg(const Space::Leg& leg, const RayFilter& filter) {
  const Fittings& fittings = *leg.part->fittings;
  auto nearest = leg.part->tracer->cast_past(
      leg.ray, 0, [&](ThingId owner) { return fittings.lacks(owner) || ignores(filter, owner); });
  const Bounds span = Bounds::spanning(
      leg.ray.origin, leg.ray.at(nearest ? nearest->distance_m : leg.ray.length_m));
  for (const Panel& panel : fittings.panels) {
    if (!panel.may_touch(span) || !stops_ray(panel, filter)) continue;
    const auto entry_m = panel.box.entry(leg.ray);
    if (entry_m && (!nearest || *entry_m < nearest->distance_m)) {
      nearest = {*entry_m, true, panel.owner, panel.material};
    }
  }
  return nearest;
}

/// How far along a ray it goes out through a doorway. It may start just beyond, as a held lamp can.
std::optional<float> crossing(const Ray& ray, const Pose& threshold) {
  constexpr float beyond_m = 0.35F;
  const Ray local = ray.seen_from(threshold);
  if (local.direction.z >= 0 || local.origin.z < -beyond_m) return std::nullopt;
  const float distance_m = std::max(-local.origin.z / local.direction.z, 0.0F);
  const bool fits = joint_doorway.contains(vec3(vec2(local.at(distance_m)), 0));
  return fits && distance_m < ray.length_m + overlap_m ? std::optional(distance_m) : std::nullopt;
}

void gather_part(const Space::Part& part, const Bounds& box, float engulfed_m,
                 std::vector<Triangle>& triangles) {
  part.tracer->gather(box, triangles);

  for (const Panel& panel : part.fittings->panels) {
    if (!panel.may_touch(box) || panel.stops == Panel::Stops::sound) continue;
    const Box core{panel.box.pose, panel.box.local.grown({engulfed_m, 0, engulfed_m})};
    if (core.contains(box.centre())) continue;
    std::ranges::copy(panel.box.triangles(), std::back_inserter(triangles));
  }
}

}  // namespace

std::array<Space::Leg, 2> Space::legs(const Ray& ray) const {
  std::array<Leg, 2> legs{{{parts.data(), ray}, {}}};
  float nearest_m = infinity;
  for (const Part& part : std::span(parts).subspan(1)) {
    const float at_m = crossing(ray, part.threshold).value_or(infinity);
    if (at_m >= nearest_m) continue;
    nearest_m = at_m;
    const float start_m = std::clamp(at_m - overlap_m, 0.0F, ray.length_m);
    legs[0].ray.length_m = std::min(at_m + overlap_m, ray.length_m);
    legs[1] = {&part,
               Ray{ray.at(start_m), ray.direction, ray.length_m - start_m}.seen_from(part.pose),
               start_m};
  }
  return legs;
}

RayFilter Space::narrowed(RayFilter filter, const Part& part) const {
  if (instance_of(filter) != part.instance) filter.ignored = {};
  return filter;
}

std::optional<Hit> Space::cast(const Ray& ray, const RayFilter& filter) const {
  for (const Leg& leg : legs(ray)) {
    auto hit = leg.part != nullptr ? cast_leg(leg, narrowed(filter, *leg.part)) : std::nullopt;
    if (!hit) continue;
    hit->distance_m += leg.start_m;
    if (leg.part != parts.data()) hit->owner = {};
    return hit;
  }
  return std::nullopt;
}

bool Space::reaches(const Ray& ray, const RayFilter& filter) const {
  const auto [first, second] = legs(ray);
  const bool ends_there = instance_of(filter) == first.part->instance
                              ? first.ray.length_m == ray.length_m
                              : second.part != nullptr && second.part->instance == filter.instance;
  return ends_there && !cast(ray, filter);
}

void Space::gather(const Bounds& box, float engulfed_m, std::vector<Triangle>& triangles) const {
  constexpr Bounds approach{{-0.6F, -1, -0.6F}, {0.6F, 3, 0.6F}};
  triangles.clear();
  gather_part(parts.front(), box, engulfed_m, triangles);
  for (const Part& part : std::span(parts).subspan(1)) {
    if (!Box{part.threshold, approach}.contains(box.centre())) continue;
    const auto first = std::ssize(triangles);
    gather_part(part, box.transformed(part.pose.inverse().matrix()), engulfed_m, triangles);
    for (auto triangle = triangles.begin() + first; triangle != triangles.end(); ++triangle) {
      for (vec3& corner : *triangle) corner = part.pose.to_outer(corner);
    }
    // What the other instance has on this side of the doorway is not here.
    const auto is_this_side = [&](const Triangle& triangle) {
      return std::ranges::any_of(triangle, [&](vec3 corner) {
        return part.threshold.to_inner(corner).z > half_wall_m + overlap_m;
      });
    };
    triangles.erase(std::remove_if(triangles.begin() + first, triangles.end(), is_this_side),
                    triangles.end());
  }
}

}  // namespace creak
