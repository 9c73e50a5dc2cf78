#include "space/mouldings.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace creak {
namespace {

constexpr float seam_m = 0.002F;

/// The offset from a corner of an outline that is a unit from both of its edges.
vec2 mitre_at(std::span<const vec2> outline, std::size_t corner) {
  const std::size_t edges = outline.size() - 1;
  const bool is_closed = outline.front() == outline.back();
  const auto outward = [&](std::size_t edge) {
    const vec2 along = glm::normalize(outline[edge + 1] - outline[edge]);
    return vec2(-along.y, along.x);
  };
  const vec2 before = outward(corner > 0 ? corner - 1 : (is_closed ? edges - 1 : 0));
  const vec2 after = outward(corner < edges ? corner : (is_closed ? 0 : edges - 1));
  return (before + after) / (1 + glm::dot(before, after));
}

/// Dirt lies in the hollows of a profile and along its edges, which shows its shape in flat light.
/// `hand` is 1 if the profile turns left at a hollow, and -1 if right.
std::vector<float> grime_on(std::span<const vec2> profile, float hand) {
  constexpr float edge = 0.62F;
  constexpr float deepest = 0.45F;
  std::vector<float> shades(profile.size(), edge);
  for (std::size_t i = 1; i + 1 < profile.size(); ++i) {
    const vec2 before = glm::normalize(profile[i] - profile[i - 1]);
    const vec2 after = glm::normalize(profile[i + 1] - profile[i]);
    const float hollowness = hand * (before.x * after.y - before.y * after.x);
    shades[i] = glm::mix(1.0F, deepest, std::max(hollowness, 0.0F));
  }
  return shades;
}

/// The way that another run faces, if it turns a corner from this one at a point.
std::optional<vec3> corner_at(vec3 point, const Run& run, std::span<const Run> runs) {
  for (const Run& other : runs) {
    const float gap_m =
        std::min(glm::distance(point, other.facade.origin), glm::distance(point, other.end()));
    if (gap_m < seam_m && glm::dot(other.facade.out, run.facade.out) == 0) return other.facade.out;
  }
  return std::nullopt;
}

}  // namespace

Outline scaled(std::span<const vec2> points, vec2 factor, vec2 shift) {
  Outline result;
  for (const vec2 point : points) result.push_back(point * factor + shift);
  return result;
}

void add_moulding(const Facade& facade, std::span<const vec2> outline,
                  std::span<const vec2> profile, const Material& material, ModelBuilder& model) {
  std::vector<ModelBuilder::Row> rows(profile.size());
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    const vec2 mitre = mitre_at(outline, corner);
    for (std::size_t i = 0; i < profile.size(); ++i) {
      rows[i].push_back(facade.at(outline[corner] + mitre * profile[i].x, profile[i].y));
    }
  }
  model.loft(rows, material, ModelBuilder::crisp_deg, grime_on(profile, 1));
}

void add_infill(const Facade& facade, std::span<const vec2> outline, const Material& material,
                ModelBuilder& model) {
  ModelBuilder::Row points;
  for (const vec2 point : outline) points.push_back(facade.at(point));
  model.sheet(points, facade.out, material);
}

std::vector<Run> runs_at(std::span<const Face> faces, float y) {
  std::vector<Run> pieces;
  for (const Face& face : faces) {
    const auto& [low, high] = face.rectangle;
    if (face.normal.y != 0 || low.y > y + seam_m * 2 || high.y <= y + seam_m * 2) continue;
    const float length_m = glm::dot(high - low, Facade{{}, face.normal}.right());
    pieces.push_back(
        {{raised(plan(length_m > 0 ? low : high), y), face.normal}, std::abs(length_m)});
  }
  std::ranges::sort(pieces, {}, [](const Run& run) {
    const auto& [origin, out] = run.facade;
    return std::tuple(out.x, out.z, glm::dot(origin, out), glm::dot(origin, run.facade.right()));
  });
  std::vector<Run> runs;
  for (const Run& piece : pieces) {
    const bool goes_on = !runs.empty() && runs.back().facade.out == piece.facade.out &&
                         glm::distance(runs.back().end(), piece.facade.origin) < seam_m;
    if (goes_on) {
      runs.back().length_m += piece.length_m;
    } else {
      runs.push_back(piece);
    }
  }
  return runs;
}

std::vector<Run> clear_of(std::vector<Run> runs, std::span<const vec2> profile,
                          std::span<const Bounds> obstructions) {
  constexpr float shortest_m = 0.02F;
  for (const Bounds& obstruction : obstructions) {
    std::vector<Run> kept;
    for (const auto& [facade, length_m] : runs) {
      Bounds swept;
      for (const vec2 point : profile) {
        swept = swept.merged(facade.bounds({0, point.y}, {length_m, point.y}, point.x));
      }
      if (!swept.grown(-seam_m).overlaps(obstruction)) {
        kept.push_back({facade, length_m});
        continue;
      }
      const auto [from_m, to_m] =
          std::minmax({glm::dot(obstruction.min - facade.origin, facade.right()),
                       glm::dot(obstruction.max - facade.origin, facade.right())});
      if (from_m > shortest_m) kept.push_back({facade, from_m});
      if (length_m - to_m > shortest_m) {
        kept.push_back({{facade.at({to_m, 0}), facade.out}, length_m - to_m});
      }
    }
    runs = std::move(kept);
  }
  return runs;
}

void add_course(std::span<const Run> runs, std::span<const vec2> profile, const Material& material,
                ModelBuilder& model) {
  for (const Run& run : runs) {
    std::vector<ModelBuilder::Row> rows(profile.size());
    for (const auto& [end, hand] : {std::pair(run.facade.origin, -1.0F), {run.end(), 1.0F}}) {
      const auto corner = corner_at(end, run, runs);
      const vec3 out = run.facade.out + corner.value_or(vec3(0));
      ModelBuilder::Row stop{end + up * (profile.front().y + profile.back().y) / 2.0F};
      for (std::size_t i = 0; i < profile.size(); ++i) {
        stop.push_back(end + out * profile[i].x + up * profile[i].y);
        rows[i].push_back(stop.back());
      }
      if (!corner) model.sheet(stop, run.facade.right() * hand, material);
    }
    model.loft(rows, material, ModelBuilder::crisp_deg, grime_on(profile, -1));
  }
}

}  // namespace creak
