#pragma once

#include "audio/crossfade.hpp"
#include "audio/ears.hpp"
#include "rules/scene.hpp"

namespace creak {

/// Gains for the master and for the buses that feed it.
struct Volumes {
  float master = 1;
  float music = 1;
  float effects = 1;
  float voice = 1;

  float of(Bus bus) const;
};

/// Makes a game audible. It needs an `AudioDevice` for as long as it lives.
class Mixer {
 public:
  /// One-shots share this many voices. When all are busy, the faintest gives way.
  static constexpr std::size_t pool_size = 24;

  explicit Mixer(const Game& game) : clips_(game) {}

  /// Starts the sounds of the tick that has just run.
  void play(const Events& events, const View& view);

  /// Moves the listener, and brings every sound up to date with the scene, `seconds` later.
  void update(const Scene& scene, const View& view, float seconds);

  /// Cuts off one-shots, as when a save is loaded.
  void silence();

  Volumes volumes;

 private:
  struct Playing {
    Voice voice;
    Cue cue;
    float range_m = infinity;
    Pose frame;  ///< Of its instance, in the player's.
    Ears::Hearing hearing;
    vec3 apparent{};       ///< It trails the hearing's, so that a change of path is no jump.
    float open_share = 1;  ///< What gets past obstacles. It trails the truth, to avoid clicks.
    float fade = 1;
    float loudness = 0;
  };

  /// `seconds` is the time since it was last tuned, or infinity if it has only just started.
  void tune(Playing& playing, const View& view, float seconds);
  void update_loops(const Scene& scene, const View& view, float seconds);

  Clips clips_;
  Ears ears_;
  Crossfade music_;
  Crossfade ambience_;
  std::array<Playing, pool_size> pool_;
  std::map<SceneKey, Playing> loops_;
  float ambience_gain_ = 0;
};

}  // namespace creak
