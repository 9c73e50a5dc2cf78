#pragma once

#include "render/air_pass.hpp"
#include "render/flame_pass.hpp"
#include "render/light_pass.hpp"
#include "render/renderer.hpp"
#include "render/shadow_maps.hpp"
#include "render/surface_pass.hpp"
#include "render/weather_pass.hpp"

namespace creak {

/// Fills the buffers with a scene's light. Surfaces are laid down first and lit afterwards, so no
/// hidden pixel is lit. A joined stage is laid first and then sealed behind its doorway, so nothing
/// of either stage can show through the other.
class WorldPass {
 public:
  WorldPass(const Library& library, const Quality& quality);

  FrameCounts draw(const Scene& scene, const mat4& view_projection, float bloom,
                   const SceneBuffers& buffers, const AirBuffers& air);

  /// Draws with the programs that no scene of one stage and no window needs.
  void warm_up(const Scene& scene, const mat4& view_projection, const SceneBuffers& buffers);

 private:
  int lay_stages(const Frame& frame, const SceneBuffers& buffers);
  int lay_stage(const Frame& frame, std::size_t stage, const SceneBuffers& buffers);

  Quality quality_;
  GpuAssets assets_;
  ShadowMaps shadows_;
  SurfacePass surfaces_;
  WeatherPass weather_;
  FlamePass flames_;
  LightPass lights_;
  AirPass air_;
};

}  // namespace creak
