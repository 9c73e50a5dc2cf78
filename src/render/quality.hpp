#pragma once

namespace creak {

/// What a picture may cost. None of it changes how much light falls where.
struct Quality {
  int most_scene_rows = 2160;  ///< A taller picture is scaled up to. Text never is.
  int samples = 4;
  int shadow_texels = 512;  ///< Along one face of a light's cube.
  bool soft_shadows = true;
  bool fine_filtering = true;

  /// Playable on a software rasteriser.
  static Quality low() { return {360, 1, 256, false, false}; }
};

/// Whether the current OpenGL context draws without a GPU.
bool is_software_renderer();

}  // namespace creak
