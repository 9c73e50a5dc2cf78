#pragma once

#include <map>

#include "render/gpu_assets.hpp"
#include "rules/scene.hpp"

namespace creak {

/// Where a picture or a shadow map is drawn from.
struct Vantage {
  mat4 view_projection{1};
  vec3 eye{};
  vec2 span_m{0, infinity};  ///< Only the pieces whose distance is within this are drawn.
  int rows = 1;
  bool is_for_shadows = false;
  std::vector<Window> windows;  ///< For each cell, the part of the view in which it may show.
  float coarseness = 2;         ///< How many pixels a simplified mesh may be out by.

  /// The width of a pixel at the eye, and how much it grows with each metre.
  vec2 pixel_m() const;
};

inline bool are_of_one_thing(const SceneKey& a, const SceneKey& b) {
  return a.instance == b.instance && a.index == b.index;
}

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
  bool is_restless = false;                ///< It is animated, or is carried by what is.
  std::optional<std::size_t> shared_with;  ///< The stage across the doorway that it stands in.

  /// Whether a view may show it, given that view's window onto each cell.
  bool shows_in(const std::vector<Window>& windows, const mat4& view_projection) const {
    return !window_in(windows, view_projection).empty();
  }

  bool is_animated() const { return actor->posture != Posture{}; }

  /// Each node's frame within the model. It is worked out once.
  const std::vector<mat4>& frames() const;

  /// From a mesh's frame to that of the player's instance.
  mat4 matrix_of(const GpuMesh& mesh) const;

  /// For each mesh, calls `before(mesh, matrix)` and draws the parts that are in view, no finer
  /// than the view can show. Meshes of which `before` gives false are left out.
  template <class Before>
  int draw(const Vantage& view, const Before& before) const {
    const Window window = window_in(view.windows, view.view_projection);
    int triangles = 0;
    for (const GpuMesh& mesh : model->meshes) {
      const mat4 placed = matrix_of(mesh);
      if (choose_pieces(mesh, placed, view, window) && before(mesh, placed)) {
        triangles += draw_chosen(mesh, placed);
      }
    }
    return triangles;
  }

 private:
  Window window_in(const std::vector<Window>& windows, const mat4& view_projection) const;
  bool choose_pieces(const GpuMesh& mesh, const mat4& placed, const Vantage& view,
                     const Window& window) const;
  int draw_chosen(const GpuMesh& mesh, const mat4& placed) const;

  mutable std::vector<mat4> frames_;
  mutable std::map<const GpuMesh*, std::vector<Vertex>> skinned_;
  mutable std::vector<std::pair<float, IndexRange>> chosen_;  ///< With how far each extends.
};

/// A scene's actors, and which of them a view can see.
class DrawList {
 public:
  DrawList(const Scene& scene, const GpuAssets& assets);

  /// For each cell, the part of a light's view in which it may show. It is in the given stage.
  std::vector<Window> windows(std::size_t stage, vec3 eye, const mat4& view_projection) const;

  /// The same for the player's eye, which does not see through the panes that light passes.
  std::vector<Window> windows(const mat4& view_projection) const;

  /// What shows in a view, nearest first so that few hidden pixels are shaded.
  std::vector<const Drawn*> visible(const Vantage& view) const;

  std::vector<std::size_t> cells_at(std::size_t stage, vec3 point) const;
  bool shows_sky(std::size_t stage, const std::vector<Window>& windows) const;

  /// The number of a stage's first cell, which is its outdoors.
  std::size_t first_cell(std::size_t stage) const { return first_cells_[stage]; }

  /// The doorway between the first stage and another, facing away from `from`.
  Pose doorway(std::size_t from, std::size_t to) const;

  /// The part of a view that a stage may show in.
  Window extent(std::size_t stage, const std::vector<Window>& windows) const;

  /// From another stage, a thing exists only beyond the doorway between them: on the positive side
  /// of this plane.
  vec4 clip_plane(const Drawn& drawn, std::size_t seen_from) const;
  vec4 clip_plane(std::size_t stage, std::size_t seen_from) const;

  const Scene& scene() const { return scene_; }
  const std::vector<Drawn>& all() const { return drawn_; }
  const std::vector<Drawn>& held() const { return held_; }

 private:
  const Cells& cells_of(std::size_t stage) const {
    return scene_.stages[stage].level->scenery.cells;
  }
  Drawn prepare(const Actor& actor, const mat4& frame, std::size_t stage) const;
  void share_with_neighbours(Drawn& drawn) const;
  std::vector<Window> flood(std::size_t stage, vec3 eye, const mat4& view_projection,
                            const std::vector<std::vector<ThingId>>& shut) const;

  const Scene& scene_;
  const GpuAssets& assets_;
  std::vector<std::size_t> first_cells_;
  std::vector<std::vector<ThingId>> shut_to_light_;  ///< By stage.
  std::vector<std::vector<ThingId>> shut_to_eye_;
  std::vector<Drawn> drawn_;
  std::vector<Drawn> held_;
};

}  // namespace creak
