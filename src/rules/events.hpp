#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "assets/sound.hpp"
#include "core/geometry.hpp"
#include "core/id.hpp"

namespace creak {

/// Something that the player or the world does which can change progress. In play `step` derives
/// intents from input and motion. A search can feed the same ones to `apply` directly.
struct Intent {
  enum class Verb {
    use,
    enter,
    leave,
    see,
    lose_sight,
    push,    ///< A chaser or guard opens a door. `index` is the side that it swings to.
    pull,    ///< A guard shuts one behind him.
    kindle,  ///< A guard lights a lamp again.
    rouse,   ///< A guard's alertness changes to `index`.
    seize,   ///< A chaser or guard catches the player.
    unlock,  ///< With a pick or a code.
    break_pick,
    choose,  ///< `index` is the choice, among the topic's own.
    hurl,    ///< `thing` is what is carried. Without one it is an item.
    fire,    ///< `thing` is what is hit, if anything.
    arrive,  ///< The player walks into this instance through a joint.
    seal_behind,
    renew_behind,
    put_down,  ///< `thing` is what is carried. Without one it is a note.
    release,   ///< A thing that had the player's attention lets it go.
    turn_over,
    tune,  ///< `index` is the station, among the radio's own.
    hear_out,
    switch_light,
    drain_light,
    time_out  ///< `index` is the sequence whose timer has run.
  };

  Verb verb = Verb::use;
  InstanceId instance;
  ThingId thing;
  std::size_t index = 0;
};

/// A kind of event that a story can wait for. Kinds are told apart by their addresses.
struct EventKind {
  std::string_view name;
};

struct Happening {
  const EventKind* kind = nullptr;
  InstanceId instance;
  ThingId thing;
};

enum class Bus { effects, voice, music };

/// What a guard takes a noise for.
enum class Noise { thing, step, clatter, snap, shot, shout };

/// A sound that starts in this tick.
struct Cue {
  const Sound* sound = nullptr;
  std::optional<vec3> position;  ///< Without one it plays in the player's head.
  ThingId source;
  float gain = 1;
  float noise_m = 0;  ///< How far it carries as a noise that others could hear.
  Noise noise = Noise::thing;
  Bus bus = Bus::effects;
  bool is_unobstructed = false;
  InstanceId instance;
};

/// What one tick yielded.
struct Events {
  std::vector<Intent> intents;
  std::vector<Happening> happenings;
  std::vector<Cue> cues;

  bool has(const EventKind& kind, ThingId thing = {}) const {
    for (const Happening& each : happenings) {
      if (each.kind == &kind && (!thing || each.thing == thing)) return true;
    }
    return false;
  }

  void clear() {
    intents.clear();
    happenings.clear();
    cues.clear();
  }
};

}  // namespace creak
