#include <benchmark/benchmark.h>
#include <epoxy/gl.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "app/display.hpp"
#include "support/scenes.hpp"
#include "timing.hpp"

namespace creak {
namespace {

struct FrameCost {
  double ms = 0;
  double cpu_ms = 0;  ///< Of all threads, which other programs on the machine hardly change.
  FrameCounts counts;
};

FrameCost cost_of_frame(Display& display, const View& view) {
  FrameCost cost;
  const std::clock_t start = std::clock();
  cost.ms = milliseconds_for([&] {
    Scene scene = compose_scene(view);
    display.begin(scene, view);
    cost.counts = display.show(std::move(scene));
    glFinish();
  });
  cost.cpu_ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  return cost;
}

struct Sample {
  State state;
  FrameCost cost;
};

/// The middling one of some frames from a moment on, after one that warms its shadows.
FrameCost cost_from(const State& state, std::size_t frames, Session& session, Display& display) {
  session.restore(state);
  cost_of_frame(display, session.view());
  std::vector<FrameCost> costs;
  while (costs.size() < frames) {
    session.tick();
    costs.push_back(cost_of_frame(display, session.view()));
  }
  std::ranges::sort(costs, {}, &FrameCost::cpu_ms);
  return costs[frames / 2];
}

/// A frame every few seconds of a game's longest walkthrough, at `low` in a 1280 by 720 window. The
/// heaviest few are timed again with more care, and the label says where the worst of them is.
void frames(benchmark::State& state, const Path& folder) {
  constexpr int ticks_apart = 4 * ticks_per_second;
  constexpr std::size_t most_samples = 120;
  constexpr std::size_t suspects = 6;
  constexpr std::size_t careful_frames = 9;
  Trial trial(folder);
  std::vector<Sample> samples;
  for (const Path& file : list_files(folder, "tests", {".yaml"})) {
    std::vector<Sample> along;
    trial.session().restart(0);
    trial.replay(file.stem().string(), {.after_tick = [&](Session& session) {
                   if (session.state.tick % ticks_apart == 0) along.push_back({session.state});
                 }});
    if (along.size() > samples.size()) samples = std::move(along);
  }
  if (samples.size() < suspects) return state.SkipWithError("It has no walkthrough to sample.");

  const std::size_t stride = samples.size() / most_samples + 1;
  std::erase_if(samples, [&](const Sample& sample) {
    return static_cast<std::size_t>(sample.state.tick / ticks_apart) % stride != 0;
  });

  GlWindow window({.visible = false});
  Display display(trial.game(), window, {Detail::low});
  std::vector<double> times_ms;
  while (state.KeepRunning()) {
    for (Sample& sample : samples) {
      sample.cost = cost_from(sample.state, 1, trial.session(), display);
      times_ms.push_back(sample.cost.ms);
    }
  }
  const auto cpu_ms = [](const Sample& sample) { return sample.cost.cpu_ms; };
  std::ranges::sort(samples, std::greater(), cpu_ms);
  samples.resize(suspects);
  for (Sample& sample : samples) {
    sample.cost = cost_from(sample.state, careful_frames, trial.session(), display);
  }
  const auto& [heaviest, cost] = *std::ranges::max_element(samples, {}, cpu_ms);
  const Eye eye = eye_of(heaviest);
  state.counters["median_ms"] = quantile(times_ms, 0.5);
  state.counters["p95_ms"] = quantile(times_ms, 0.95);
  state.counters["heaviest_ms"] = cost.ms;
  state.counters["heaviest_cpu_ms"] = cost.cpu_ms;
  state.SetLabel(fmt::format(
      "{} --at {:.1f},{:.1f},{:.1f} --facing {:.0f}: {} lights, {} triangles, {} shadow faces",
      trial.game()[heaviest[heaviest.player.instance].level].name, eye.position.x, eye.position.y,
      eye.position.z, facing_of(eye.forward()), cost.counts.lights, cost.counts.triangles,
      cost.counts.shadow_faces));
}

/// For each change of segment in one run of a real game, its frame's time over the mean of the
/// frames either side.
std::vector<double> frame_ratios_at_changes() {
  Trial trial(source_folder() / "games/dead-air");
  GlWindow window({.visible = false});
  Display display(trial.game(), window, {Detail::low});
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
    times_ms.push_back(cost_of_frame(display, session.view()).ms);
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

BENCHMARK_CAPTURE(frames, doorstep, source_folder() / "games/doorstep")->Apply(once);
BENCHMARK_CAPTURE(frames, dead_air, source_folder() / "games/dead-air")->Apply(once);
BENCHMARK_CAPTURE(frames, vespers, source_folder() / "games/vespers")->Apply(once);
BENCHMARK(segment_change_frame)->Apply(once);

}  // namespace
}  // namespace creak
