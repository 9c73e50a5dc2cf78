#pragma once

#include <memory>
#include <optional>

#include "core/id.hpp"
#include "core/random.hpp"
#include "core/time.hpp"
#include "rules/player/player.hpp"
#include "rules/stealth_state.hpp"
#include "rules/variables.hpp"

// Everything that changes in play, as one plain value. Each struct's `list` names its members
// once, for saving, loading and hashing.
namespace creak {

using ScriptId = Id<struct ScriptTag>;

/// A doorway through which one instance goes on into another.
struct Joint {
  InstanceId to;
  Pose frame;      ///< The other instance's frame, in this one's.
  Pose threshold;  ///< Facing out of this one.

  static void list(auto& self, auto& field) {
    field("to", self.to);
    field("frame", self.frame);
    field("threshold", self.threshold);
  }
};

/// How far a hallway has got.
struct Course {
  std::vector<LevelId> story_left;
  int regulars_left = 0;             ///< Before the next of those.
  std::vector<InstanceId> segments;  ///< Oldest first.
  InstanceId present;

  static void list(auto& self, auto& field) {
    field("story_left", self.story_left);
    field("regulars_left", self.regulars_left);
    field("segments", self.segments);
    field("present", self.present);
  }
};

struct Instance {
  LevelId level;  ///< None once it has been retired.
  Store store;
  bool entered = false;  ///< Its story waits until the player has been in it.
  std::vector<Joint> joints;
  InstanceId hallway;  ///< The one that it is a segment of.
  Course course;       ///< If it is a hallway itself.
  Blackboard blackboard;

  static void list(auto& self, auto& field) {
    field("level", self.level);
    field("variables", self.store, self.level);
    field("entered", self.entered);
    field("joints", self.joints);
    field("hallway", self.hallway);
    field("course", self.course);
    field("blackboard", self.blackboard);
  }
};

/// A thing that has all of the player's attention and input, such as a radio in their hands.
struct Engagement {
  InstanceId instance;
  std::string thing;

  static void list(auto& self, auto& field) {
    field("instance", self.instance);
    field("thing", self.thing);
  }
};

/// One holder's claim on the controls. They come back when the last holder lets go.
struct ControlLock {
  std::uint64_t holder = 0;
  InstanceId instance;
  bool movement = false;
  bool looking = false;
  bool abandoned = false;  ///< Its holder has finished, so anyone may lift it.

  static void list(auto& self, auto& field) {
    field("holder", self.holder);
    field("instance", self.instance);
    field("movement", self.movement);
    field("looking", self.looking);
    field("abandoned", self.abandoned);
  }
};

/// The story's hold on the camera: on its way to a mark, resting there, or on its way back.
struct CameraMove {
  vec3 from{};
  quat from_rotation{1, 0, 0, 0};
  bool returning = false;
  vec3 to{};
  vec2 to_deg{};
  float clamp_deg = 0;
  vec2 glance_deg{};  ///< How far the player has looked aside, within the clamp.
  Tween progress;

  static void list(auto& self, auto& field) {
    field("from", self.from);
    field("from_rotation", self.from_rotation);
    field("returning", self.returning);
    field("to", self.to);
    field("to_look", self.to_deg);
    field("clamp", self.clamp_deg);
    field("glance", self.glance_deg);
    field("progress", self.progress);
  }
};

/// A script that is being carried out. `together` and `if` run theirs as children.
struct Task {
  ScriptId script;
  InstanceId instance;
  int next = 0;
  bool started = false;
  int ticks = 0;  ///< Since the present action started.
  int token = 0;  ///< For that action's own use.
  bool stopped = false;
  bool detached = false;  ///< Its sequence has gone on without it.
  std::vector<Task> children;

  static void list(auto& self, auto& field) {
    field("script", self.script);
    field("instance", self.instance);
    field("next", self.next);
    field("started", self.started);
    field("ticks", self.ticks);
    field("token", self.token);
    field("detached", self.detached);
    field("children", self.children);
  }
};

struct Line {
  std::string text;
  std::string speaker;
  int serial = 0;
  float age_s = 0;
  float typed = 0;  ///< Characters.
  float whole_s = 0;
  float least_s = 0;  ///< It stays at least this long, for its voice.
  std::string clip;   ///< That voice, until it has been started.

  static void list(auto& self, auto& field) {
    field("text", self.text);
    field("speaker", self.speaker);
    field("serial", self.serial);
    field("age", self.age_s);
    field("typed", self.typed);
    field("whole", self.whole_s);
    field("least", self.least_s);
    field("clip", self.clip);
  }
};

struct Speech {
  std::vector<Line> queue;
  std::optional<Line> remark;  ///< Shown at once. The queue waits behind it.
  int lines_said = 0;

  static void list(auto& self, auto& field) {
    field("queue", self.queue);
    field("remark", self.remark);
    field("lines_said", self.lines_said);
  }
};

/// A note that is being read.
struct Page {
  std::string title;
  std::string text;
  bool handwritten = true;

  static void list(auto& self, auto& field) {
    field("title", self.title);
    field("text", self.text);
    field("handwritten", self.handwritten);
  }
};

struct Prompt {
  std::string verb;
  std::string label;
  vec3 anchor{};
  float opacity = 0;

  static void list(auto& self, auto& field) {
    field("verb", self.verb);
    field("label", self.label);
    field("anchor", self.anchor);
    field("opacity", self.opacity);
  }
};

enum class Glitch { subtle, full };

struct Screen {
  Tween fade;
  vec3 fade_colour{};
  Tween card;
  Glitch glitch = Glitch::subtle;
  Tween glitch_time;  ///< The glitch, and the banner, show while these are moving.
  std::string banner;
  Tween banner_time;

  static void list(auto& self, auto& field) {
    field("fade", self.fade);
    field("fade_colour", self.fade_colour);
    field("card", self.card);
    field("glitch", self.glitch);
    field("glitch_time", self.glitch_time);
    field("banner", self.banner);
    field("banner_time", self.banner_time);
  }
};

struct Haunting {
  int ticks_to_sound = 0;
  bool is_followed = false;  ///< By ghost footsteps.
  int ticks_to_change = 0;
  std::vector<int> echo_ticks;

  static void list(auto& self, auto& field) {
    field("to_sound", self.ticks_to_sound);
    field("followed", self.is_followed);
    field("to_change", self.ticks_to_change);
    field("echoes", self.echo_ticks);
  }
};

enum class Mood { silence, ambient, tense, chase, ending };

struct Mix {
  Mood mood = Mood::ambient;
  float crossfade_s = 2;
  Tween muffle;
  Mood alarm = Mood::ambient;  ///< What the guards last called for.

  static void list(auto& self, auto& field) {
    field("mood", self.mood);
    field("crossfade", self.crossfade_s);
    field("muffle", self.muffle);
    field("alarm", self.alarm);
  }
};

struct State {
  int tick = 0;
  Store globals;
  std::vector<Instance> instances;
  Player player;
  std::vector<Task> tasks;
  std::vector<ControlLock> locks;
  std::optional<CameraMove> camera;
  Speech speech;
  std::optional<Page> page;
  std::optional<Engagement> engagement;
  Prompt prompt;
  Screen screen;
  Mix mix;
  Haunting haunting;

  Journal journal;
  Experience xp;
  std::vector<Notice> notices;
  std::optional<Picking> picking;
  float pick_wear = 0;  ///< Of the pick in hand.
  std::optional<Dial> dial;
  std::vector<Missile> missiles;

  std::optional<Tween> capture;  ///< A guard has caught the player, and the checkpoint will load.
  int attempts = 0;              ///< How often that has happened.
  bool wants_checkpoint = false;
  std::shared_ptr<const State> checkpoint;

  std::uint64_t seed = 0;
  Random dice;    ///< For what bears on progress.
  Random jitter;  ///< For what does not.

  Instance& operator[](InstanceId id) { return instances[id.index()]; }
  const Instance& operator[](InstanceId id) const { return instances[id.index()]; }

  static void list(auto& self, auto& field) {
    field("tick", self.tick);
    field("variables", self.globals, LevelId{});
    field("instances", self.instances);
    field("player", self.player);
    field("tasks", self.tasks);
    field("locks", self.locks);
    field("camera", self.camera);
    field("speech", self.speech);
    field("page", self.page);
    field("engagement", self.engagement);
    field("haunting", self.haunting);
    field("prompt", self.prompt);
    field("screen", self.screen);
    field("mix", self.mix);
    field("journal", self.journal);
    field("xp", self.xp);
    field("notices", self.notices);
    field("picking", self.picking);
    field("pick_wear", self.pick_wear);
    field("dial", self.dial);
    field("missiles", self.missiles);
    field("capture", self.capture);
    field("attempts", self.attempts);
    field("wants_checkpoint", self.wants_checkpoint);
    field("checkpoint", self.checkpoint);
    field("seed", self.seed);
    field("dice", self.dice.state);
    field("jitter", self.jitter.state);
  }
};

/// The discrete part of a state. Two states with equal progress differ only in where things are,
/// how far timers have run, and what is on the screen.
std::vector<std::int64_t> progress_of(const State& state);

}  // namespace creak
