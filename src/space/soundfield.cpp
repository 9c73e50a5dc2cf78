#include "space/soundfield.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace creak {
namespace {

/// A way round that is fainter than this is not looked for.
constexpr float faintest = 0.005F;
/// A weaker way to a bend may yet win further on if it is shorter, by more than this.
constexpr float worthwhile_m = 1;

/// The point of a bend's edge by which the way between two others is shortest.
vec3 slid(const Bend& bend, vec3 from, vec3 to) {
  constexpr float farthest_m = 1;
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
      origin_(origin),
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

SoundPath Soundfield::path_to(vec3 point, ThingId thing) {
  ignored_[1] = thing;
  const Ray ray = Ray::between(origin_, point);
  SoundPath path{ray.length_m, share_between(origin_, point), ray.direction, -ray.direction};
  if (path.share == 1 || ray.length_m >= radius_m_) return path;
  if (records_.empty()) begin();
  const auto last_bend = best_last_bend(point, std::max(path.strength(radius_m_), faintest));
  return last_bend ? pull_taut(*last_bend, point) : path;
}

void Soundfield::begin() {
  const std::vector<Bend>& bends = acoustics_->bends();
  records_.resize(bends.size());
  for (std::uint32_t bend = 0; bend < bends.size(); ++bend) {
    const float length_m = glm::distance(origin_, bends[bend].position);
    if (length_m < radius_m_) offer({.length_m = length_m, .bend = bend});
  }
}

void Soundfield::offer(Arrival arrival) {
  arrival.strength = SoundPath{arrival.length_m, arrival.share}.strength(radius_m_);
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
    arrival.share *= acoustics_->transmission(stretch, fittings_, {ignored_[0]});
    offer(arrival);
    return false;
  }
  record.shortest_m = arrival.length_m;
  const auto index = static_cast<int>(settled_.size());
  settled_.push_back(arrival);
  for (const Acoustics::Link& link : acoustics_->links_of(arrival.bend)) {
    offer({.length_m = arrival.length_m + link.length_m,
           .share = arrival.share * (link.can_change ? 1 : link.share),
           .bend = link.bend,
           .previous = index,
           .is_tested = !link.can_change});
  }
  return true;
}

/// Tries last stretches in the order of what they promise, and searches on while more is possible.
std::optional<int> Soundfield::best_last_bend(vec3 point, float to_beat) {
  std::priority_queue<std::pair<float, int>> promises;
  const auto promise = [&](int index) {
    const Arrival& arrival = settled_[static_cast<std::size_t>(index)];
    const float length_m = arrival.length_m + glm::distance(position_of(index), point);
    const float strength = SoundPath{length_m, arrival.share}.strength(radius_m_);
    if (strength > to_beat) promises.emplace(strength, index);
  };
  for (int index = 0; index < std::ssize(settled_); ++index) promise(index);

  std::optional<int> best;
  for (;;) {
    const float promised = promises.empty() ? 0 : promises.top().first;
    const float unsettled = frontier_.empty() ? 0 : frontier_.front().strength;
    if (std::max(promised, unsettled) <= to_beat) return best;
    if (unsettled > promised) {
      if (settle_next()) promise(static_cast<int>(settled_.size()) - 1);
      continue;
    }
    const int index = promises.top().second;
    promises.pop();
    const float strength = promised * share_between(position_of(index), point);
    if (strength > to_beat) {
      to_beat = strength;
      best = index;
    }
  }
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
      } else if (const vec3 better = slid(*turn, from, to); share_by(better) >= share) {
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
