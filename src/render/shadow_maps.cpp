#include "render/shadow_maps.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

namespace creak {
namespace {

constexpr int frames_kept_unused = 200;

/// No figure's shadow waits longer than this for its turn.
constexpr float stalest_s = 0.25F;

bool shades(const Drawn& drawn, const ActiveLight& active) {
  if (drawn.model->is_decal()) return false;
  if (active.kind == ActiveLight::Kind::rainfall) return !drawn.is_restless;
  return active.is_parallel() || !are_of_one_thing(drawn.actor->key, active.key);
}

template <class T>
std::uint64_t digest_of(std::span<const T> values) {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}

/// A digest of some casters as a light sees them. It is taken in the light's own stage's frame, to
/// the nearest millimetre, so that it stays the same when the player crosses a joint.
std::uint64_t contents_of(const ActiveLight& active, std::span<const Drawn* const> casters,
                          const Scene& scene) {
  const Light& light = active.local;
  std::uint64_t sum = digest_of<vec4>(
      std::array{vec4(light.position, light.range_m), vec4(light.direction, light.cone_deg)});
  const mat4 inward = scene.stages[active.stage].frame.inverse().matrix();
  for (const Drawn* caster : casters) {
    const mat4 local =
        caster->stage == active.stage ? caster->actor->matrix : inward * caster->matrix;
    std::array<glm::ivec4, 4> millimetres{};
    for (int column = 0; column < 4; ++column) {
      millimetres.at(static_cast<std::size_t>(column)) =
          glm::floor(local[column] * 1000.0F + 0.37F);
    }
    sum += digest_of<std::uint64_t>(
        std::array{digest_of<glm::ivec4>(millimetres), std::hash<const GpuModel*>()(caster->model),
                   caster->is_animated() ? digest_of<mat4>(caster->frames()) : 0});
  }
  return sum;
}

/// Every map's sides are powers of two, since Mesa compiles a shader anew for another shape.
glm::ivec2 size_of_map(const ActiveLight& active) {
  return (active.faces.size() > 1 ? glm::ivec2(4, 2) : glm::ivec2(1)) * active.faces.front().rows;
}

/// Binds a layer, and limits drawing to one face of it.
glm::ivec4 enter_face(const ShadowMap::Layer& layer, std::size_t face, int texels) {
  const glm::ivec2 corner = glm::ivec2(face % 3, face / 3) * texels;
  layer.target.bind();
  glViewport(corner.x, corner.y, texels, texels);
  glScissor(corner.x, corner.y, texels, texels);
  return {corner, corner + texels};
}

void clear_face(const ShadowMap::Layer& layer, std::size_t face, int texels) {
  enter_face(layer, face, texels);
  if (layer.target.size().x == texels) return glClear(GL_DEPTH_BUFFER_BIT);
  const gl::Enabled<GL_SCISSOR_TEST> scissored;
  glClear(GL_DEPTH_BUFFER_BIT);
}

void restore_face(const ShadowMap& map, std::size_t face, int texels) {
  const glm::ivec4 area = enter_face(map.whole, face, texels);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, map.backdrop->target.name());
  glBlitFramebuffer(area.x, area.y, area.z, area.w, area.x, area.y, area.z, area.w,
                    GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

}  // namespace

ShadowMaps::Work ShadowMaps::update(Lights& lights, const DrawList& list) {
  const gl::Enabled<GL_DEPTH_TEST, GL_CLIP_DISTANCE0> state;
  ++frame_;
  triangles_ = 0;
  Work work;
  for (auto* group : {&lights.shining, &lights.rainfall}) {
    for (ActiveLight& active : *group) {
      active.shadows = &map_of(active);
      for (std::size_t face = 0; face < active.faces.size(); ++face) {
        work.faces += refresh(active, face, list) ? 1 : 0;
      }
    }
  }
  work.triangles = triangles_;
  // The frame on which the player changes instance does nothing that it need not.
  const InstanceId instance = list.scene().stages.front().instance;
  if (std::exchange(last_instance_, instance) == instance && !lights.waiting.empty()) {
    const auto turn = static_cast<std::size_t>(frame_) % lights.waiting.size();
    for (std::size_t face = 0; face < lights.waiting[turn].faces.size(); ++face) {
      if (refresh(lights.waiting[turn], face, list)) break;
    }
  }
  std::erase_if(maps_, [&](const auto& entry) {
    return frame_ - entry.second.used_in_frame > frames_kept_unused;
  });
  glDisable(GL_CULL_FACE);
  return work;
}

void ShadowMaps::warm_up(Vantage view, const DrawList& list) {
  const gl::Enabled<GL_DEPTH_TEST, GL_CLIP_DISTANCE0> state;
  view.rows = 64;
  ShadowMap spare(glm::ivec2(view.rows));
  draw_stain(view, list.visible(view), spare, true);
  glDisable(GL_CULL_FACE);
}

ShadowMap& ShadowMaps::map_of(const ActiveLight& active) {
  const glm::ivec2 size = size_of_map(active);
  const auto known = maps_.find(active.key);
  if (known != maps_.end() && known->second.whole.target.size() != size) maps_.erase(known);
  ShadowMap& map = maps_.try_emplace(active.key, size).first->second;
  map.used_in_frame = frame_;
  return map;
}

bool ShadowMaps::refresh(const ActiveLight& active, std::size_t face, const DrawList& list) {
  const Vantage& view = active.faces[face];
  const Scene& scene = list.scene();
  auto casters = list.visible(view);
  std::erase_if(casters, [&](const Drawn* drawn) { return !shades(*drawn, active); });
  const Casters restless = std::ranges::stable_partition(casters, std::not_fn(&Drawn::is_restless));
  const Casters still = Casters(casters).first(casters.size() - restless.size());

  ShadowMap& map = map_of(active);
  ShadowMap::Contents& drawn = map.contents.at(face);
  const ShadowMap::Contents before = drawn;
  drawn.still = contents_of(active, still, scene);
  const bool is_stale = std::abs(scene.time_s - before.time_s) > stalest_s;
  if (drawn.still == before.still && !is_stale && !is_due(active, restless, scene.eye.position)) {
    return false;
  }
  drawn.restless = contents_of(active, restless, scene);
  drawn.time_s = scene.time_s;
  if (drawn.still != before.still) {
    if (active.kind == ActiveLight::Kind::moonbeam) draw_stain(view, still, map, false);
    clear_face(map.whole, face, view.rows);
    draw_casters(active, face, casters, list);
    return true;
  }
  if (drawn.restless == before.restless) return false;
  if (!map.backdrop) map.backdrop.emplace(size_of_map(active));
  if (std::exchange(drawn.backdrop, drawn.still) != drawn.still) {
    clear_face(*map.backdrop, face, view.rows);
    draw_casters(active, face, still, list);
  }
  restore_face(map, face, view.rows);
  draw_casters(active, face, restless, list);
  return true;
}

/// A figure's shadow is moved in every frame only if it is both near and strong. The rest take
/// turns.
bool ShadowMaps::is_due(const ActiveLight& active, Casters restless, vec3 eye) const {
  constexpr int longest_wait = 3;
  constexpr float strong_share = 0.6F;
  const auto is_prompt = [&](const Drawn* figure) {
    const float from_light_m = figure->bounds.distance_to(active.light.position);
    const bool is_faint =
        !active.is_parallel() && from_light_m > strong_share * active.light.range_m;
    return figure->bounds.distance_to(eye) * (is_faint ? 3.0F : 1.0F) < prompt_m_;
  };
  return restless.empty() ||
         (frame_ + std::abs(active.key.index % longest_wait)) % longest_wait == 0 ||
         std::ranges::any_of(restless, is_prompt);
}

void ShadowMaps::draw_casters(const ActiveLight& active, std::size_t face, Casters casters,
                              const DrawList& list) {
  const Vantage& view = active.faces[face];
  caster_.use();
  for (const Drawn* caster : casters) {
    const vec4 clip_plane = list.clip_plane(*caster, active.stage);
    triangles_ += caster->draw(view, [&](const GpuMesh& mesh, const mat4& matrix) {
      caster_.set("u_clip_plane", clip_plane * matrix);
      caster_.set("u_to_clip", view.view_projection * matrix);
      return !mesh.source->material.see_through;
    });
  }
}

void ShadowMaps::draw_stain(const Vantage& view, Casters casters, ShadowMap& map, bool takes_all) {
  constexpr vec4 unstained(0.25F);
  if (!map.stain) map.stain.emplace(glm::ivec2(view.rows), gl::TextureFormat{});
  map.stain->target.bind();
  glClearBufferfv(GL_COLOR, 0, &unstained.x);
  glDisable(GL_CLIP_DISTANCE0);
  Vantage finely = view;
  finely.is_for_shadows = false;
  stain_.use();
  for (const Drawn* caster : casters) {
    // The glass of other windows may be in line with this one's, but is not in the beam.
    if (!takes_all && caster->bounds.distance_to(view.eye) > wall_thickness_m) continue;
    caster->draw(finely, [&](const GpuMesh& mesh, const mat4& matrix) {
      const Material& material = mesh.source->material;
      stain_.set("u_to_clip", view.view_projection * matrix);
      stain_.set("u_uv_scale", material.uv_scale);
      stain_.set("u_tint", material.colour * caster->actor->tint);
      stain_.set("u_colour_map", *mesh.colour);
      return material.see_through || takes_all;
    });
  }
  glEnable(GL_CLIP_DISTANCE0);
}

}  // namespace creak
