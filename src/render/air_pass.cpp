#include "render/air_pass.hpp"

namespace creak {

AirPass::AirPass(const Quality& quality)
    : occlusion_("occlusion", constant("occlusion_taps", quality.occlusion_taps)) {}

void AirPass::begin(const Frame& frame, const SceneBuffers& buffers, const AirBuffers& air) {
  air.start.bind();
  occlusion_.use();
  occlusion_.set("u.rays", frame.rays(buffers.size));
  occlusion_.set("u.size", vec2(buffers.size));
  occlusion_.set("u_depths", buffers.depths);
  occlusion_.set("u_normals", buffers.normals);
  occlusion_.fill();
}

void AirPass::finish(const SceneBuffers& buffers, const AirBuffers& air, float bloom) {
  constexpr float bloom_gain = 2.4F;
  gather_bloom(buffers, air);
  air.smooth.target.bind();
  smoothing_.use();
  smoothing_.set("u.last_pixel", air.size - 1);
  smoothing_.set("u.bloom", bloom_gain * bloom / static_cast<float>(air.blooms.size()));
  smoothing_.set("u_air", air.dithered);
  smoothing_.set("u_depths", air.depths);
  smoothing_.set("u_bloom", air.blooms.front().texture);
  smoothing_.fill();
}

/// What is bright is blurred into ever smaller buffers, and each is added back to the one before.
void AirPass::gather_bloom(const SceneBuffers& buffers, const AirBuffers& air) {
  constexpr float threshold = 0.08F;  // As a share of the headroom.
  const auto blur = [&](const gl::Texture& from, const Canvas& to, float reach_px) {
    to.target.bind();
    bloom_.set("u.reach", reach_px / vec2(to.target.size()));
    bloom_.set("u_source", from);
    bloom_.fill();
  };
  bloom_.use();
  bloom_.set("u.threshold", threshold);
  blur(buffers.light, air.blooms.front(), 0.3F);
  bloom_.set("u.threshold", 0.0F);
  for (std::size_t i = 1; i < air.blooms.size(); ++i) {
    blur(air.blooms[i - 1].texture, air.blooms[i], 0.5F);
  }
  const gl::Blending adding;
  for (std::size_t i = air.blooms.size() - 1; i > 0; --i) {
    blur(air.blooms[i].texture, air.blooms[i - 1], 1);
  }
}

}  // namespace creak
