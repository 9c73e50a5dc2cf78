#include <benchmark/benchmark.h>
#include <malloc.h>

#include "rules/things/door.hpp"
#include "support/scenes.hpp"
#include "timing.hpp"

namespace creak {
namespace {

/// From nothing: loading and baking count.
void walkthrough(benchmark::State& state, const char* game, const char* name) {
  double game_s = 0;
  while (state.KeepRunning()) {
    game_s += seconds_in(Trial(source_folder() / game).replay(name).ticks);
  }
  state.counters["times_real_time"] = {game_s, benchmark::Counter::kIsRate};
}

/// Whole ticks, for a game-minute in 36 rooms with 32 lights. The player walks about, and is seen,
/// heard and hunted, but never brought down.
void guards(benchmark::State& state) {
  Trial trial(
      guarded_rooms(6, static_cast<int>(state.range(0)), 1, "combat: {blows: 99, recovery: 0.5}"));
  trial.session().world.prepare();
  Fidget fidget(1);
  std::vector<double> times_ms;
  while (state.KeepRunning()) {
    const Input whim = fidget.next();
    times_ms.push_back(milliseconds_for(
        [&] { trial.session().tick({.move = {0, 1}, .look_deg = whim.look_deg}); }));
  }
  state.counters["median_ms"] = quantile(times_ms, 0.5);
  state.counters["worst_ms"] = quantile(times_ms, 1);
}

/// The states from which the next tick, walking on, crosses a joint. Each segment has 300 models.
std::vector<State> moments_before_a_change(Trial& trial, int count) {
  std::vector<State> moments;
  State last = trial.state();
  trial.play(fmt::format("[advance: {}]", count), {.after_tick = [&](Session& session) {
               if (last.player.instance != session.state.player.instance) moments.push_back(last);
               last = session.state;
             }});
  return moments;
}

const Input onward{.move = {0, 1}};

void segment_change_tick(benchmark::State& state) {
  Trial trial(left_turns(300));
  std::vector<double> changes_ms;
  std::vector<double> others_ms;
  const auto moments = moments_before_a_change(trial, 100);
  while (state.KeepRunning()) {
    for (const State& moment : moments) {
      trial.session().restore(moment);
      changes_ms.push_back(milliseconds_for([&] { trial.session().tick(onward); }));
      others_ms.push_back(milliseconds_for([&] { trial.session().tick(onward); }));
    }
  }
  state.counters["added_ms"] = quantile(changes_ms, 0.5) - quantile(others_ms, 0.5);
  state.counters["change_p99_ms"] = quantile(changes_ms, 0.99);
}

/// The bot walks every one of them.
void hundred_thousand_segments(benchmark::State& state) {
  Trial trial(left_turns());
  const auto heap_bytes = [] {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
  };
  trial.play("[advance: 100]");
  const double before = heap_bytes();
  while (state.KeepRunning()) trial.play("[advance: {segments: 100000, run: true}]");
  const Joint& ahead = trial.state()[trial.state().player.instance].joints.back();
  const Ends& ends = trial.view().level().ends;
  state.counters["heap_growth_bytes"] = heap_bytes() - before;
  state.counters["joint_gap_mm"] =
      1000 * glm::distance(ahead.frame.to_outer(ends.entry->doorway().position),
                           ends.exit->doorway().position);
}

BENCHMARK_CAPTURE(walkthrough, cellar, "examples/cellar", "escape")->Apply(in_ms);
BENCHMARK_CAPTURE(walkthrough, doorstep, "games/doorstep", "hospital")->Apply(in_ms);
BENCHMARK_CAPTURE(walkthrough, dead_air, "games/dead-air", "finish")->Apply(in_ms);
BENCHMARK(guards)->Arg(8)->Arg(64)->Arg(256)->Apply(in_ms)->Iterations(ticks_in(60));
BENCHMARK(segment_change_tick)->Apply(in_ms);
BENCHMARK(hundred_thousand_segments)->Apply(once);

}  // namespace
}  // namespace creak
