#include "space/space.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace creak {
namespace {

/// Hits closer together than this are one hit, on an edge that two triangles share.
constexpr float same_hit_m = 1e-3F;

/// Each side of a joint reaches this far over it, so that a door in the doorway is met whole.
constexpr float overlap_m = 0.05F;

bool ignores(const RayFilter& filter, ThingId owner) {
  return owner && (owner == filter.ignored[0] || owner == filter.ignored[1]);
}

std::optional<float> entry_into(const Panel& panel, const Ray& ray, const RayFilter& filter) {
  const bool is_glass = panel.stops == Panel::Stops::all_but_sight;
  if (panel.stops == Panel::Stops::bodies || (is_glass && filter.passes_glass)) return std::nullopt;
  const bool near = panel.box.near(ray.at(ray.length_m / 2), ray.length_m / 2);
  return near && !ignores(filter, panel.owner) ? panel.box.entry(ray) : std::nullopt;
}

std::optional<Hit> cast_fixtures(const Space::Leg& leg, const RayFilter& filter, float from_m) {
  auto hit = leg.part->tracer->cast(leg.ray, from_m);
  while (hit && (leg.part->fittings->lacks(hit->owner) || ignores(filter, hit->owner))) {
    hit = leg.part->tracer->cast(leg.ray, hit->distance_m * 1.00001F + same_hit_m / 10);
  }
  return hit;
}

std::optional<Hit> cast_leg(const Space::Leg& leg, const RayFilter& filter) {
  auto nearest = cast_fixtures(leg, filter, 0);
  for (const Panel& panel : leg.part->fittings->panels) {
    const auto entry_m = entry_into(panel, leg.ray, filter);
    if (entry_m && (!nearest || *entry_m < nearest->distance_m)) {
      nearest = {*entry_m, true, panel.owner, panel.material};
    }
  }
  return nearest;
}

float transmission_of(const Space::Leg& leg, const RayFilter& filter) {
  float share = 1;
  for (const Panel& panel : leg.part->fittings->panels) {
    if (entry_into(panel, leg.ray, filter)) share *= panel.material->transmission;
  }
  // Trim and the parts of a prop lie against one another: a run of close hits is one obstacle.
  constexpr float same_obstacle_m = 0.35F;
  float densest = 1;
  std::optional<Hit> last;
  while (const auto hit = cast_fixtures(leg, filter, last ? last->distance_m + same_hit_m : 0)) {
    const bool apart = last && hit->distance_m - last->distance_m > same_obstacle_m;
    if (apart && hit->entering && (!hit->owner || hit->owner != last->owner)) {
      share *= std::exchange(densest, 1.0F);
    }
    densest = std::min(densest, hit->material->transmission);
    last = hit;
  }
  return share * densest;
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
  const float reach_m = glm::length(box.size()) / 2;
  for (const Panel& panel : part.fittings->panels) {
    if (!panel.box.near(box.centre(), reach_m) || !panel.box.bounds().overlaps(box)) continue;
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

float Space::transmission(vec3 from, vec3 to, ThingId source) const {
  float share = 1;
  for (const Leg& leg : legs(Ray::between(from, to))) {
    if (leg.part != nullptr) {
      share *= transmission_of(leg, narrowed({.ignored = {source}}, *leg.part));
    }
  }
  return share;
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
