#include "space/navmesh.hpp"

#include <recastnavigation/DetourNavMeshQuery.h>

#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <utility>

#include "space/navmesh_bake.hpp"

namespace creak {
namespace {

constexpr int most_search_nodes = 65535;  // Detour's own limit.
constexpr int most_steps = 2048;

enum Flag : unsigned short { upright = 1, stooped = 2, closed = 4, dropping = 8 };

/// In a search, a gate's polygons take the area number that stands for their passage.
unsigned char area_of(Passage passage) {
  return baked_area::first_gate + static_cast<unsigned char>(passage);
}

dtQueryFilter filter_for(const Walker& walker) {
  dtQueryFilter filter;
  filter.setIncludeFlags(walker.crouches ? upright | stooped : upright);
  filter.setExcludeFlags(walker.takes_drops ? 0 : dropping);
  filter.setAreaCost(baked_area::low, 6);
  filter.setAreaCost(area_of(Passage::opens), 6);
  filter.setAreaCost(area_of(Passage::awkward), 200);
  return filter;
}

vec3 corner_of(const dtMeshTile& tile, const dtPoly& polygon, int corner) {
  return glm::make_vec3(&tile.verts[std::size_t{3} * polygon.verts[corner]]);
}

vec3 centre_of(const dtMeshTile& tile, const dtPoly& polygon) {
  vec3 sum{};
  for (int i = 0; i < polygon.vertCount; ++i) sum += corner_of(tile, polygon, i);
  return sum / static_cast<float>(polygon.vertCount);
}

}  // namespace

struct NavMesh::Parts {
  explicit Parts(const Scenery& scenery)
      : gates(scenery.gates), mesh(bake_navmesh(scenery)), polygons_under(gates.size()) {
    query->init(mesh.get(), most_search_nodes);
    for (int i = 0; i < mesh->getMaxTiles(); ++i) {
      const dtMeshTile& tile = *std::as_const(*mesh).getTile(i);
      if (tile.header != nullptr) classify(tile);
    }
  }

  void classify(const dtMeshTile& tile) {
    for (int i = 0; i < tile.header->polyCount; ++i) {
      const dtPolyRef polygon = mesh->getPolyRefBase(&tile) | static_cast<dtPolyRef>(i);
      const unsigned char area = tile.polys[i].getArea();
      const bool is_drop = tile.polys[i].getType() == DT_POLYTYPE_OFFMESH_CONNECTION;
      mesh->setPolyFlags(polygon,
                         area == baked_area::low ? stooped : upright | (is_drop ? dropping : 0));
      if (!is_drop && (area == baked_area::low || area == baked_area::plain)) continue;
      // A drop meets its gates on the way out to the edge.
      const vec3 centre = centre_of(tile, tile.polys[i]);
      const vec3 start = is_drop ? corner_of(tile, tile.polys[i], 0) : centre;
      const Ray across = Ray::between(start, raised(plan(centre), start.y));
      std::vector<std::size_t>& over = gates_over[polygon];
      for (std::size_t gate = 0; gate < gates.size(); ++gate) {
        const Box& box = gates[gate].box;
        if (box.near(start, across.length_m) && box.entry(across)) over.push_back(gate);
      }
      for (const std::size_t gate : over) polygons_under[gate].push_back(polygon);
      mesh->setPolyArea(polygon, area_of(Passage::free));
    }
  }

  /// The worst gate over a polygon, unless all are free.
  std::optional<std::size_t> worst_gate(dtPolyRef polygon, const Walker& walker) const {
    const auto found = gates_over.find(polygon);
    if (found == gates_over.end()) return std::nullopt;
    std::optional<std::size_t> worst;
    for (const std::size_t gate : found->second) {
      if (walker.passages[gate] > (worst ? walker.passages[*worst] : Passage::free)) worst = gate;
    }
    return worst;
  }

  void set_gates(const Walker& walker) {
    passages_set.resize(gates.size(), Passage::free);
    for (std::size_t gate = 0; gate < gates.size(); ++gate) {
      if (std::exchange(passages_set[gate], walker.passages[gate]) == walker.passages[gate]) {
        continue;
      }
      for (const dtPolyRef polygon : polygons_under[gate]) set_passage(polygon, walker);
    }
  }

  void set_passage(dtPolyRef polygon, const Walker& walker) const {
    const auto gate = worst_gate(polygon, walker);
    const Passage passage = gate ? walker.passages[*gate] : Passage::free;
    unsigned short flags = 0;
    mesh->getPolyFlags(polygon, &flags);
    mesh->setPolyArea(polygon, area_of(passage));
    mesh->setPolyFlags(polygon,
                       (flags & dropping) | (passage == Passage::barred ? closed : upright));
  }

  /// The nearest polygon, or 0. Moves the point onto it.
  dtPolyRef snap(vec3& point, vec3 reach_m, const dtQueryFilter& filter) const {
    dtPolyRef polygon = 0;
    const vec3 original = point;
    query->findNearestPoly(&original.x, &reach_m.x, &filter, &polygon, &point.x);
    return polygon;
  }

  const std::vector<Gate>& gates;
  DetourMesh mesh;
  std::unique_ptr<dtNavMeshQuery, decltype(&dtFreeNavMeshQuery)> query{dtAllocNavMeshQuery(),
                                                                       dtFreeNavMeshQuery};
  std::map<dtPolyRef, std::vector<std::size_t>> gates_over;
  std::vector<std::vector<dtPolyRef>> polygons_under;  ///< By gate.
  std::vector<Passage> passages_set;
  std::array<dtPolyRef, most_steps> corridor{};
  std::array<dtPolyRef, most_steps> entered{};
  std::array<vec3, most_steps> corners{};
};

float Route::length_m() const {
  float length = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    length += glm::distance(points[i - 1].position, points[i].position);
  }
  return length;
}

NavMesh::NavMesh(const Scenery& scenery) : parts_(std::make_unique<Parts>(scenery)) {}

NavMesh::~NavMesh() = default;

std::optional<vec3> NavMesh::nearest(vec3 point, vec3 reach_m) const {
  const vec3 original = point;
  const bool found = parts_->snap(point, reach_m, dtQueryFilter()) != 0;
  const bool in_reach = glm::all(glm::lessThanEqual(glm::abs(point - original), reach_m));
  return found && in_reach ? std::optional(point) : std::nullopt;
}

std::optional<vec3> NavMesh::slide(vec3 from, vec3 toward) const {
  dtQueryFilter filter;
  filter.setExcludeFlags(stooped | dropping);
  dtPolyRef start = parts_->snap(from, {0.02F, 0.4F, 0.02F}, filter);
  if (start == 0) start = parts_->snap(from, {1, 0.7F, 1}, filter);
  if (start == 0) return std::nullopt;
  vec3 end{};
  int visited = 0;
  std::array<dtPolyRef, most_steps>& polygons = parts_->corridor;
  parts_->query->moveAlongSurface(start, &from.x, &toward.x, &filter, &end.x, polygons.data(),
                                  &visited, most_steps);
  const vec3 level_end = end;
  parts_->query->closestPointOnPoly(polygons.at(static_cast<std::size_t>(visited) - 1),
                                    &level_end.x, &end.x, nullptr);
  return raised(plan(level_end), end.y);
}

Route NavMesh::route(vec3 from, vec3 to, const Walker& walker) {
  constexpr vec3 reach_m(1, 0.7F, 1);
  Parts& parts = *parts_;
  parts.set_gates(walker);
  const dtQueryFilter filter = filter_for(walker);
  const dtPolyRef start = parts.snap(from, reach_m, filter);
  const dtPolyRef goal = parts.snap(to, reach_m, filter);
  int length = 0;
  if (start != 0 && goal != 0) {
    parts.query->findPath(start, goal, &from.x, &to.x, &filter, parts.corridor.data(), &length,
                          most_steps);
  }
  if (length == 0) return {};

  int count = 0;
  parts.query->findStraightPath(&from.x, &to.x, parts.corridor.data(), length, &parts.corners[0].x,
                                nullptr, parts.entered.data(), &count, most_steps,
                                DT_STRAIGHTPATH_AREA_CROSSINGS);
  Route route{.complete = parts.corridor[static_cast<std::size_t>(length) - 1] == goal};
  for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
    const auto gate = parts.worst_gate(parts.entered[i], walker);
    unsigned short flags = 0;
    parts.mesh->getPolyFlags(parts.entered[i], &flags);
    route.points.push_back(
        {parts.corners[i], gate ? &parts.gates[*gate] : nullptr, flags == stooped});
  }
  return route;
}

}  // namespace creak
