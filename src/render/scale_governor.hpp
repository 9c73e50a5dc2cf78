#pragma once

#include <vector>

namespace creak {

/// Chooses the render scale from how long frames take. It goes by the median of a run of them, so
/// a hitch changes nothing, and rises again only with time to spare, so it does not hunt.
class ScaleGovernor {
 public:
  void note_frame(float took_s, float budget_s);
  float scale() const;

 private:
  std::vector<float> run_s_;
  int steps_down_ = 0;
};

}  // namespace creak
