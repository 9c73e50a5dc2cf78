#pragma once

#include <span>

#include "render/gpu_assets.hpp"
#include "rules/scene.hpp"

namespace creak {

/// An actor, ready to draw, in the frame of the player's instance.
struct Drawn {
  const Actor* actor = nullptr;
  const GpuModel* model = nullptr;
  mat4 matrix{1};
  Bounds bounds;
  std::vector<std::size_t> cells;  ///< Numbered across all the scene's stages.
  std::size_t stage = 0;
  const Atmosphere* atmosphere = nullptr;
  bool is_outdoors = false;
  std::optional<std::size_t> shared_with;  ///< The stage across the doorway that it stands in.

  /// Whether a view may show it, given that view's window onto each cell.
  bool shows_in(const std::vector<Window>& windows, const mat4& view_projection) const;

  /// Calls `before(mesh, matrix)` and then draws, for each mesh.
  template <class Before>
  void draw(const Before& before) const {
    pose();
    const std::vector<mat4>& frames = frames_.empty() ? model->rest_frames : frames_;
    for (std::size_t i = 0; i < model->meshes.size(); ++i) {
      const GpuMesh& mesh = model->meshes[i];
      const mat4 placed = mesh.source->skin ? matrix : matrix * frames[mesh.source->node];
      set_culling(*mesh.source, placed);
      before(mesh, placed);
      mesh.draw(mesh.source->skin ? std::span(skinned_[i]) : std::span<const Vertex>());
    }
  }

 private:
  /// Works out its posture, once, and only if it is drawn.
  void pose() const;
  static void set_culling(const Mesh& mesh, const mat4& matrix);

  mutable std::vector<mat4> frames_;
  mutable std::vector<std::vector<Vertex>> skinned_;
};

/// A scene's actors, and which of them a view can see.
class DrawList {
 public:
  DrawList(const Scene& scene, const GpuAssets& assets);

  /// For each cell, the part of a view in which it may show. The eye is in the given stage.
  std::vector<Window> windows(std::size_t stage, vec3 eye, const mat4& view_projection) const;

  /// What shows in those windows, nearest first so that hidden pixels are never shaded.
  std::vector<const Drawn*> visible(const std::vector<Window>& windows, vec3 eye,
                                    const mat4& view_projection, float range_m) const;

  std::vector<std::size_t> cells_at(std::size_t stage, vec3 point) const;
  bool shows_sky(std::size_t stage, const std::vector<Window>& windows) const;

  /// The part of a view that a stage may show in.
  Window extent(std::size_t stage, const std::vector<Window>& windows) const;

  /// From another stage, a thing exists only beyond the doorway between them: on the positive side
  /// of this plane.
  vec4 clip_plane(const Drawn& drawn, std::size_t seen_from) const;

  const Scene& scene() const { return scene_; }
  const std::vector<Drawn>& all() const { return drawn_; }
  const std::vector<Drawn>& held() const { return held_; }

 private:
  const Cells& cells_of(std::size_t stage) const {
    return scene_.stages[stage].level->scenery.cells;
  }
  Drawn prepare(const Actor& actor, const mat4& frame, std::size_t stage) const;
  void share_with_neighbours(Drawn& drawn) const;

  /// The doorway between the first stage and another, facing away from `from`.
  Pose doorway(std::size_t from, std::size_t to) const;

  const Scene& scene_;
  const GpuAssets& assets_;
  std::vector<std::size_t> first_cells_;
  std::vector<Drawn> drawn_;
  std::vector<Drawn> held_;
};

}  // namespace creak
