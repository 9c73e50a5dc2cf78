#include "render/surface_pass.hpp"

#include <shaders.hpp>

namespace creak {
namespace {

constexpr std::size_t rows_per_light = 6;

enum Unit { colour_unit, surface_unit, shadow_unit };

std::string settings_for(const Quality& quality) {
  return fmt::format(
      "const int light_rows = {};\nconst int most_lights = {};\nconst bool soft_shadows = {};\n",
      rows_per_light, SurfacePass::most_lights, quality.soft_shadows);
}

}  // namespace

SurfacePass::SurfacePass(const Quality& quality)
    : program_({embedded::surface_vert_glsl},
               {settings_for(quality), embedded::light_glsl, embedded::surface_frag_glsl}) {
  program_.use();
  program_.set("u_colour_map", colour_unit);
  program_.set("u_surface_map", surface_unit);
  program_.set("u_shadow_map", shadow_unit);
}

void SurfacePass::begin(const Scene& scene, const mat4& view_projection,
                        const ShadowAtlas& shadows) {
  program_.use();
  program_.set("u_view_projection", view_projection);
  program_.set("u_eye", scene.eye.position);
  program_.set("u_shadow_texel", shadows.texel());
  program_.set("u_shadow_near", ActiveLight::near_m);
  gl::bind(shadows.texture(), shadow_unit);
}

void SurfacePass::set_lights(const Drawn& drawn, std::span<const ActiveLight> lights) {
  light_rows_.clear();
  for (const ActiveLight& active : lights) {
    if (light_rows_.size() == most_lights * rows_per_light) break;
    if (!active.reaches(drawn)) continue;
    const Light& light = active.light;
    const float is_cube = active.faces.size() > 1 ? 1 : 0;
    const float bounces = active.bounce_on(drawn);
    light_rows_.insert(light_rows_.end(), {{light.position, light.range_m},
                                           {light.colour * light.brightness, bounces},
                                           {light.direction, light.edge_cosine()},
                                           {active.axes[0], is_cube},
                                           {active.axes[1], active.spread},
                                           active.tile});
  }
  program_.set("u_light_count", static_cast<int>(light_rows_.size() / rows_per_light));
  program_.set("u_lights", light_rows_);
}

void SurfacePass::draw(const Drawn& drawn, std::span<const ActiveLight> lights, vec4 clip_plane) {
  set_lights(drawn, lights);
  const Atmosphere& atmosphere = *drawn.atmosphere;
  const Sky& sky = *atmosphere.sky;
  program_.set("u_clip_plane", clip_plane);
  program_.set("u_ambient", (drawn.is_outdoors ? sky.light : atmosphere.ambient).linear);
  program_.set("u_fog", vec4((drawn.is_outdoors ? sky.horizon : atmosphere.fog).linear,
                             atmosphere.fog_per_m));
  drawn.draw([&](const GpuMesh& mesh, const mat4& matrix) {
    const Material& material = mesh.source->material;
    program_.set("u_model", matrix);
    program_.set("u_normal_matrix", glm::transpose(glm::inverse(matrix)));
    program_.set("u_uv_scale", material.uv_scale);
    program_.set("u_colour", material.colour * drawn.actor->tint);
    program_.set("u_emission", material.emission * drawn.actor->glow * drawn.actor->glow_tint);
    program_.set("u_finish", vec2(material.roughness, material.metallic));
    gl::bind(*mesh.colour, colour_unit);
    gl::bind(*mesh.surface, surface_unit);
  });
}

}  // namespace creak
