#include "space/acoustics.hpp"

#include <algorithm>
#include <numeric>
#include <thread>
#include <utility>

namespace creak {
namespace {

constexpr float longest_link_m = 40;
/// Directions fall into narrow beams, and those into sectors: 12 level, 4 up and 4 down.
constexpr std::size_t beams_round = 48;
constexpr std::size_t beams_up = 15;
constexpr std::size_t sectors = 20;

Scenery structure_of(const Scenery& scenery) {
  Scenery structure{.obstacles = scenery.obstacles};
  std::ranges::copy_if(scenery.fixtures, std::back_inserter(structure.fixtures),
                       [](const Fixture& fixture) { return !fixture.is_slight; });
  return structure;
}

/// The plane of a surface that a ray has met, as seen from where the ray started.
struct Occluder {
  vec3 plane{};  ///< Its dot product with an offset is 1 on the plane.
  float distance_m = 0;

  bool hides(const Ray& ray) const {
    return ray.length_m > distance_m + 1 && glm::dot(plane, ray.direction) * ray.length_m > 1.3F;
  }
};

struct Beam {
  std::size_t index = 0;
  std::size_t sector = 0;
};

Beam beam_of(vec3 direction) {
  // A measure of the facing that needs no trigonometry, from 0 to 1.
  const float lean = direction.x / (std::abs(direction.x) + std::abs(direction.z) + 1e-6F);
  const float turns = direction.z < 0 ? (1 + lean) / 4 : (3 - lean) / 4;
  const auto round = static_cast<std::size_t>(turns * beams_round) % beams_round;
  const auto band =
      std::min(static_cast<std::size_t>((direction.y + 1) / 2 * beams_up), beams_up - 1);
  const bool is_level = band >= beams_up / 3 && band < 2 * beams_up / 3;
  const std::size_t steep = (direction.y > 0 ? 16 : 12) + round * 4 / beams_round;
  return {band * beams_round + round, is_level ? round * 12 / beams_round : steep};
}

}  // namespace

Acoustics::Acoustics(const Scenery& scenery, Fittings bare, std::vector<Bounds> changeable)
    : structure_(structure_of(scenery)),
      tracer_(structure_),
      bare_(std::move(bare)),
      changeable_(std::move(changeable)),
      bends_(find_bends(structure_, tracer_, bare_)) {}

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
  prepare();
  return links_[bend];
}

void Acoustics::prepare() {
  if (links_.size() == bends_.size()) return;
  links_.resize(bends_.size());
  const std::size_t threads = std::max(std::thread::hardware_concurrency(), 1U);
  std::vector<std::jthread> workers;
  workers.reserve(threads);
  for (std::size_t first = 0; first < threads; ++first) {
    workers.emplace_back([=, this] {
      for (std::size_t bend = first; bend < bends_.size(); bend += threads) {
        links_[bend] = find_links({bends_[bend].position, {}, longest_link_m}, false);
      }
    });
  }
  workers.clear();
  // Each link must serve both ways, or a sound could be stronger in one direction.
  for (std::uint32_t bend = 0; bend < bends_.size(); ++bend) {
    for (Link link : links_[bend]) {
      std::vector<Link>& back = links_[std::exchange(link.bend, bend)];
      if (std::ranges::count(back, bend, &Link::bend) == 0) back.push_back(link);
    }
  }
}

std::vector<Acoustics::Link> Acoustics::links_from(const End& end) {
  constexpr std::size_t most_kept = 64;
  const auto kept = std::ranges::find(ends_, end, &std::pair<End, std::vector<Link>>::first);
  if (kept != ends_.end()) {
    ends_.splice(ends_.begin(), ends_, kept);
  } else {
    ends_.emplace_front(end, find_links(end, true));
    ends_.resize(std::min(ends_.size(), most_kept));
  }
  return ends_.front().second;
}

/// Nearest first, to within a metre.
std::vector<Acoustics::Link> Acoustics::bends_near(vec3 point, float reach_m) const {
  std::vector<Link> near;
  std::vector<std::size_t> starts(static_cast<std::size_t>(reach_m) + 2);
  for (std::uint32_t bend = 0; bend < bends_.size(); ++bend) {
    const vec3 gap = bends_[bend].position - point;
    if (glm::dot(gap, gap) >= reach_m * reach_m || gap == vec3(0)) continue;
    near.push_back({bend, std::min(glm::length(gap), reach_m)});
    ++starts[static_cast<std::size_t>(near.back().length_m) + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Link> sorted(near.size());
  for (const Link& link : near) sorted[starts[static_cast<std::size_t>(link.length_m)]++] = link;
  return sorted;
}

/// In each sector, the nearest bend that is behind something and the nearest in plain sight. That
/// is few, yet any clear stretch has a chain of them beside it that is little longer.
std::vector<Acoustics::Link> Acoustics::find_links(const End& from, bool takes_all_in_sight) const {
  const auto is_passed = [&](ThingId owner) {
    return owner && (bare_.lacks(owner) || owner == from.thing);
  };
  std::vector<Link> links;
  std::array<bool, sectors> has_blocked{};
  std::array<bool, sectors> is_full{};
  // What is well behind a wall that another ray of its beam has met is not worth a ray of its own.
  std::vector<Occluder> screens(beams_round * beams_up);
  for (Link link : bends_near(from.position, from.reach_m)) {
    const vec3 to = bends_[link.bend].position;
    const Ray ray{from.position, (to - from.position) / link.length_m, link.length_m};
    const auto [beam, sector] = beam_of(ray.direction);
    if (is_full[sector] || screens[beam].hides(ray)) continue;
    if (const auto hit = tracer_.cast_past(ray, 0, is_passed)) {
      const vec3 normal = glm::normalize(hit->normal);
      screens[beam] = {normal / glm::dot(normal, ray.direction * hit->distance_m), hit->distance_m};
      if (std::exchange(has_blocked[sector], true)) continue;
      link.share = transmission(ray, bare_, {from.thing});
    } else {
      is_full[sector] = !takes_all_in_sight;
    }
    const Bounds span = Bounds::spanning(from.position, to);
    link.can_change = std::ranges::any_of(
        changeable_, [&](const Bounds& box) { return box.overlaps(span) && box.entry(ray); });
    links.push_back(link);
  }
  return links;
}

}  // namespace creak
