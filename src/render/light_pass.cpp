#include "render/light_pass.hpp"

#include <algorithm>

#include "render/shadow_maps.hpp"

namespace creak {
namespace {

enum Shape : std::size_t { cube_shape, spot_shape, parallel_shape, spill_shape };

// How large the sources are, which decides how soft shadows get.
constexpr float lamp_radius_m = 0.07F;
constexpr float moon_radius = 0.012F;

/// A bare light's haze reaches this share of its range, so that a large room does not turn milky.
constexpr float halo_share = 0.45F;

constexpr float most_motes = 1400;

Shape shape_of(const ActiveLight& active) {
  if (active.is_parallel()) return parallel_shape;
  return active.faces.size() > 1 ? cube_shape : spot_shape;
}

/// How much of a light the air scatters to the eye, where the level's `haze` is 1.
float scattering_of(const ActiveLight& active) {
  switch (active.kind) {
    case ActiveLight::Kind::moonbeam: return 0.045F;
    case ActiveLight::Kind::moonlight: return 0.002F;
    default: return active.key.instance ? 0.0035F : 0.0004F;  // A held one would dazzle.
  }
}

/// Stages may fold over one another, so a light gets to another only by rays that pass their
/// doorway. Zero lets every ray pass.
glm::mat3 doorway_test(const ActiveLight& active, std::size_t stage, const DrawList& list) {
  constexpr float within_m = 0.25F;
  if (stage == active.stage) return glm::mat3(0);
  const Pose way = list.doorway(active.stage, stage);
  if (way.to_inner(active.light.position).z < within_m) return glm::mat3(0);
  const vec3 half = joint_doorway.size() / 2.0F + half_wall_m;
  return glm::inverse(glm::mat3(way.turn({half.x, 0, 0}), up * half.y,
                                way.to_outer(joint_doorway.centre()) - active.light.position));
}

int zones_lit_by(const ActiveLight& active, std::size_t stage, const Frame& frame) {
  return frame.zones_where([&](const Zone& zone) {
    const bool wants_outdoors = active.kind == ActiveLight::Kind::moonlight;
    if (zone.stage_for(active) != stage ||
        (active.is_parallel() && zone.is_outdoors != wants_outdoors)) {
      return false;
    }
    return std::ranges::any_of(zone.cells,
                               [&](std::size_t cell) { return active.shines_into(cell); });
  });
}

/// A door has a side in each of two rooms, so neither's bounce fills it. What the player holds
/// bounces on all that they see.
int zones_filled_by(const ActiveLight& active, std::size_t stage, const Frame& frame) {
  return frame.zones_where([&](const Zone& zone) {
    const bool is_home = zone.cells.size() == 1 && zone.cells.front() == active.home;
    return zone.stage_for(active) == stage && (is_home || !active.key.instance);
  });
}

void read_from(const SceneBuffers& buffers, Program& program) {
  program.set("u_albedos", buffers.albedos);
  program.set("u_normals", buffers.normals);
  program.set("u_depths", buffers.depths);
}

vec4 colour_of(const Light& light, float alpha) { return {light.colour * light.brightness, alpha}; }

}  // namespace

LightPass::LightPass(const Quality& quality)
    : particles_(quality.particles),
      unstained_(
          gl::make_texture(glm::ivec2(2), {}, Image::filled(2, 2, glm::u8vec4(64)).pixels.data())) {
  const std::string shared =
      constant("near_m", ActiveLight::near_m) + constant("cube_spread", ActiveLight::cube_spread) +
      constant("shadow_taps", quality.shadow_taps) + constant("haze_steps", quality.haze_steps);
  for (const std::size_t shape : {cube_shape, spot_shape, parallel_shape, spill_shape}) {
    const std::string constants = shared + constant("shape", shape);
    surfaces_.emplace_back("lighting", constants);
    if (shape == spill_shape) break;
    dust_.emplace_back("dust", constants);
    air_.emplace_back("haze", constants);
  }
  for (const GLenum filter : std::array<GLenum, 2>{GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
    glSamplerParameteri(plain_depths_.name(), filter, GL_NEAREST);
  }
}

Program& LightPass::prepare(std::vector<Program>& programs, const ActiveLight& active,
                            const Frame& frame, glm::ivec2 size) {
  const Light& light = active.light;
  const Vantage& face = active.faces.front();
  const mat4 to_face = face.view_projection * frame.from_eye;
  const float span_m = 2 / std::abs((to_face * vec4(light.direction, 0)).z);
  Program& program = programs[shape_of(active)];
  program.use();
  program.set("u.rays", frame.rays(size));
  program.set("u.to_face",
              shape_of(active) == cube_shape ? mat4(glm::transpose(active.axes)) : to_face);
  program.set("u.place", vec4(light.position - frame.view.eye, light.range_m));
  program.set("u.cone", vec4(light.direction, light.edge_cosine()));
  program.set("u.shadow",
              vec4(face.pixel_m(), active.is_parallel() ? moon_radius * span_m : lamp_radius_m,
                   active.has_round_hull() ? 1 : 0));
  program.set("u.begins", active.begins);
  program.set("u_shadows", active.shadows->whole.texture);
  program.set("u_shadow_depths", active.shadows->whole.texture, &plain_depths_);
  program.set("u_stain", active.shadows->stain ? active.shadows->stain->texture : unstained_);
  return program;
}

void LightPass::light_surfaces(const Frame& frame, const SceneBuffers& buffers) {
  const gl::Enabled<GL_SCISSOR_TEST> state;
  const gl::Blending adding;
  buffers.lighting.bind();
  hull_.forget_marks();
  for (const ActiveLight& active : frame.lights.shining) {
    for (std::size_t stage = 0; stage < frame.scene.stages.size(); ++stage) {
      shine(active, stage, frame, buffers);
    }
    if (active.light.has_cone()) spill(active, frame, buffers);
  }
}

void LightPass::shine(const ActiveLight& active, std::size_t stage, const Frame& frame,
                      const SceneBuffers& buffers) {
  const Window window = active.footprints[stage];
  if (window.empty()) return;
  const bool bounces = !active.is_parallel() && !active.light.has_cone();
  Program& program = prepare(surfaces_, active, frame, buffers.size);
  program.set("u.colour", colour_of(active.light, bounces ? active.light.bounce : 0));
  program.set("u.doorway", doorway_test(active, stage, frame.list));
  program.set("u.zones", glm::ivec2(zones_lit_by(active, stage, frame),
                                    zones_filled_by(active, stage, frame)));
  read_from(buffers, program);
  buffers.lighting.scissor(window);
  const Hull::Shape hull{frame.to_eye * active.hull, active.has_round_hull()};
  // Through a joint, the depth buffer holds only the seal.
  hull_.draw_within(program, frame.to_clip, hull, stage == 0);
}

void LightPass::spill(const ActiveLight& active, const Frame& frame, const SceneBuffers& buffers) {
  const Light& light = active.light;
  const Window window = active.key.instance ? frame.view.windows[active.home] : Window::whole();
  if (window.empty() || light.bounce == 0) return;
  const vec3 position = light.position - frame.view.eye;
  Program& program = surfaces_[spill_shape];
  program.use();
  program.set("u.rays", frame.rays(buffers.size));
  program.set("u.place", vec4(position, light.range_m));
  program.set("u.cone", vec4(light.direction, light.edge_cosine()));
  program.set("u.colour", colour_of(light, light.bounce));
  program.set("u.zones", glm::ivec2(0, zones_filled_by(active, active.stage, frame)));
  read_from(buffers, program);
  buffers.lighting.scissor(window);
  hull_.draw(program, frame.to_clip, {ball_round(position, bounce_range_m(light)), true});
}

void LightPass::light_dust(const Frame& frame, const SceneBuffers& buffers) {
  constexpr float seen_within_m = 3;
  constexpr float lamp_glint = 0.5F;
  constexpr float moon_glint = 1.6F;
  const auto motes = static_cast<int>(most_motes * particles_ * frame.scene.atmosphere().dust);
  const gl::Enabled<GL_DEPTH_TEST, GL_PROGRAM_POINT_SIZE> state;
  const gl::Blending adding;
  buffers.lighting.bind();
  for (const ActiveLight& active : frame.lights.shining) {
    const Light& light = active.light;
    const bool is_near =
        glm::distance(light.position, frame.view.eye) < light.range_m + seen_within_m;
    const bool is_indoors =
        active.kind == ActiveLight::Kind::moonbeam || active.home != Cells::outdoors;
    const bool is_washed = !is_indoors && frame.scene.atmosphere().rain > 0;
    if (active.stage != 0 || is_washed || !is_near) continue;
    Program& program = prepare(dust_, active, frame, buffers.size);
    program.set("u.colour", colour_of(light, active.is_parallel() ? moon_glint : lamp_glint));
    program.set("u_to_clip", frame.to_clip);
    program.set("u_eye", frame.view.eye);
    program.set("u_time", frame.time_s);
    program.set("u_rows", static_cast<float>(buffers.size.y));
    program.draw(GL_POINTS, motes);
  }
}

void LightPass::light_air(const Frame& frame, const AirBuffers& air) {
  const gl::Enabled<GL_SCISSOR_TEST> state;
  const gl::Blending adding;
  air.haze.bind();
  for (const ActiveLight& active : frame.lights.shining) {
    const Window window = active.footprints.front().merged(active.footprints[active.stage]);
    const float density = scattering_of(active) * active.light.haze *
                          frame.scene.stages[active.stage].atmosphere->haze;
    if (window.empty() || density == 0) continue;
    const int own = frame.zones_where([&](const Zone& zone) { return zone.stage == active.stage; });
    Program& program = prepare(air_, active, frame, air.size);
    program.set("u.colour", colour_of(active.light, density));
    program.set("u.doorway", doorway_test(active, 0, frame.list));
    program.set("u.zones", glm::ivec2(own, 0));
    program.set("u_depths", air.depths);
    const bool is_halo = !active.is_parallel() && !active.light.has_cone();
    const float share = is_halo ? halo_share : 1;
    program.set("u.reach", active.light.range_m * share);
    air.haze.scissor(window);
    hull_.draw(program, frame.to_clip,
               {glm::scale(frame.to_eye * active.hull, vec3(share)), active.has_round_hull()});
  }
}

}  // namespace creak
