#include "render/surface_pass.hpp"

#include <glm/gtc/matrix_inverse.hpp>

#include "render/shadow_maps.hpp"

namespace creak {

int SurfacePass::draw(const Frame& frame, Models models, const SceneBuffers& buffers) {
  const gl::Enabled<GL_DEPTH_TEST, GL_CLIP_DISTANCE0> state;
  buffers.surfaces.bind();
  int triangles = 0;
  // All that is near comes first, and so hides much of the rest.
  Vantage view = frame.view;
  for (const vec2 span_m : {vec2(0, relief_m_), vec2(relief_m_, infinity)}) {
    view.span_m = span_m;
    for (const Drawn* drawn : models) {
      if (!drawn->model->is_decal()) triangles += draw(frame, view, *drawn);
    }
  }
  glDisable(GL_CULL_FACE);
  return triangles;
}

Program& SurfacePass::program_for(const Variant& variant) {
  if (!programs_.contains(variant)) {
    programs_.try_emplace(
        variant, "surface",
        constant("is_cut_out", variant[0]) + constant("has_emission_map", variant[1]) +
            constant("is_rained_on", variant[2]) + constant("has_relief", variant[3]));
  }
  return programs_.at(variant);
}

int SurfacePass::draw(const Frame& frame, const Vantage& view, const Drawn& drawn) {
  const Actor& actor = *drawn.actor;
  const ActiveLight* rain = drawn.is_outdoors ? frame.rainfall_on(drawn.stage) : nullptr;
  const Program* ready = nullptr;
  const auto prepare = [&](Program& program) {
    program.use();
    program.set("u_to_clip", frame.to_clip);
    program.set("u_clip_plane", frame.list.clip_plane(drawn, 0) * frame.from_eye);
    program.set("u.ambient", vec4(ambient_of(drawn), frame.zone_of(drawn)));
    program.set("u.fog", fog_of(drawn));
    if (rain == nullptr) return;
    program.set("u_to_shelter", rain->faces.front().view_projection * frame.from_eye);
    program.set("u_shelter", rain->shadows->whole.texture);
  };
  return drawn.draw(view, [&](const GpuMesh& mesh, const mat4& matrix) {
    const Material& material = mesh.source->material;
    const bool has_relief = view.span_m.x == 0 && (material.normal_map || material.roughness_map);
    const vec2 finish = vec2(material.roughness, material.metallic) *
                        (has_relief ? vec2(1) : mesh.surface->mean_finish);
    Program& program = program_for({material.coverage == Coverage::cut_out,
                                    material.emission_map != nullptr, rain != nullptr, has_relief});
    if (std::exchange(ready, &program) != &program) prepare(program);
    program.set("u_model", frame.to_eye * matrix);
    program.set("u_normal_matrix", glm::inverseTranspose(glm::mat3(matrix)));
    program.set("u_colour", vec4(material.colour * actor.tint, material.uv_scale));
    program.set("u.emission",
                vec4(material.emission * actor.glow * actor.glow_tint, material.mottle));
    program.set("u.finish", vec4(finish, drawn.atmosphere->rain, frame.time_s));
    program.set("u_colour_map", *mesh.colour);
    program.set("u_surface_map", mesh.surface->texture);
    program.set("u_emission_map", *mesh.emission);
    return true;
  });
}

void SurfacePass::paint_decals(const Frame& frame, Models models, const SceneBuffers& buffers) {
  // Enough to take in panelling and skirting, and too little to come out of a wall's other side.
  constexpr float reach_m = 0.07F;
  const gl::Blending over(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  for (const Drawn* drawn : models) {
    if (!drawn->model->is_decal()) continue;
    const mat4 box = glm::scale(frame.to_eye * drawn->matrix, {0.5F, 0.5F, reach_m});
    buffers.paint.bind();
    decal_.use();
    decal_.set("u.rays", frame.rays(buffers.size));
    decal_.set("u.to_sheet", glm::inverse(box));
    decal_.set("u.facing", glm::normalize(vec3(box[2])));
    decal_.set("u.tint", drawn->actor->tint);
    decal_.set("u.ambient", ambient_of(*drawn));
    decal_.set("u.fog", fog_of(*drawn));
    decal_.set("u_colour_map", *drawn->model->meshes.front().colour);
    decal_.set("u_normals", buffers.normals);
    decal_.set("u_depths", buffers.depths);
    hull_.draw(decal_, frame.to_clip, {box});
  }
}

/// The seal is at the far face of the wall, which the eye never gets to.
void SurfacePass::seal(const Frame& frame, std::size_t stage, const SceneBuffers& buffers) {
  const gl::Enabled<GL_DEPTH_TEST> state;
  const Bounds sheet = joint_doorway.grown({0.01F, 0.01F, 0});
  const mat4 to_clip = frame.view.view_projection * frame.scene.stages[stage].threshold.matrix();
  buffers.surfaces.bind();
  seal_.use();
  seal_.set("u_to_clip", glm::scale(glm::translate(to_clip, sheet.min), sheet.size()));
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  seal_.draw(GL_TRIANGLE_STRIP, 4);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace creak
