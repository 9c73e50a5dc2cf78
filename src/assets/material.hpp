#pragma once

#include <memory>

#include "assets/image.hpp"
#include "assets/sound.hpp"
#include "core/geometry.hpp"

namespace creak {

/// What the alpha of a colour map means.
enum class Coverage {
  whole,
  cut_out,  ///< Below a half there is no surface.
  decal,    ///< It is no surface of its own, but is painted on those that it lies on.
};

/// glTF's metallic-roughness material, and how the surface sounds.
struct Material {
  vec3 colour{1};
  vec3 emission{0};
  float metallic = 0;
  float roughness = 1;
  float uv_scale = 1;
  float mottle = 0;  ///< How much it varies over a few metres, which hides its tiling.
  Coverage coverage = Coverage::whole;
  bool double_sided = false;
  bool see_through = false;  ///< It casts no shadow, and colours the moonlight that it passes.
  bool is_flame = false;     ///< Each tongue of it is drawn as a living flame.

  std::shared_ptr<const ImageFile> colour_map;
  std::shared_ptr<const ImageFile> normal_map;
  std::shared_ptr<const ImageFile> emission_map;
  std::shared_ptr<const ImageFile> roughness_map;  ///< Roughness is its green channel.
  bool map_has_metal = false;                      ///< Then `metallic` scales its blue channel.

  /// The share of a sound that gets through an obstacle made of this.
  float transmission = 0.5F;
  const Sound* footsteps = nullptr;
  float loudness = 1;  ///< Multiplies how far a step on it carries.
};

}  // namespace creak
