#pragma once

#include <memory>

#include "assets/image.hpp"
#include "assets/sound.hpp"
#include "core/geometry.hpp"

namespace creak {

/// glTF's metallic-roughness material, and how the surface sounds.
struct Material {
  vec3 colour{1};
  vec3 emission{0};
  float metallic = 0;
  float roughness = 1;
  float uv_scale = 1;
  bool double_sided = false;

  std::shared_ptr<const ImageFile> colour_map;
  std::shared_ptr<const ImageFile> normal_map;
  std::shared_ptr<const ImageFile> roughness_map;  ///< Roughness is its green channel.
  bool map_has_metal = false;                      ///< Then `metallic` scales its blue channel.

  /// The share of a sound that gets through an obstacle made of this.
  float transmission = 0.5F;
  const Sound* footsteps = nullptr;
  float loudness = 1;  ///< Multiplies how far a step on it carries.
};

}  // namespace creak
