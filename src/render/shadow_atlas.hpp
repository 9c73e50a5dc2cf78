#pragma once

#include "render/lights.hpp"

namespace creak {

/// The shadow maps of all lights, in one texture. A face is drawn again only when its light, or
/// something that it looks at, has moved.
class ShadowAtlas {
 public:
  static constexpr int columns = 4;
  static constexpr int rows = 4;
  static constexpr std::size_t most_lights = std::size_t{columns} * rows;

  explicit ShadowAtlas(const Quality& quality);

  /// Gives each shining light its tile, and drops those that there is no room for. Waiting lights
  /// get one face a frame between them, so that opening a door finds its shadows ready. Returns how
  /// many faces the shining ones needed drawn.
  int update(Lights& lights, const DrawList& list);

  const gl::Texture& texture() const { return texture_; }
  vec2 texel() const { return 1.0F / vec2(size_); }

 private:
  /// Room for a cube as three faces by two, or for one face of twice the size.
  struct Slot {
    std::optional<SceneKey> key;
    int used_in_frame = 0;
    std::array<std::uint64_t, 6> contents{};
  };

  std::size_t claim(const SceneKey& key);
  bool refresh(const ActiveLight& active, std::size_t face, std::size_t slot, const DrawList& list);
  glm::ivec4 viewport(const ActiveLight& active, std::size_t face, std::size_t slot) const;

  int face_texels_;
  glm::ivec2 size_;
  gl::Texture texture_;
  gl::Framebuffer framebuffer_;
  gl::Program program_;
  std::array<Slot, most_lights> slots_;
  int frame_ = 0;
  InstanceId last_instance_;
};

}  // namespace creak
