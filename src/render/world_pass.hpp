#pragma once

#include "render/renderer.hpp"
#include "render/surface_pass.hpp"
#include "render/targets.hpp"

namespace creak {

/// Draws a scene's shadows, surfaces and sky, in high dynamic range. A joined stage is drawn first
/// and then sealed behind its doorway, so nothing of either stage can show through the other.
class WorldPass {
 public:
  WorldPass(const Library& library, const Quality& quality);

  FrameCounts draw(const Scene& scene, const mat4& view_projection, const SceneTarget& target);

  /// Draws once with the programs that a frame may not need until later.
  void warm_up(const Scene& scene, const SceneTarget& target);

 private:
  struct Frame;

  void draw_stage(const Frame& frame, std::size_t stage);
  std::vector<std::size_t> draw_neighbours(const Frame& frame, glm::ivec2 size);
  void draw_models(const Frame& frame, std::span<const Drawn* const> models);
  void draw_sky(const Sky& sky, const mat4& direction_to_clip);
  void seal_doorway(const mat4& doorway_to_clip);

  GpuAssets assets_;
  ShadowAtlas shadows_;
  SurfacePass surfaces_;
  gl::Program sky_;
  gl::Program seal_;
  gl::VertexArray no_vertices_;
};

}  // namespace creak
