#include <benchmark/benchmark.h>
#include <epoxy/gl.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>

#include "app/display.hpp"
#include "rules/things/door.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

double milliseconds_for(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

double frame_ms(Display& display, const View& view) {
  return milliseconds_for([&] {
    Scene scene = compose_scene(view);
    display.begin(scene, view);
    display.show(std::move(scene));
    glFinish();
  });
}

/// From nothing: loading and baking count.
void walkthrough(benchmark::State& state, const char* game, const char* name) {
  double game_s = 0;
  while (state.KeepRunning()) {
    game_s += seconds_in(Trial(source_folder() / game).replay(name).ticks);
  }
  state.counters["times_real_time"] = {game_s, benchmark::Counter::kIsRate};
}

/// A frame every few seconds of a walkthrough, each after two that warm its shadows.
void frames(benchmark::State& state, const char* game, const char* name) {
  Trial trial(source_folder() / game);
  GlWindow window({.visible = false});
  Display display(trial.game(), window, Detail::low);
  std::vector<double> times_ms;
  double worst_ms = 0;  // Of all but the first, with cold shadows too. A late compile shows here.
  frame_ms(display, trial.view());
  while (state.KeepRunning()) {
    trial.replay(name, {.after_tick = [&](Session& session) {
                   const int phase = session.state.tick % 240;
                   if (phase > 2) return;
                   const double ms = frame_ms(display, session.view());
                   worst_ms = std::max(worst_ms, ms);
                   if (phase == 2) times_ms.push_back(ms);
                 }});
  }
  state.counters["median_ms"] = quantile(times_ms, 0.5);
  state.counters["p95_ms"] = quantile(times_ms, 0.95);
  state.counters["worst_ms"] = worst_ms;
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

/// For each change of segment in one run of a real game, its frame's time over the mean of the
/// frames either side.
std::vector<double> frame_ratios_at_changes() {
  Trial trial(source_folder() / "games/dead-air");
  GlWindow window({.visible = false});
  Display display(trial.game(), window, Detail::low);
  std::vector<double> times_ms;
  std::vector<std::size_t> changes;
  InstanceId last = trial.state().player.instance;
  const auto draw_near_joints = [&](Session& session) {
    const Player& player = session.state.player;
    const auto is_near = [&](const Joint& joint) {
      return glm::distance(joint.threshold.position, player.feet) < 0.25F;
    };
    const bool has_changed = std::exchange(last, player.instance) != player.instance;
    if (std::ranges::none_of(session.state[player.instance].joints, is_near)) return;
    if (has_changed) changes.push_back(times_ms.size());
    times_ms.push_back(frame_ms(display, session.view()));
  };
  trial.replay("finish", {.after_tick = draw_near_joints});
  std::vector<double> ratios;
  ratios.reserve(changes.size());
  for (const std::size_t i : changes) {
    ratios.push_back(2 * times_ms.at(i) / (times_ms.at(i - 1) + times_ms.at(i + 1)));
  }
  return ratios;
}

/// Single frames are noisy, so each change counts as its median over three fresh runs.
void segment_change_frame(benchmark::State& state) {
  std::array<std::vector<double>, 3> runs;
  while (state.KeepRunning()) std::ranges::generate(runs, frame_ratios_at_changes);
  std::vector<double> ratios(runs[0].size());
  for (std::size_t i = 0; i < ratios.size(); ++i) {
    ratios[i] = quantile({runs[0][i], runs[1].at(i), runs[2].at(i)}, 0.5);
  }
  state.counters["changes"] = static_cast<double>(ratios.size());
  state.counters["median_ratio"] = quantile(ratios, 0.5);
  state.counters["worst_ratio"] = quantile(ratios, 1);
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

void in_ms(benchmark::internal::Benchmark* each) {
  each->Unit(benchmark::kMillisecond)->UseRealTime();
}
void once(benchmark::internal::Benchmark* each) { each->Apply(in_ms)->Iterations(1); }

BENCHMARK_CAPTURE(walkthrough, cellar, "examples/cellar", "escape")->Apply(in_ms);
BENCHMARK_CAPTURE(walkthrough, doorstep, "games/doorstep", "hospital")->Apply(in_ms);
BENCHMARK_CAPTURE(walkthrough, dead_air, "games/dead-air", "finish")->Apply(in_ms);
BENCHMARK_CAPTURE(frames, doorstep, "games/doorstep", "hospital")->Apply(once);
BENCHMARK_CAPTURE(frames, dead_air, "games/dead-air", "finish")->Apply(once);
BENCHMARK(segment_change_tick)->Apply(in_ms);
BENCHMARK(segment_change_frame)->Apply(once);
BENCHMARK(hundred_thousand_segments)->Apply(once);

}  // namespace
}  // namespace creak
