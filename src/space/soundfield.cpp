#include "space/soundfield.hpp"

#include <algorithm>
#include <utility>

namespace creak {
namespace {

/// A way round that is fainter than this is not looked for.
constexpr float faintest = 0.01F;
/// A weaker way to a bend may yet win further on if it is shorter, by more than this.
constexpr float worthwhile_m = 3;
/// A chain of links may be this much longer than it is when pulled taut, and so one that promises
/// nearly as much as the best may turn out better.
constexpr float zigzag = 1.1F;
constexpr float near_enough = 0.9F;
constexpr float twin_m = 0.6F;
/// An end that is exactly on a floor is in the air above it.
constexpr vec3 off_floor(0, 0.001F, 0);

/// Until it has been slid along its edge, a bend may also be a metre out of the way.
float search_radius_m(float radius_m) { return std::max(radius_m * zigzag, radius_m + 2); }

/// The point of a bend's edge by which the way between two others is shortest.
vec3 slid(const Bend& bend, vec3 from, vec3 to) {
  constexpr float farthest_m = 1.5F;
  const auto unfolded = [&](vec3 point) {
    const float along_m = glm::dot(point - bend.position, bend.along);
    return vec2(along_m, glm::distance(point, bend.position + bend.along * along_m));
  };
  const vec2 a = unfolded(from);
  const vec2 b = unfolded(to);
  const float along_m = glm::mix(a.x, b.x, a.y / std::max(a.y + b.y, 1e-4F));
  return bend.position + bend.along * std::clamp(along_m, -farthest_m, farthest_m);
}

}  // namespace

Soundfield::Soundfield(Acoustics& acoustics, const Fittings& fittings, vec3 origin, ThingId source,
                       float radius_m)
    : acoustics_(&acoustics),
      fittings_{.absent = fittings.absent},
      origin_(origin + off_floor),
      ignored_{source},
      radius_m_(radius_m) {
  std::ranges::copy_if(fittings.panels, std::back_inserter(fittings_.panels),
                       [](const Panel& panel) { return panel.transmission() < 1; });
}

float Soundfield::share_between(vec3 from, vec3 to) const {
  return acoustics_->transmission(Ray::between(from, to), fittings_, ignored_);
}

vec3 Soundfield::position_of(int settled) const {
  if (settled < 0) return origin_;
  return acoustics_->bends()[settled_[static_cast<std::size_t>(settled)].bend].position;
}

float Soundfield::promise_of(float length_m, float share) const {
  return SoundPath{length_m, share}.strength(search_radius_m(radius_m_));
}

SoundPath Soundfield::path_to(vec3 point, ThingId thing) {
  ignored_[1] = thing;
  point += off_floor;
  const Ray ray = Ray::between(origin_, point);
  const SoundPath straight{ray.length_m, share_between(origin_, point), ray.direction,
                           -ray.direction};
  if (straight.share == 1 || ray.length_m >= radius_m_) return straight;
  if (records_.empty()) {
    records_.resize(acoustics_->bends().size());
    offer_all(acoustics_->links_from({origin_, ignored_[0], search_radius_m(radius_m_)}), {}, -1);
  }
  const float to_beat = std::max(promise_of(ray.length_m * zigzag, straight.share), faintest);
  SoundPath best = straight;
  for (const int last_bend : best_last_bends(point, to_beat)) {
    const SoundPath path = pull_taut(last_bend, point);
    if (path.strength(radius_m_) > best.strength(radius_m_)) best = path;
  }
  return best;
}

void Soundfield::offer_all(std::span<const Acoustics::Link> links, const Arrival& from, int index) {
  for (const Acoustics::Link& link : links) {
    offer({.length_m = from.length_m + link.length_m,
           .share = from.share * link.share,
           .bend = link.bend,
           .previous = index,
           .is_tested = !link.can_change});
  }
}

void Soundfield::offer(Arrival arrival) {
  arrival.strength = promise_of(arrival.length_m, arrival.share);
  Record& record = records_[arrival.bend];
  const bool is_stronger = arrival.strength > record.best_strength;
  const bool is_shorter =
      arrival.length_m < std::min(record.best_length_m, record.shortest_m) - worthwhile_m;
  if (arrival.strength < faintest || !(is_stronger || is_shorter)) return;
  if (arrival.is_tested && is_stronger) {
    record.best_strength = arrival.strength;
    record.best_length_m = arrival.length_m;
  }
  frontier_.push_back(arrival);
  std::ranges::push_heap(frontier_, std::less());
}

/// One step of Dijkstra's search, strongest first. False if it settles nothing.
bool Soundfield::settle_next() {
  std::ranges::pop_heap(frontier_, std::less());
  Arrival arrival = frontier_.back();
  frontier_.pop_back();
  Record& record = records_[arrival.bend];
  if (arrival.length_m >= record.shortest_m - worthwhile_m) return false;
  if (!std::exchange(arrival.is_tested, true)) {
    const Ray stretch =
        Ray::between(position_of(arrival.previous), acoustics_->bends()[arrival.bend].position);
    arrival.share =
        (arrival.previous < 0 ? 1 : settled_[static_cast<std::size_t>(arrival.previous)].share) *
        acoustics_->transmission(stretch, fittings_, {ignored_[0]});
    offer(arrival);
    return false;
  }
  record.shortest_m = arrival.length_m;
  settled_.push_back(arrival);
  offer_all(acoustics_->links_of(arrival.bend), arrival, static_cast<int>(settled_.size()) - 1);
  return true;
}

/// The few settled arrivals from which a point is best reached. The search goes on for as long as
/// it could find a better.
std::vector<int> Soundfield::best_last_bends(vec3 point, float to_beat) {
  constexpr std::size_t most = 3;
  // No bend further off than this is on a path that is short enough. Rounding lets links be kept.
  constexpr float rounding_m = 3;
  const float longest_m = search_radius_m(radius_m_) * (1 - near_enough * to_beat);
  const float reach_m = (longest_m + glm::distance(origin_, point)) / 2;
  const auto links =
      acoustics_->links_from({point, ignored_[1], std::ceil(reach_m / rounding_m) * rounding_m});
  std::vector<const Acoustics::Link*> link_at(records_.size());
  for (const Acoustics::Link& link : links) link_at[link.bend] = &link;

  std::vector<std::pair<float, int>> found;
  const auto consider = [&](int index) {
    const Arrival& arrival = settled_[static_cast<std::size_t>(index)];
    const Acoustics::Link* link = link_at[arrival.bend];
    if (link == nullptr) return;
    const float length_m = arrival.length_m + link->length_m;
    if (promise_of(length_m, arrival.share * link->share) <= near_enough * to_beat) return;
    const float share = link->can_change ? share_between(position_of(index), point) : link->share;
    found.emplace_back(promise_of(length_m, arrival.share * share), index);
    to_beat = std::max(to_beat, found.back().first);
  };
  for (int index = 0; index < std::ssize(settled_); ++index) consider(index);
  while (!frontier_.empty() && frontier_.front().strength > to_beat) {
    if (settle_next()) consider(static_cast<int>(settled_.size()) - 1);
  }

  std::ranges::sort(found, std::greater());
  std::vector<int> best;
  for (const auto& [promise, index] : found) {
    if (best.size() < most && promise > near_enough * to_beat) best.push_back(index);
  }
  return best;
}

/// Drops the bends that a path can do without, and slides the others along their edges.
SoundPath Soundfield::pull_taut(int last_bend, vec3 point) const {
  std::vector<Bend> turns{{point}};
  for (int index = last_bend; index >= 0;) {
    const Arrival& arrival = settled_[static_cast<std::size_t>(index)];
    turns.push_back(acoustics_->bends()[arrival.bend]);
    index = arrival.previous;
  }
  turns.push_back({origin_});

  // The two corners of a jamb must slide together, so each goes by what lies beyond the other.
  const auto clear_of = [&](auto turn, int way) {
    const vec3 gap = turn[way].position - turn->position;
    const bool is_end = turn + way == turns.begin() || turn + way == turns.end() - 1;
    const bool is_twin = !is_end && glm::length(glm::cross(gap, turn->along)) < twin_m;
    return turn[is_twin ? 2 * way : way].position;
  };
  for (int pass = 0; pass < 2; ++pass) {
    for (auto turn = turns.begin() + 1; turn + 1 != turns.end(); ++turn) {
      const vec3 from = turn[-1].position;
      const vec3 to = turn[1].position;
      const auto share_by = [&](vec3 by) {
        return share_between(from, by) * share_between(by, to);
      };
      const float share = share_by(turn->position);
      if (share_between(from, to) >= share) {
        turn = turns.erase(turn) - 1;
      } else if (const vec3 better = slid(*turn, clear_of(turn, -1), clear_of(turn, 1));
                 share_by(better) >= share) {
        turn->position = better;
      }
    }
  }

  SoundPath path{.leaving = Ray::between(origin_, turns.end()[-2].position).direction,
                 .arriving = Ray::between(point, turns[1].position).direction};
  for (std::size_t i = 1; i < turns.size(); ++i) {
    path.length_m += glm::distance(turns[i - 1].position, turns[i].position);
    path.share *= share_between(turns[i - 1].position, turns[i].position);
  }
  return path;
}

}  // namespace creak
