#include "space/navmesh_bake.hpp"

#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <span>

#include "core/diagnostics.hpp"
#include "space/body.hpp"

namespace creak {
namespace {

// Nine cells are a little wider than a body, so eroding four leaves only gaps that it can pass.
constexpr float cell_m = 0.072F;
constexpr int radius_cells = 4;
constexpr float layer_m = 0.05F;
constexpr int tile_cells = 256;
constexpr int border_cells = radius_cells + 3;
constexpr float tile_m = tile_cells * cell_m;
constexpr int polygon_corners = 6;
constexpr int reference_bits = 22;  ///< Detour shares these between tile and polygon numbers.

int layers(float height_m) { return static_cast<int>(std::lround(height_m / layer_m)); }

template <class T>
auto owned(T* object, void (*release)(T*)) {
  return std::unique_ptr<T, void (*)(T*)>(object, release);
}

void require(bool succeeded) {
  if (!succeeded) throw Fault("This level is too large or intricate to find routes through.");
}

class TileBaker {
 public:
  TileBaker(const Scenery& scenery, const Bounds& level, glm::ivec2 tile)
      : scenery_(scenery), tile_(tile) {
    const vec2 corner = plan(level.min) + vec2(tile) * tile_m;
    const vec2 cells = glm::ceil((plan(level.max) - corner) / cell_m);
    size_ = glm::min(glm::ivec2(cells) + 1, tile_cells) + 2 * border_cells;
    box_.min = raised(corner - border_cells * cell_m, level.min.y);
    box_.max = raised(plan(box_.min) + vec2(size_) * cell_m, level.max.y);
  }

  void bake(const std::vector<const Triangle*>& triangles, dtNavMesh& mesh) {
    rasterise(triangles);
    mark_low_places();
    mark_gates();
    trace_polygons();
    if (polygons_->npolys > 0) add_to(mesh);
  }

 private:
  void rasterise(const std::vector<const Triangle*>& triangles) {
    const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
    require(rcCreateHeightfield(&context_, *field, size_.x, size_.y, &box_.min.x, &box_.max.x,
                                cell_m, layer_m));
    const float least_upright = std::cos(glm::radians(Body::steepest_deg));
    for (const Triangle* triangle : triangles) {
      const auto& [a, b, c] = *triangle;
      const bool walkable = normal_of(*triangle).y >= least_upright;
      rcRasterizeTriangle(&context_, &a.x, &b.x, &c.x, walkable ? baked_area::plain : 0, *field, 1);
    }
    const int height = layers(Body::crouching_m) + 1;
    const int climb = layers(Body::step_m);
    rcFilterLowHangingWalkableObstacles(&context_, climb, *field);
    rcFilterLedgeSpans(&context_, height, climb, *field);
    rcFilterWalkableLowHeightSpans(&context_, height, *field);
    require(rcBuildCompactHeightfield(&context_, height, climb, *field, *floor_));
    require(rcErodeWalkableArea(&context_, radius_cells, *floor_));
  }

  /// A place is low if a standing body would touch something low from there.
  void mark_low_places() {
    const auto count = static_cast<std::size_t>(floor_->spanCount);
    const std::span areas(floor_->areas, count);
    const std::vector<unsigned char> walkable(areas.begin(), areas.end());
    for (std::size_t i = 0; i < count; ++i) {
      areas[i] =
          static_cast<int>(floor_->spans[i].h) < layers(Body::standing_m) ? 0 : baked_area::plain;
    }
    require(rcErodeWalkableArea(&context_, radius_cells, *floor_));
    for (std::size_t i = 0; i < count; ++i) {
      if (areas[i] == 0 || walkable[i] == 0) areas[i] = walkable[i] != 0 ? baked_area::low : 0;
    }
  }

  /// Large gates first, so that a small one keeps its outline inside them.
  void mark_gates() {
    std::vector<const Box*> boxes;
    for (const Gate& gate : scenery_.gates) {
      if (gate.box.bounds().overlaps(box_)) boxes.push_back(&gate.box);
    }
    std::ranges::stable_sort(boxes, std::greater(), [](const Box* box) {
      return box->local.size().x * box->local.size().z;
    });
    unsigned char area = baked_area::first_gate;
    for (const Box* box : boxes) {
      const auto corners = box->local.corners();
      std::array outline{corners[0], corners[1], corners[5], corners[4]};
      for (vec3& corner : outline) corner = box->pose.to_outer(corner);
      const Bounds bounds = box->bounds();
      rcMarkConvexPolyArea(&context_, &outline[0].x, 4, bounds.min.y, bounds.max.y, area, *floor_);
      if (++area == baked_area::plain) area = baked_area::first_gate;
    }
  }

  void trace_polygons() {
    constexpr int least_region_cells = 8;
    constexpr int merged_region_cells = 400;
    constexpr float edge_error_cells = 1;
    constexpr int longest_edge_cells = 48;
    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    require(rcBuildDistanceField(&context_, *floor_));
    require(
        rcBuildRegions(&context_, *floor_, border_cells, least_region_cells, merged_region_cells));
    require(rcBuildContours(&context_, *floor_, edge_error_cells, longest_edge_cells, *contours));
    if (contours->nconts == 0) return;
    require(rcBuildPolyMesh(&context_, *contours, polygon_corners, *polygons_));
    require(rcBuildPolyMeshDetail(&context_, *polygons_, *floor_, 0.5F, 0.1F, *detail_));
    std::fill_n(polygons_->flags, polygons_->npolys, 1);
  }

  void add_to(dtNavMesh& mesh) const {
    const std::size_t drops = scenery_.drops.size();
    const std::vector<float> radii(drops, 2 * Body::radius_m);
    const std::vector<unsigned short> flags(drops, 1);
    const std::vector<unsigned char> areas(drops, baked_area::plain);
    const std::vector<unsigned char> one_way(drops, 0);
    dtNavMeshCreateParams tile{
        .verts = polygons_->verts,
        .vertCount = polygons_->nverts,
        .polys = polygons_->polys,
        .polyFlags = polygons_->flags,
        .polyAreas = polygons_->areas,
        .polyCount = polygons_->npolys,
        .nvp = polygons_->nvp,
        .detailMeshes = detail_->meshes,
        .detailVerts = detail_->verts,
        .detailVertsCount = detail_->nverts,
        .detailTris = detail_->tris,
        .detailTriCount = detail_->ntris,
        .offMeshConVerts = drops > 0 ? &scenery_.drops.front().from.x : nullptr,
        .offMeshConRad = radii.data(),
        .offMeshConFlags = flags.data(),
        .offMeshConAreas = areas.data(),
        .offMeshConDir = one_way.data(),
        .offMeshConCount = static_cast<int>(drops),
        .tileX = tile_.x,
        .tileY = tile_.y,
        .walkableHeight = Body::crouching_m,
        .walkableRadius = Body::radius_m,
        .walkableClimb = Body::step_m,
        .cs = cell_m,
        .ch = layer_m,
        .buildBvTree = true};
    rcVcopy(tile.bmin, polygons_->bmin);
    rcVcopy(tile.bmax, polygons_->bmax);
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&tile, &data, &size));
    require(dtStatusSucceed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)));
  }

  const Scenery& scenery_;
  glm::ivec2 tile_;
  glm::ivec2 size_{};
  Bounds box_;
  rcContext context_{false};
  std::unique_ptr<rcCompactHeightfield, void (*)(rcCompactHeightfield*)> floor_ =
      owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  std::unique_ptr<rcPolyMesh, void (*)(rcPolyMesh*)> polygons_ =
      owned(rcAllocPolyMesh(), rcFreePolyMesh);
  std::unique_ptr<rcPolyMeshDetail, void (*)(rcPolyMeshDetail*)> detail_ =
      owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
};

using Tiles = std::map<std::pair<int, int>, std::vector<const Triangle*>>;

Tiles sort_into_tiles(const Scenery& scenery, vec2 origin) {
  Tiles tiles;
  for (const Triangle& obstacle : scenery.obstacles) {
    const Bounds reach = Bounds::around(obstacle).grown(border_cells * cell_m);
    const glm::ivec2 first = glm::floor((plan(reach.min) - origin) / tile_m);
    const glm::ivec2 last = glm::floor((plan(reach.max) - origin) / tile_m);
    for (int x = first.x; x <= last.x; ++x) {
      for (int z = first.y; z <= last.y; ++z) tiles[{x, z}].push_back(&obstacle);
    }
  }
  return tiles;
}

}  // namespace

DetourMesh bake_navmesh(const Scenery& scenery) {
  Bounds level;
  for (const Triangle& obstacle : scenery.obstacles) level = level.merged(Bounds::around(obstacle));
  level = level.empty() ? Bounds{vec3(0), vec3(1)} : level.grown(1);
  const Tiles tiles = sort_into_tiles(scenery, plan(level.min));

  const std::size_t tile_slots = std::bit_ceil(tiles.size() + 1);
  const dtNavMeshParams layout{{level.min.x, level.min.y, level.min.z},
                               tile_m,
                               tile_m,
                               static_cast<int>(tile_slots),
                               static_cast<int>((std::size_t{1} << reference_bits) / tile_slots)};
  DetourMesh mesh(dtAllocNavMesh(), dtFreeNavMesh);
  require(dtStatusSucceed(mesh->init(&layout)));
  for (const auto& [tile, triangles] : tiles) {
    TileBaker(scenery, level, {tile.first, tile.second}).bake(triangles, *mesh);
  }
  return mesh;
}

}  // namespace creak
