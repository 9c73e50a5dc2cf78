#pragma once

#include "rules/guards/mind.hpp"
#include "rules/player/camera.hpp"
#include "space/light.hpp"

// What there is to see and hear at one moment, as plain data. Pictures and sound are made from this
// and from a tick's cues, so they need to know nothing about the types of things.
namespace creak {

/// Names the same model, light or loop from one scene to the next.
struct SceneKey {
  InstanceId instance;  ///< None for what the player holds.
  std::int32_t index = 0;
  int part = 0;

  auto operator<=>(const SceneKey&) const = default;
};

struct Actor {
  SceneKey key;
  const Model* model = nullptr;
  mat4 matrix{1};
  Posture posture;
  float glow = 1;  ///< Scales the model's emission.
  vec3 tint{1};
  vec3 glow_tint{1};
  std::optional<std::size_t> cell;
  bool straddles_joint = false;  ///< While it is in a joint's doorway, it shows from both sides.
  InstanceId host;               ///< Set if it may have walked into another instance.
};

struct Lighting {
  SceneKey key;
  Light light;
};

struct Loop {
  SceneKey key;
  const Sound* sound = nullptr;
  std::optional<vec3> position;  ///< Without one it plays in the player's head.
  float gain = 1;
  float range_m = 10;
  ThingId source;  ///< The thing that it sounds from, which does not muffle it.
  Bus bus = Bus::effects;
  float start_s = 0;  ///< Where in the sound it has got to, if it has to be started.
};

/// A screen of text in the world. As it fades in, all else fades to black.
struct Monitor {
  static constexpr std::size_t columns = 44;
  static constexpr std::size_t rows = 16;

  std::array<vec3, 2> corners{};  ///< Top left and bottom right.
  float opacity = 0;
  std::vector<std::string> text;
  float distortion = 0;
  std::uint64_t pattern = 0;  ///< Decides which glyphs are glitched.
  const ImageFile* reflection = nullptr;
  float reflection_opacity = 0;
};

/// What a guard thinks, shown over his head.
struct Marker {
  vec3 position{};
  float suspicion = 0;
  Alertness alertness = Alertness::patrol;
  std::string_view words;
  float opacity = 0;  ///< Of the words.
};

/// What the player may say next in a conversation.
struct Answers {
  std::string speaker;
  std::string question;
  std::vector<std::string> texts;
  int row = 0;
};

/// The contents of one frame of reference: an instance, or the player's hands.
struct Stage {
  InstanceId instance;
  const Level* level = nullptr;
  const Atmosphere* atmosphere = nullptr;
  Pose frame;      ///< In the frame of the player's instance.
  Pose threshold;  ///< The doorway that leads to it from there, in the same frame.
  std::vector<Actor> actors;
  std::vector<Lighting> lights;
  std::vector<Loop> loops;
  std::vector<Marker> markers;
  std::vector<vec3> glints;   ///< Details that the player has noticed.
  std::vector<ThingId> shut;  ///< Doors that nothing shows through.

  bool is_shut_off = false;  ///< A door in that doorway is shut.

  // From the thing that has the player's attention.
  std::string hint;
  std::string readout;
  std::optional<Monitor> monitor;
  std::optional<Answers> answers;

  SceneKey key(ThingId thing, int part = 0) const { return {instance, thing.value, part}; }
};

struct Scene {
  Eye eye;
  float field_of_view_deg = 60;
  float time_s = 0;
  std::vector<Stage> stages;  ///< The player's instance comes first.
  Stage hands;                ///< In the eye's frame.
  vec4 fade{};                ///< A colour, and how much of the picture it covers.

  float glitch = 0;  ///< 0 to 1.
  float aberration = 0;
  std::optional<float> exposure;  ///< The player's light level, where there are guards to see it.

  const Atmosphere& atmosphere() const { return *stages.front().atmosphere; }
};

/// The strength of each level of the glitch.
inline float strength_of(Glitch level) { return level == Glitch::full ? 1 : 0.2F; }

Scene compose_scene(const View& view);

/// The moment `share` of the way from one tick's scene to the next's. What jumped is not blended.
Scene blend(const Scene& before, Scene after, float share);

}  // namespace creak
