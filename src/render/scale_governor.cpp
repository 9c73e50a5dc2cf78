#include "render/scale_governor.hpp"

#include <algorithm>

namespace creak {
namespace {

constexpr std::size_t frames_in_run = 15;
constexpr float scale_step = 0.1F;
constexpr int most_steps_down = 4;

/// One step up costs up to a third more.
constexpr float ample_share = 0.7F;

}  // namespace

void ScaleGovernor::note_frame(float took_s, float budget_s) {
  run_s_.push_back(took_s);
  if (run_s_.size() < frames_in_run) return;
  std::ranges::sort(run_s_);
  const float median_s = run_s_[frames_in_run / 2];
  run_s_.clear();
  if (median_s > budget_s) steps_down_ = std::min(steps_down_ + 1, most_steps_down);
  if (median_s < ample_share * budget_s) steps_down_ = std::max(steps_down_ - 1, 0);
}

float ScaleGovernor::scale() const { return 1 - scale_step * static_cast<float>(steps_down_); }

}  // namespace creak
