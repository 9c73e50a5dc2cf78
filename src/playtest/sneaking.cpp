#include "playtest/sneaking.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "rules/guards/guard.hpp"

namespace creak {
namespace {

constexpr int pause_ticks = ticks_per_second;
constexpr int most_pauses = 150;
constexpr int most_rehearsed_ticks = 1'000'000;
constexpr int most_failures = 3;

struct Noticed {
  const Guard* by = nullptr;
};

void pause(Pilot& pilot, int pauses) {
  for (int ticks = 0; ticks < pauses * pause_ticks; ++ticks) pilot.idle();
}

/// Searches, depth first, for how long to wait before each step.
class Timing {
 public:
  Timing(const Run& real, const Instructions& steps)
      : session_(real.pilot.session()),
        steps_(steps),
        pauses_(steps.list.size()),
        trial_{Pilot(session_, [this] { watch(); }), nobody_, real.saves, real.seed} {
    trial_.pilot.crouches = real.pilot.crouches;
    trial_.pilot.sneaks = true;
  }

  /// The session is left as it was.
  std::vector<int> find() {
    const State start = session_.state;
    const bool is_found = plan(0);
    session_.restore(start);
    if (is_found) return pauses_;
    if (failures_ > 0) throw FailedStep(failure_);
    throw FailedStep{steps_.list[furthest_].get(),
                     fmt::format("there is no moment to do it unnoticed: `{}` was the last to see",
                                 spotter_ != nullptr ? spotter_->name : "")};
  }

 private:
  void watch() {
    ++rehearsed_ticks_;
    const View view = session_.view();
    for (const Guard* guard : view.level().guards) {
      const Mind mind = view.get(guard->mind_var);
      if (mind.unseen_s <= tick_s && mind.suspicion >= guard->profile().suspicious_at) {
        throw Noticed{guard};
      }
    }
  }

  bool passes(std::size_t step, const std::function<void()>& deed) {
    try {
      deed();
      return true;
    } catch (const Noticed& noticed) {
      if (step >= furthest_) spotter_ = noticed.by;
      furthest_ = std::max(furthest_, step);
    } catch (const FailedStep& failed) {
      failure_ = failed;
      ++failures_;
    }
    return false;
  }

  bool plan(std::size_t step) {
    if (step == steps_.list.size()) return true;
    const Instructions leg{{steps_.list[step]}};
    for (pauses_[step] = 0; pauses_[step] < most_pauses; ++pauses_[step]) {
      // Guards keep much the same time whatever the player does unnoticed.
      const bool is_new = tried_.emplace(step, session_.state.tick / pause_ticks).second;
      if (!is_new || rehearsed_ticks_ > most_rehearsed_ticks || failures_ >= most_failures) break;
      const State before = session_.state;
      const bool crouched = trial_.pilot.crouches;
      if (passes(step, [&] { leg.carry_out(trial_); }) && plan(step + 1)) return true;
      session_.restore(before);
      trial_.pilot.crouches = crouched;
      trial_.pilot.sneaks = true;
      if (!passes(step, [&] { pause(trial_.pilot, 1); })) break;
    }
    return false;
  }

  Session& session_;
  const Instructions& steps_;
  std::vector<int> pauses_;
  Audience nobody_;
  Run trial_;
  std::set<std::pair<std::size_t, int>> tried_;
  int rehearsed_ticks_ = 0;
  std::size_t furthest_ = 0;
  const Guard* spotter_ = nullptr;
  FailedStep failure_;
  int failures_ = 0;
};

}  // namespace

void sneak(Run& run, const Instructions& steps) {
  const std::vector<int> pauses = Timing(run, steps).find();
  const bool sneaked = std::exchange(run.pilot.sneaks, true);
  for (std::size_t step = 0; step < pauses.size(); ++step) {
    pause(run.pilot, pauses[step]);
    Instructions{{steps.list[step]}}.carry_out(run);
  }
  run.pilot.sneaks = sneaked;
  run.pilot.crouches = true;
}

}  // namespace creak
