#pragma once

#include "assets/model.hpp"
#include "core/names.hpp"

namespace creak {

/// Reads a .glb or .gltf file's default scene. A material with the custom property
/// `material: NAME` takes the maps and sounds of that one in `shared`. Throws `Fault`.
Model read_gltf(const Path& path, const Named<Material>& shared);

}  // namespace creak
