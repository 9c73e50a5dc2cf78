#include "render/shadow_atlas.hpp"

#include <shaders.hpp>

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace creak {
namespace {

template <class T>
void add_bytes(Hash& hash, const T& value) {
  for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(value)) {
    hash.add(word);
  }
}

/// A digest of all that a face shows. It is taken in the light's own stage's frame, to the nearest
/// millimetre, so that it stays the same when the player crosses a joint.
std::uint64_t contents_of(const ActiveLight& active, std::span<const Drawn* const> casters,
                          const Scene& scene) {
  const Light& light = active.local;
  Hash own;
  add_bytes(own,
            std::array{vec4(light.position, light.range_m), vec4(light.direction, light.cone_deg)});
  const mat4 inward = scene.stages[active.stage].frame.inverse().matrix();
  std::uint64_t sum = own.value();
  for (const Drawn* caster : casters) {
    Hash hash;
    const mat4 local =
        caster->stage == active.stage ? caster->actor->matrix : inward * caster->matrix;
    for (int column = 0; column < 4; ++column) {
      add_bytes(hash, glm::ivec3(glm::floor(local[column] * 1000.0F + 0.37F)));
    }
    add_bytes(hash, caster->model);
    add_bytes(hash, caster->actor->posture.animation);
    add_bytes(hash, caster->actor->posture.time_s);
    sum += hash.value();
  }
  return sum;
}

}  // namespace

ShadowAtlas::ShadowAtlas(const Quality& quality)
    : face_texels_(quality.shadow_texels),
      size_(glm::ivec2(3 * columns, 2 * rows) * face_texels_),
      texture_(
          gl::make_texture(size_, {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT})),
      program_({embedded::shadow_vert_glsl}, {"void main() {}"}) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture_.name(), 0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
}

int ShadowAtlas::update(Lights& lights, const DrawList& list) {
  auto& [shining, waiting] = lights;
  shining.resize(std::min(shining.size(), most_lights));
  waiting.resize(std::min(waiting.size(), most_lights - shining.size()));
  ++frame_;
  for (Slot& slot : slots_) {
    for (const auto* group : {&shining, &waiting}) {
      if (slot.key && std::ranges::count(*group, *slot.key, &ActiveLight::key) > 0) {
        slot.used_in_frame = frame_;
      }
    }
  }
  int drawn = 0;
  for (ActiveLight& active : shining) {
    const std::size_t slot = claim(active.key);
    active.tile = vec4(viewport(active, 0, slot)) / vec4(size_, size_);
    for (std::size_t face = 0; face < active.faces.size(); ++face) {
      drawn += refresh(active, face, slot, list) ? 1 : 0;
    }
  }
  // The frame on which the player changes instance does nothing that it need not.
  const InstanceId instance = list.scene().stages.front().instance;
  if (std::exchange(last_instance_, instance) == instance && !waiting.empty()) {
    const ActiveLight& next = waiting[static_cast<std::size_t>(frame_) % waiting.size()];
    for (std::size_t face = 0; face < next.faces.size(); ++face) {
      if (refresh(next, face, claim(next.key), list)) break;
    }
  }
  return drawn;
}

/// The light's own slot, or the one that has been idle longest.
std::size_t ShadowAtlas::claim(const SceneKey& key) {
  auto* slot = std::ranges::find(slots_, std::optional(key), &Slot::key);
  if (slot == slots_.end()) {
    slot = std::ranges::min_element(slots_, {}, &Slot::used_in_frame);
    *slot = {key, frame_};
  }
  return static_cast<std::size_t>(slot - slots_.begin());
}

glm::ivec4 ShadowAtlas::viewport(const ActiveLight& active, std::size_t face,
                                 std::size_t slot) const {
  const glm::ivec2 corner(slot % columns * 3 + face % 3, slot / columns * 2 + face / 3);
  return glm::ivec4(corner, glm::ivec2(active.faces.size() == 1 ? 2 : 1)) * face_texels_;
}

bool ShadowAtlas::refresh(const ActiveLight& active, std::size_t face, std::size_t slot,
                          const DrawList& list) {
  const ShadowFace& view = active.faces[face];
  auto casters =
      list.visible(view.windows, active.light.position, view.view_projection, active.light.range_m);
  std::erase_if(casters, [&](const Drawn* caster) { return caster->actor->key == active.key; });
  const std::uint64_t contents = contents_of(active, casters, list.scene());
  if (std::exchange(slots_[slot].contents[face], contents) == contents) return false;

  const glm::ivec4 area = viewport(active, face, slot);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glViewport(area.x, area.y, area.z, area.w);
  glScissor(area.x, area.y, area.z, area.w);
  glEnable(GL_SCISSOR_TEST);
  glClear(GL_DEPTH_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
  program_.use();
  for (const Drawn* caster : casters) {
    const vec4 clip_plane = list.clip_plane(*caster, active.stage);
    caster->draw([&](const GpuMesh& /*mesh*/, const mat4& matrix) {
      program_.set("u_clip_plane", clip_plane * matrix);
      program_.set("u_to_clip", view.view_projection * matrix);
    });
  }
  return true;
}

}  // namespace creak
