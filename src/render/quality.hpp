#pragma once

#include <array>
#include <string_view>

namespace creak {

enum class Detail { automatic, low, medium, high };
inline constexpr std::array all_details{Detail::automatic, Detail::low, Detail::medium,
                                        Detail::high};

std::string_view name_of(Detail detail);

/// What a picture may cost. None of it changes how much light falls where.
struct Quality {
  float oversampling = 1;      ///< The scene is drawn this much taller than the window...
  int most_scene_rows = 1080;  ///< ...up to this, and then scaled to fit. Text never is.
  int air_divisor = 3;         ///< Haze and occlusion are worked out at this much less again.
  int shadow_texels = 512;     ///< Along one face of a light's cube.
  int shadow_taps = 4;
  float prompt_shadows_m =
      14;  ///< Figures farther off than this have their shadows moved less often.
  int occlusion_taps = 8;
  int haze_steps = 6;
  float coarseness = 0.7F;  ///< How many pixels a simplified mesh may be out by.
  float relief_m = 20;      ///< Surfaces farther off than this are drawn without their normal maps.
  float particles = 1;      ///< Scales the number of motes and raindrops.
  bool fine_filtering = true;
  float frame_budget_s = 1 / 40.0F;  ///< Slower than this, an automatic render scale falls.

  /// `automatic` is whatever suits the current OpenGL context.
  static Quality of(Detail detail);
};

/// Whether the current OpenGL context draws without a GPU.
bool is_software_renderer();

/// Low without a GPU, medium on one that shares the processor's memory, and otherwise high.
Detail suitable_detail();

}  // namespace creak
