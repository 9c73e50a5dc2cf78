#include "render/surface_pass.hpp"

#include <shaders.hpp>

#include <span>

namespace creak {
namespace {

constexpr std::size_t rows_per_light = 6;

enum Unit { colour_unit, surface_unit, shadow_unit };

std::string settings_for(const Quality& quality, std::size_t lights) {
  std::string each_light;
  for (std::size_t i = 0; i < lights; ++i) each_light += fmt::format(" DO({})", i * rows_per_light);
  return fmt::format(
      "const int light_rows = {};\nconst bool soft_shadows = {};\n#define EACH_LIGHT(DO){}\n",
      SurfacePass::most_lights * rows_per_light, quality.soft_shadows, each_light);
}

}  // namespace

SurfacePass::SurfacePass(const Quality& quality) {
  for (std::size_t lights = 0; lights <= most_lights; ++lights) {
    gl::Program& program = programs_.emplace_back(gl::Program(
        {embedded::surface_vert_glsl},
        {settings_for(quality, lights), embedded::light_glsl, embedded::surface_frag_glsl}));
    program.use();
    program.set("u_colour_map", colour_unit);
    program.set("u_surface_map", surface_unit);
    program.set("u_shadow_map", shadow_unit);
    program.set("u_shadow_near", ActiveLight::near_m);
  }
}

void SurfacePass::begin(const Scene& scene, const mat4& view_projection,
                        const ShadowAtlas& shadows) {
  for (gl::Program& program : programs_) {
    program.use();
    program.set("u_view_projection", view_projection);
    program.set("u_eye", scene.eye.position);
    program.set("u_shadow_texel", shadows.texel());
  }
  gl::bind(shadows.texture(), shadow_unit);
}

void SurfacePass::gather_lights(const Drawn& drawn, std::span<const ActiveLight> lights) {
  light_rows_.clear();
  for (const ActiveLight& active : lights) {
    if (light_rows_.size() == most_lights * rows_per_light) break;
    if (!active.reaches(drawn)) continue;
    const Light& light = active.light;
    const float is_cube = active.faces.size() > 1 ? 1 : 0;
    light_rows_.insert(light_rows_.end(),
                       {{light.position, light.range_m},
                        {light.colour * light.brightness, active.bounce_on(drawn)},
                        {light.direction, light.edge_cosine()},
                        {active.axes[0], is_cube},
                        {active.axes[1], active.spread},
                        active.tile});
  }
}

void SurfacePass::draw(const Drawn& drawn, std::span<const ActiveLight> lights, vec4 clip_plane) {
  gather_lights(drawn, lights);
  draw_with(programs_[light_rows_.size() / rows_per_light], drawn, clip_plane);
}

void SurfacePass::warm_up(const Drawn& drawn) {
  for (gl::Program& program : programs_) draw_with(program, drawn, {0, 0, 0, 1});
}

void SurfacePass::draw_with(gl::Program& program, const Drawn& drawn, vec4 clip_plane) {
  const Atmosphere& atmosphere = *drawn.atmosphere;
  const Sky& sky = *atmosphere.sky;
  program.use();
  program.set("u_lights", light_rows_);
  program.set("u_clip_plane", clip_plane);
  program.set("u_ambient", (drawn.is_outdoors ? sky.light : atmosphere.ambient).linear);
  program.set("u_fog", vec4((drawn.is_outdoors ? sky.horizon : atmosphere.fog).linear,
                            atmosphere.fog_per_m));
  drawn.draw([&](const GpuMesh& mesh, const mat4& matrix) {
    const Material& material = mesh.source->material;
    program.set("u_model", matrix);
    program.set("u_normal_matrix", glm::transpose(glm::inverse(matrix)));
    program.set("u_uv_scale", material.uv_scale);
    program.set("u_colour", material.colour * drawn.actor->tint);
    program.set("u_emission", material.emission * drawn.actor->glow * drawn.actor->glow_tint);
    program.set("u_finish", vec2(material.roughness, material.metallic));
    gl::bind(*mesh.colour, colour_unit);
    gl::bind(*mesh.surface, surface_unit);
  });
}

}  // namespace creak
