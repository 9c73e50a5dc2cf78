#include "render/world_pass.hpp"

#include <algorithm>
#include <functional>

namespace creak {
namespace {

/// The joined stages that show, farthest first.
std::vector<std::size_t> neighbours_in(const Frame& frame) {
  const std::vector<Stage>& stages = frame.scene.stages;
  std::vector<std::size_t> shown;
  for (std::size_t stage = 1; stage < stages.size(); ++stage) {
    if (!frame.list.extent(stage, frame.view.windows).empty()) shown.push_back(stage);
  }
  std::ranges::sort(shown, std::greater(), [&](std::size_t stage) {
    return glm::distance(stages[stage].threshold.position, frame.view.eye);
  });
  return shown;
}

}  // namespace

WorldPass::WorldPass(const Library& library, const Quality& quality)
    : quality_(quality),
      assets_(library, quality),
      shadows_(quality),
      surfaces_(quality),
      weather_(quality),
      lights_(quality),
      air_(quality) {}

FrameCounts WorldPass::draw(const Scene& scene, const mat4& view_projection, float bloom,
                            const SceneBuffers& buffers, const AirBuffers& air) {
  Frame frame(scene, buffers.size, view_projection, assets_, quality_);
  glDepthFunc(GL_LEQUAL);
  const ShadowMaps::Work shadows = shadows_.update(frame.lights, frame.list);
  const int triangles = lay_stages(frame, buffers);
  lights_.light_surfaces(frame, buffers);
  lights_.light_dust(frame, buffers);
  air_.begin(frame, buffers, air);
  lights_.light_air(frame, air);
  air_.finish(buffers, air, bloom);
  return {.models = static_cast<int>(frame.visible.size()),
          .triangles = triangles + shadows.triangles,
          .lights = static_cast<int>(frame.lights.shining.size()),
          .shadow_faces = shadows.faces};
}

void WorldPass::warm_up(const Scene& scene, const mat4& view_projection,
                        const SceneBuffers& buffers) {
  const Frame frame(scene, buffers.size, view_projection, assets_, quality_);
  surfaces_.seal(frame, 0, buffers);
  shadows_.warm_up(frame.view, frame.list);
}

int WorldPass::lay_stages(const Frame& frame, const SceneBuffers& buffers) {
  buffers.surfaces.bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  int triangles = 0;
  const std::vector<std::size_t> neighbours = neighbours_in(frame);
  for (const std::size_t stage : neighbours) {
    {
      const gl::Enabled<GL_SCISSOR_TEST> scissored;
      buffers.surfaces.scissor(frame.list.extent(stage, frame.view.windows));
      triangles += lay_stage(frame, stage, buffers);
    }
    glClear(GL_DEPTH_BUFFER_BIT);
  }
  // What the player holds may reach through a doorway, so it comes before the seals.
  std::vector<const Drawn*> held;
  for (const Drawn& drawn : frame.list.held()) held.push_back(&drawn);
  triangles += surfaces_.draw(frame, held, buffers);
  for (const std::size_t stage : neighbours) surfaces_.seal(frame, stage, buffers);
  triangles += lay_stage(frame, 0, buffers);
  flames_.draw(frame, held, buffers);
  return triangles;
}

int WorldPass::lay_stage(const Frame& frame, std::size_t stage, const SceneBuffers& buffers) {
  std::vector<const Drawn*> models = frame.visible;
  std::erase_if(models, [&](const Drawn* drawn) {
    return drawn->stage != stage && drawn->shared_with != stage;
  });
  const int triangles = surfaces_.draw(frame, models, buffers);
  surfaces_.paint_decals(frame, models, buffers);
  weather_.draw(frame, stage, buffers);
  flames_.draw(frame, models, buffers);
  return triangles;
}

}  // namespace creak
