#include "render/quality.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace creak {
namespace {

bool renderer_is_among(std::initializer_list<std::string_view> names) {
  const std::string_view own = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return std::ranges::any_of(
      names, [&](std::string_view name) { return own.find(name) != std::string_view::npos; });
}

}  // namespace

std::string_view name_of(Detail detail) {
  constexpr std::array<std::string_view, all_details.size()> names{"auto", "low", "medium", "high"};
  return names.at(static_cast<std::size_t>(detail));
}

Quality Quality::of(Detail detail) {
  switch (detail) {
    case Detail::automatic: return of(suitable_detail());
    case Detail::low:
      return {.most_scene_rows = 324,
              .shadow_texels = 256,
              .shadow_taps = 1,
              .prompt_shadows_m = 6,
              .occlusion_taps = 5,
              .haze_steps = 3,
              .coarseness = 1.8F,
              .relief_m = 4,
              .particles = 0.5F,
              .fine_filtering = false,
              .frame_budget_s = 1 / 22.0F};
    case Detail::medium: return {};
    case Detail::high: break;
  }
  return {.oversampling = 1.5F,
          .most_scene_rows = 2160,
          .shadow_taps = 8,
          .prompt_shadows_m = 40,
          .occlusion_taps = 12,
          .haze_steps = 10};
}

bool is_software_renderer() { return renderer_is_among({"llvmpipe", "softpipe", "SwiftShader"}); }

Detail suitable_detail() {
  if (is_software_renderer()) return Detail::low;
  const bool is_discrete = renderer_is_among({"NVIDIA", "GeForce", "Radeon RX", "Radeon Pro"});
  return is_discrete ? Detail::high : Detail::medium;
}

}  // namespace creak
