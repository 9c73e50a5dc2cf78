#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace creak {

inline double milliseconds_for(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

inline double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

inline void in_ms(benchmark::internal::Benchmark* each) {
  each->Unit(benchmark::kMillisecond)->UseRealTime();
}
inline void once(benchmark::internal::Benchmark* each) { each->Apply(in_ms)->Iterations(1); }

}  // namespace creak
