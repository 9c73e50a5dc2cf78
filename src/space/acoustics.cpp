#include "space/acoustics.hpp"

#include <algorithm>
#include <utility>

namespace creak {
namespace {

constexpr float longest_link_m = 40;
constexpr std::size_t level_sectors = 12;
constexpr std::size_t steep_sectors = 4;
constexpr std::size_t sectors = level_sectors + 2 * steep_sectors;

Scenery structure_of(const Scenery& scenery) {
  Scenery structure;
  std::ranges::copy_if(scenery.fixtures, std::back_inserter(structure.fixtures),
                       [](const Fixture& fixture) { return !fixture.is_slight; });
  return structure;
}

std::size_t sector_of(vec3 direction) {
  constexpr float steep_sine = 0.4F;
  const bool is_steep = std::abs(direction.y) > steep_sine;
  const std::size_t count = is_steep ? steep_sectors : level_sectors;
  // Walls are often square to the axes, so those directions are in the middle of a sector.
  const float turns = facing_of(direction) / 360 + 1;
  const auto sector = static_cast<std::size_t>(std::lround(turns * static_cast<float>(count)));
  if (!is_steep) return sector % count;
  return level_sectors + (direction.y > 0 ? steep_sectors : 0) + sector % count;
}

}  // namespace

Acoustics::Acoustics(const Scenery& scenery, Fittings bare, std::vector<Bounds> changeable)
    : structure_(structure_of(scenery)),
      tracer_(structure_),
      bare_(std::move(bare)),
      changeable_(std::move(changeable)),
      bends_(find_bends(structure_.fixtures, tracer_, bare_)),
      links_(bends_.size()) {}

float Acoustics::transmission(const Ray& ray, const Fittings& fittings,
                              std::array<ThingId, 2> ignored) const {
  constexpr float least_air_m = 0.1F;  // Trim lies against a wall, and is part of it.
  const auto is_passed = [&](ThingId owner) {
    return owner && (fittings.lacks(owner) || owner == ignored[0] || owner == ignored[1]);
  };
  float share = 1;
  const Bounds span = Bounds::spanning(ray.origin, ray.at(ray.length_m));
  for (const Panel& panel : fittings.panels) {
    if (panel.may_touch(span) && !is_passed(panel.owner) && panel.box.entry(ray)) {
      share *= panel.transmission();
    }
  }
  float densest = 1;
  std::optional<Hit> last;
  while (const auto hit = tracer_.cast_past(ray, last ? last->beyond_m() : 0, is_passed)) {
    const bool follows_air = last && !last->entering && hit->entering &&
                             hit->distance_m - last->distance_m > least_air_m;
    if (follows_air) share *= std::exchange(densest, 1.0F);
    densest = std::min(densest, hit->material->transmission);
    last = hit;
  }
  return share * densest;
}

std::span<const Acoustics::Link> Acoustics::links_of(std::size_t bend) {
  auto& links = links_[bend];
  if (!links) links = find_links(bend);
  return *links;
}

/// In each direction, the nearest bend and the nearest one in plain sight. That is few, yet any
/// clear stretch has a chain of them beside it that is little longer.
std::vector<Acoustics::Link> Acoustics::find_links(std::size_t bend) const {
  const vec3 from = bends_[bend].position;
  std::array<std::vector<Link>, sectors> candidates;
  for (std::uint32_t other = 0; other < bends_.size(); ++other) {
    const Ray ray = Ray::between(from, bends_[other].position);
    if (other == bend || ray.length_m > longest_link_m) continue;
    candidates[sector_of(ray.direction)].push_back({other, ray.length_m});
  }
  const auto ray_of = [&](const Link& link) {
    return Ray::between(from, bends_[link.bend].position);
  };
  const auto is_in_sight = [&](const Link& link) {
    return !tracer_.cast_past(ray_of(link), 0, [&](ThingId owner) { return bare_.lacks(owner); });
  };
  std::vector<Link> links;
  for (std::vector<Link>& sector : candidates) {
    std::ranges::sort(sector, {}, &Link::length_m);
    const auto in_sight = std::ranges::find_if(sector, is_in_sight);
    if (in_sight != sector.end()) links.push_back(*in_sight);
    if (in_sight == sector.begin()) continue;
    links.emplace_back(sector.front()).share = transmission(ray_of(sector.front()), bare_);
  }
  for (Link& link : links) {
    const Ray ray = ray_of(link);
    const Bounds span = Bounds::spanning(from, ray.at(ray.length_m));
    link.can_change = std::ranges::any_of(
        changeable_, [&](const Bounds& box) { return box.overlaps(span) && box.entry(ray); });
  }
  return links;
}

}  // namespace creak
