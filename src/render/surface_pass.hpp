#pragma once

#include <map>
#include <span>

#include "render/frame.hpp"
#include "render/hull.hpp"
#include "render/targets.hpp"

namespace creak {

/// Lays models into the scene's buffers, and paints decals on them.
class SurfacePass {
 public:
  using Models = std::span<const Drawn* const>;

  explicit SurfacePass(const Quality& quality) : relief_m_(quality.relief_m) {}

  /// Gives the number of triangles.
  int draw(const Frame& frame, Models models, const SceneBuffers& buffers);
  void paint_decals(const Frame& frame, Models models, const SceneBuffers& buffers);

  /// Has the depth test stop whatever lies beyond the doorway to a joined stage.
  void seal(const Frame& frame, std::size_t stage, const SceneBuffers& buffers);

 private:
  /// Whether it is cut out, has an emission map, is rained on, and has relief.
  using Variant = std::array<bool, 4>;

  Program& program_for(const Variant& variant);
  int draw(const Frame& frame, const Vantage& view, const Drawn& drawn);

  float relief_m_;
  std::map<Variant, Program> programs_;
  Program decal_{"decal"};
  Program seal_{"seal"};
  Hull hull_;
};

}  // namespace creak
