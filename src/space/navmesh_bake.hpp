#pragma once

#include <recastnavigation/DetourNavMesh.h>

#include <memory>

#include "space/scenery.hpp"

namespace creak {

/// Detour's area numbers, as baked.
namespace baked_area {
inline constexpr unsigned char low = 1;
inline constexpr unsigned char first_gate = 2;  ///< Gates take turns at the numbers from here up.
inline constexpr unsigned char plain = 63;
}  // namespace baked_area

using DetourMesh = std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)>;

/// Bakes the scenery's obstacles. Each gate gets polygons of its own.
DetourMesh bake_navmesh(const Scenery& scenery);

}  // namespace creak
