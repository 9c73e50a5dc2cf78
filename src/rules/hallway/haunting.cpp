#include "rules/hallway/haunting.hpp"

#include <algorithm>

#include "rules/load/game_reader.hpp"
#include "rules/player/movement.hpp"

namespace creak {
namespace {

int ticks_within(vec2 seconds, Random& random) {
  return std::max(ticks_in(random.between(seconds.x, seconds.y)), 1);
}

void tick_sounds(const Play& play, const RandomSounds& sounds) {
  State& state = play.state();
  int& ticks_left = state.haunting.ticks_to_sound;
  Random& random = state.jitter;
  if (ticks_left == 0) ticks_left = ticks_within(sounds.every_s, random);
  if (--ticks_left > 0 || sounds.clips.empty()) return;
  const vec3 direction = direction_of(random.between(0, 360));
  const vec3 offset =
      direction * random.between(sounds.range_m.x, sounds.range_m.y) + up * state.player.eye_m;
  const Sound* clip =
      *(sounds.clips.begin() + random.whole(0, static_cast<int>(sounds.clips.size()) - 1));
  play.sound({.sound = clip,
              .position = state.player.feet + offset,
              .gain = sounds.volume,
              .is_unobstructed = true});
}

void tick_bursts(State& state, const GhostSteps& ghost) {
  Haunting& haunting = state.haunting;
  if (state.tick < ticks_in(ghost.after_s) || --haunting.ticks_to_change > 0) return;
  haunting.is_followed = !haunting.is_followed;
  haunting.ticks_to_change =
      ticks_within(haunting.is_followed ? ghost.lasts_s : ghost.every_s, state.jitter);
}

/// The level's own or, in a segment that has none, its hallway's.
template <class T>
const std::optional<T>& haunt(const View& view, std::optional<T> Atmosphere::* field) {
  const std::optional<T>& own = view.level().atmosphere.*field;
  const InstanceId hallway = view.state()[view.instance()].hallway;
  return own || !hallway ? own : view.in(hallway).level().atmosphere.*field;
}

}  // namespace

void RandomSounds::declare(Fields& fields) {
  fields.add("clips", clips, "One of these plays each time.").required();
  fields.add("every", every_s, "The least and the most time between two.").seconds();
  fields.add("range", range_m, "The least and the most distance from the player.").metres(0, 100);
  fields.add("volume", volume, "Their gain.").range(0, 4);
}

void GhostSteps::declare(Fields& fields) {
  fields.add("after", after_s, "How much play comes before the first burst.").seconds();
  fields.add("every", every_s, "The least and the most time between bursts.").seconds();
  fields.add("lasts", lasts_s, "The least and the most length of one.").seconds();
  fields.add("delay", delay_s, "From each of the player's steps to its echo.")
      .unit("s")
      .range(0.02, 5);
  fields.add("behind", behind_m, "How far behind the echo falls.").metres(0, 20);
}

void tick_haunting(const Play& play) {
  State& state = play.state();
  const auto& ghost = haunt(play, &Atmosphere::ghost_steps);
  if (const auto& sounds = haunt(play, &Atmosphere::random_sounds)) tick_sounds(play, *sounds);
  if (!ghost) return state.haunting.echo_ticks.clear();
  tick_bursts(state, *ghost);
  if (std::erase(state.haunting.echo_ticks, state.tick) == 0) return;
  const Player& player = state.player;
  const vec3 behind = player.feet - direction_of(player.look_deg.x) * ghost->behind_m;
  play.sound({.sound = footstep_at(play, player.feet),
              .position = behind,
              .gain = 2,
              .is_unobstructed = true});
}

void echo_step(const Play& play) {
  State& state = play.state();
  const auto& ghost = haunt(play, &Atmosphere::ghost_steps);
  if (ghost && state.haunting.is_followed) {
    state.haunting.echo_ticks.push_back(state.tick + ticks_in(ghost->delay_s));
  }
}

}  // namespace creak
