#include "rules/hallway/hallway.hpp"

#include <algorithm>

#include "rules/hallway/course.hpp"
#include "rules/instances.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/play.hpp"

#include "rules/things/door.hpp"
#include "rules/things/mark.hpp"

namespace creak {
namespace {

/// The door shuts once the player is this far in, and so clear of its leaf.
constexpr float clear_of_door_m = 1.4F;

Play hallway_of(const Play& segment) {
  return segment.in(segment.state()[segment.instance()].hallway);
}
const Hallway& rules_of(const View& hallway) { return hallway.level().hallway.value(); }
Course& course_of(const Play& hallway) { return hallway.state()[hallway.instance()].course; }
const Ends& ends_of(const View& segment) { return segment.level().ends; }

InstanceId lay_segment(const Play& hallway) {
  State& state = hallway.state();
  const Level* level =
      next_level(rules_of(hallway), course_of(hallway), hallway.game(), state.dice);
  if (level == nullptr) return {};
  const InstanceId segment = add_instance(state, *level, hallway.instance());
  course_of(hallway).segments.push_back(segment);
  return segment;
}

/// Puts a fresh segment beyond one of this one's doors. Its entry door takes that door's place.
void extend(const Play& play, const Door& door, const Pose& outward) {
  const InstanceId fresh = lay_segment(hallway_of(play));
  if (!fresh) return;
  const Play beyond = play.in(fresh);
  const Door& entry = *ends_of(beyond).entry;
  join(play.state(), play.instance(), outward, fresh, entry.doorway());
  play.set(door.hidden, true);
  beyond.set(entry.jammed, false);
}

/// A segment that has been taken away is retired only once its actions have run their course.
void retire_idle_segments(const Play& hallway) {
  State& state = hallway.state();
  for (std::size_t i = 0; i < state.instances.size(); ++i) {
    const InstanceId each = InstanceId::at(i);
    const bool is_removed = state[each].level && state[each].hallway == hallway.instance() &&
                            std::ranges::count(course_of(hallway).segments, each) == 0;
    if (is_removed && !has_tasks(state, each)) retire(state, each);
  }
}

/// Takes a segment away, and gives its neighbours their own shut doors back.
void remove_segment(const Play& hallway, InstanceId segment) {
  State& state = hallway.state();
  for (const Joint& joint : state[segment].joints) {
    const Play neighbour = hallway.in(joint.to);
    for (const Door* door : {ends_of(neighbour).entry, ends_of(neighbour).exit}) {
      const Joint* there = joint_at(state[joint.to], door->doorway());
      if (there == nullptr || there->to != segment) continue;
      neighbour.set(door->hidden, false);
      neighbour.set(door->jammed, true);
      door->swing_shut(neighbour, 0);
    }
  }
  std::erase(course_of(hallway).segments, segment);
  unjoin(state, segment);
  retire_idle_segments(hallway);
}

/// Retires the oldest segments beyond `keep`, but not one that the player can still see or reach.
void trim(const Play& play) {
  const Play hallway = hallway_of(play);
  const std::vector<InstanceId>& segments = course_of(hallway).segments;
  const Door& entry = *ends_of(play).entry;
  const bool is_sealed = play.is(entry.jammed) && !entry.is_moving(play);
  while (std::ssize(segments) > rules_of(hallway).keep && segments.front() != play.instance()) {
    if (is_live(play.state(), segments.front()) && !is_sealed) break;
    remove_segment(hallway, segments.front());
  }
}

/// Frees a segment's entry door, if that is what leads to the other.
void unseal_toward(const Play& play, InstanceId other) {
  const Door& entry = *ends_of(play).entry;
  const Joint* behind = joint_at(play.state()[play.instance()], entry.doorway());
  if (behind != nullptr && behind->to == other) play.set(entry.jammed, false);
}

/// Tells the segment that was left, and the hallway, which of its ends the player took.
void announce_way_out(const Play& left, InstanceId to) {
  const Joint* onward = joint_at(left.state()[left.instance()], ends_of(left).exit->doorway());
  const EventKind& event =
      onward != nullptr && onward->to == to ? went_on_event : turned_back_event;
  left.raise(event);
  hallway_of(left).raise(event);
}

}  // namespace

bool Ends::include(ThingId thing) const {
  return (entry != nullptr && entry->id == thing) || (exit != nullptr && exit->id == thing);
}

void Hallway::Chapter::declare(Fields& fields) {
  fields.add("level", level, "The segment.").required();
  fields.add("directly", directly, "No regular segment comes before it.");
}

void Hallway::declare(Fields& fields) {
  fields.add("story", story,
             "Segments that come once each, in order: a name, or `{level, directly: "
             "true}`. With none, the hallway is endless.");
  fields.add("regular", regular, "Segments that come at random, with repeats.");
  fields.add("between", between, "The fewest and the most of those between two story segments.")
      .range(0, 1000);
  fields.add("keep", keep, "How many segments exist at once.").range(2, 16);
  fields.add("two_way", two_way, "Turning back leads to a fresh segment too.");
  fields.add("blind", blind,
             "Shuffles the story and does not tell. What can end the game stays last.");
  fields.add("door", door, "The model of the doors between segments.");
}

Pose arrival_in(const Level& level, const Mark* mark) {
  constexpr float inside_m = 0.6F;
  const auto& [entry, exit] = level.ends;
  if (mark == nullptr) mark = level.start;
  const auto is_at = [&](const Door* door) {
    return door != nullptr &&
           glm::distance(mark->pose().position, door->doorway().position) < inside_m;
  };
  if (mark == nullptr || is_at(entry)) {
    return entry != nullptr ? entry->doorway() * Pose{{0, 0, -inside_m}} : Pose{};
  }
  return is_at(exit) ? exit->doorway() * Pose{{0, 0, inside_m}} : mark->pose();
}

InstanceId present_segment(const Play& hallway) {
  if (!course_of(hallway).present) {
    begin_course(rules_of(hallway), course_of(hallway), hallway.state().dice);
    const InstanceId first = lay_segment(hallway);
    course_of(hallway).present = first;
  }
  return course_of(hallway).present;
}

void enter_segment(const Play& play, InstanceId from) {
  State& state = play.state();
  const Play hallway = hallway_of(play);
  const bool walked_in = from && joint_between(state, from, play.instance()) != nullptr;
  const Door& exit = *ends_of(play).exit;
  course_of(hallway).present = play.instance();
  if (state[play.instance()].entered) {
    // They have slipped back through a door that was shutting. It must not strand them.
    if (walked_in) unseal_toward(play.in(from), play.instance());
    if (!play.is(exit.hidden)) extend(play, exit, exit.doorway());
    return;
  }
  pass_segment(rules_of(hallway), course_of(hallway), state.dice);
  if (walked_in) {
    announce_way_out(play.in(from), play.instance());
    for (const InstanceId each : std::vector(course_of(hallway).segments)) {
      if (each != play.instance() && !state[each].entered) remove_segment(hallway, each);
    }
    seal_behind(play.in(from));
  }
  extend(play, exit, exit.doorway());
  trim(play);
}

void tick_hallway(const Play& play) {
  const State& state = play.state();
  if (!state[play.instance()].hallway) return;
  const Door& entry = *ends_of(play).entry;
  if (!play.is(entry.jammed)) {
    const bool is_clear =
        glm::distance(entry.doorway().position, state.player.feet) > clear_of_door_m;
    if (is_clear) play.intend(Intent::Verb::seal_behind);
    return;
  }
  const Play hallway = hallway_of(play);
  const bool is_due = rules_of(hallway).two_way
                          ? !play.is(entry.hidden)
                          : std::ssize(course_of(hallway).segments) > rules_of(hallway).keep;
  if (is_due && !entry.is_moving(play)) play.intend(Intent::Verb::renew_behind);
}

void seal_behind(const Play& play) {
  const Door& entry = *ends_of(play).entry;
  play.set(entry.jammed, true);
  entry.swing_shut(play, {});
}

void renew_behind(const Play& play) {
  const Play hallway = hallway_of(play);
  const Door& entry = *ends_of(play).entry;
  if (!rules_of(hallway).two_way) return trim(play);
  if (const Joint* behind = joint_at(play.state()[play.instance()], entry.doorway())) {
    remove_segment(hallway, behind->to);
  }
  extend(play, entry, entry.doorway().about_face());
}

void add_hallway(Vocabulary& vocabulary) {
  vocabulary.triggers.add<OnEvent>("went_on", "The player leaves a segment by its exit.",
                                   &went_on_event);
  vocabulary.triggers.add<OnEvent>(
      "turned_back", "They leave it by its entry, in a two-way hallway.", &turned_back_event);
}

}  // namespace creak
