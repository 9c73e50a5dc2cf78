#include "render/world_pass.hpp"

#include <shaders.hpp>

#include <algorithm>
#include <functional>

namespace creak {

struct WorldPass::Frame {
  const Scene& scene;
  const mat4& view_projection;
  DrawList list;
  std::vector<Window> windows = list.windows(0, scene.eye.position, view_projection);
  std::vector<const Drawn*> visible =
      list.visible(windows, scene.eye.position, view_projection, infinity);
  Lights lights = find_lights(scene, list, visible);
};

WorldPass::WorldPass(const Library& library, const Quality& quality)
    : assets_(library, quality),
      shadows_(quality),
      surfaces_(quality),
      sky_({embedded::screen_vert_glsl}, {embedded::sky_frag_glsl}),
      seal_({embedded::doorway_vert_glsl}, {"void main() {}"}) {}

FrameCounts WorldPass::draw(const Scene& scene, const mat4& view_projection,
                            const SceneTarget& target) {
  Frame frame{scene, view_projection, DrawList(scene, assets_)};
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_CLIP_DISTANCE0);
  const int shadow_faces = shadows_.update(frame.lights, frame.list);

  target.bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  const auto neighbours = draw_neighbours(frame, target.size());
  // What the player holds may reach through a doorway, so it comes before the seals.
  for (const Drawn& held : frame.list.held()) draw_models(frame, std::array{&held});
  for (const std::size_t stage : neighbours) {
    seal_doorway(view_projection * scene.stages[stage].threshold.matrix());
  }
  draw_stage(frame, 0);
  glDisable(GL_DEPTH_TEST);
  return {static_cast<int>(frame.visible.size()), static_cast<int>(frame.lights.shining.size()),
          shadow_faces};
}

void WorldPass::warm_up(const Scene& scene, const SceneTarget& target) {
  const DrawList list(scene, assets_);
  target.bind();
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_CLIP_DISTANCE0);
  surfaces_.begin(scene, view_projection_of(scene, target.size()), shadows_);
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, 0, 1, 1);
  if (!list.all().empty()) surfaces_.warm_up(list.all().front());
  glDisable(GL_CLIP_DISTANCE0);
  draw_sky(*scene.atmosphere().sky, mat4(1));
  seal_doorway(mat4(1));
  glDisable(GL_SCISSOR_TEST);
}

void WorldPass::draw_models(const Frame& frame, std::span<const Drawn* const> models) {
  glEnable(GL_CLIP_DISTANCE0);
  surfaces_.begin(frame.scene, frame.view_projection, shadows_);
  for (const Drawn* drawn : models) {
    surfaces_.draw(*drawn, frame.lights.shining, frame.list.clip_plane(*drawn, 0));
  }
  glDisable(GL_CULL_FACE);
  glDisable(GL_CLIP_DISTANCE0);
}

void WorldPass::draw_stage(const Frame& frame, std::size_t stage) {
  std::vector<const Drawn*> models = frame.visible;
  std::erase_if(models, [&](const Drawn* drawn) {
    return drawn->stage != stage && drawn->shared_with != stage;
  });
  draw_models(frame, models);
  if (frame.list.shows_sky(stage, frame.windows)) {
    draw_sky(*frame.scene.stages[stage].atmosphere->sky,
             glm::translate(frame.view_projection, frame.scene.eye.position));
  }
}

/// Gives those that show.
std::vector<std::size_t> WorldPass::draw_neighbours(const Frame& frame, glm::ivec2 size) {
  const std::vector<Stage>& stages = frame.scene.stages;
  std::vector<std::size_t> shown;
  for (std::size_t stage = 1; stage < stages.size(); ++stage) {
    if (!frame.list.extent(stage, frame.windows).empty()) shown.push_back(stage);
  }
  std::ranges::sort(shown, std::greater(), [&](std::size_t stage) {
    return glm::distance(stages[stage].threshold.position, frame.scene.eye.position);
  });
  for (const std::size_t stage : shown) {
    const Window extent = frame.list.extent(stage, frame.windows);
    const glm::ivec2 from = glm::floor((extent.min + 1.0F) / 2.0F * vec2(size));
    const glm::ivec2 to = glm::ceil((extent.max + 1.0F) / 2.0F * vec2(size));
    glEnable(GL_SCISSOR_TEST);
    glScissor(from.x, from.y, to.x - from.x, to.y - from.y);
    draw_stage(frame, stage);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
  }
  return shown;
}

void WorldPass::draw_sky(const Sky& sky, const mat4& direction_to_clip) {
  sky_.use();
  sky_.set("u_to_direction", glm::inverse(direction_to_clip));
  sky_.set("u_zenith", sky.zenith.linear);
  sky_.set("u_horizon", sky.horizon.linear);
  glBindVertexArray(no_vertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

/// The seal is at the far face of the wall, which the eye never gets to.
void WorldPass::seal_doorway(const mat4& doorway_to_clip) {
  const Bounds sheet = joint_doorway.grown({0.01F, 0.01F, 0});
  seal_.use();
  seal_.set("u_to_clip", glm::scale(glm::translate(doorway_to_clip, sheet.min), sheet.size()));
  glBindVertexArray(no_vertices_.name());
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace creak
