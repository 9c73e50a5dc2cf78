#pragma once

#include "rules/player/camera.hpp"
#include "space/light.hpp"

// What there is to see and hear at one moment, as plain data. Pictures and sound are made from this
// and from a tick's cues, so they need to know nothing about the types of things.
namespace creak {

/// Names the same model, light or loop from one scene to the next.
struct SceneKey {
  InstanceId instance;  ///< None for what the player holds.
  std::int32_t index = 0;

  auto operator<=>(const SceneKey&) const = default;
};

struct Actor {
  SceneKey key;
  const Model* model = nullptr;
  mat4 matrix{1};
  Posture posture;
  float glow = 1;  ///< Scales the model's emission.
  std::optional<std::size_t> cell;
};

struct Lighting {
  SceneKey key;
  Light light;
};

struct Loop {
  SceneKey key;
  const Sound* sound = nullptr;
  vec3 position{};
  float gain = 1;
  float range_m = 10;
  ThingId source;  ///< The thing that it sounds from, which does not muffle it.
};

/// The contents of one frame of reference: an instance, or the player's hands.
struct Stage {
  InstanceId instance;
  const Level* level = nullptr;
  Pose frame;  ///< In the frame of the player's instance.
  std::vector<Actor> actors;
  std::vector<Lighting> lights;
  std::vector<Loop> loops;
  std::vector<ThingId> shut;  ///< Doors that nothing shows through.

  SceneKey key(ThingId thing) const { return {instance, thing.value}; }
};

struct Scene {
  Eye eye;
  float field_of_view_deg = 60;
  float time_s = 0;
  std::vector<Stage> stages;  ///< The player's instance comes first.
  Stage hands;                ///< In the eye's frame.
  vec4 fade{};                ///< A colour, and how much of the picture it covers.

  const Atmosphere& atmosphere() const { return stages.front().level->atmosphere; }
};

Scene compose_scene(const View& view);

/// The moment `share` of the way from one tick's scene to the next's. What jumped is not blended.
Scene blend(const Scene& before, Scene after, float share);

/// How brightly a point of the player's instance is lit, where 1 is beside a plain lamp.
float light_level(const View& view, vec3 point);

}  // namespace creak
