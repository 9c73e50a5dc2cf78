#pragma once

#include <map>
#include <memory>
#include <span>

#include "render/lights.hpp"
#include "render/program.hpp"
#include "render/targets.hpp"

namespace creak {

/// One light's shadows: a cube as three faces by two, or a single face.
struct ShadowMap {
  struct Layer {
    explicit Layer(glm::ivec2 size)
        : texture(make_depth_texture(size)), target(size, {}, &texture) {}

    gl::Texture texture;
    Target target;
  };

  /// Digests of what a face was last drawn with.
  struct Contents {
    std::uint64_t still = 0;
    std::uint64_t restless = 0;
    std::uint64_t backdrop = 0;
    float time_s = 0;
  };

  explicit ShadowMap(glm::ivec2 size) : whole(size) {}

  Layer whole;
  std::optional<Layer> backdrop;  ///< Without what is restless, kept once some of that has moved.
  std::optional<Canvas> stain;    ///< Of a moonbeam.
  std::array<Contents, 6> contents{};
  int used_in_frame = 0;
};

/// A shadow map for each light near the view, however many. A face is drawn again only when its
/// light or something in it has moved, and for a figure that walks through it, only the figure is.
class ShadowMaps {
 public:
  struct Work {
    int faces = 0;
    int triangles = 0;
  };

  explicit ShadowMaps(const Quality& quality) : prompt_m_(quality.prompt_shadows_m) {}

  /// Gives each light its `shadows`. Waiting lights get one face a frame between them, so that
  /// opening a door finds its shadows ready. That is not counted.
  Work update(Lights& lights, const DrawList& list);

  /// Draws what a frame may not need to until later.
  void warm_up(Vantage view, const DrawList& list);

 private:
  using Casters = std::span<const Drawn* const>;

  ShadowMap& map_of(const ActiveLight& active);
  bool refresh(const ActiveLight& active, std::size_t face, const DrawList& list);
  bool is_due(const ActiveLight& active, Casters restless, vec3 eye) const;
  void draw_casters(const ActiveLight& active, std::size_t face, Casters casters,
                    const DrawList& list);
  void draw_stain(const Vantage& view, Casters casters, ShadowMap& map, bool takes_all);

  float prompt_m_;
  Program caster_{"caster"};
  Program stain_{"stain"};
  std::map<SceneKey, ShadowMap> maps_;
  int frame_ = 0;
  int triangles_ = 0;
  InstanceId last_instance_;
};

}  // namespace creak
