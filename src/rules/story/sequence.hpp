#pragma once

#include "rules/story/action.hpp"
#include "rules/story/trigger.hpp"

namespace creak {

struct Step {
  std::string name;
  When when;
  Test guard;
  float delay_s = 0;
  Script script;

  void declare(Fields& fields);
};

/// Steps that happen in order. Only the present one listens.
class Sequence {
 public:
  void read(const Node& node, std::size_t index, Variables& variables, GameReader& reader);

  /// Makes the present step due, if it is listening for this.
  bool hear(const Play& play, const Happening& happening) const;
  void time_out(const Play& play) const;

  /// Runs its timer.
  void tick(const Play& play) const;

  /// Goes through as many steps as it can. True if any began or ended.
  bool advance(const Play& play, Pace pace) const;

  /// Makes a step the present one. Unless an event comes, it waits for the next tick, so a loop
  /// that takes no time cannot hang the game.
  void jump(const Play& play, std::size_t step) const;

  /// Null once it has finished.
  const Step* present_step(const View& view) const;

  /// A step is known by its name or, lacking one, by a digest of its text.
  const Named<std::size_t>& step_names() const { return step_names_; }
  const std::vector<Step>& steps() const { return steps_; }

  ProgressVar step_var;
  ProgressVar phase_var;

 private:
  enum class Phase { listening, due, running };

  void name_steps(const Node& node, Reader& reader);
  Phase phase(const View& view) const;
  void set_phase(const Play& play, Phase phase) const;
  bool is_due(const View& view, const Step& step) const;
  bool run(const Play& play, const Step& step, Pace pace) const;
  bool can_leave_behind(const View& view, const Task& task) const;

  std::size_t index_ = 0;
  std::vector<Step> steps_;
  Named<std::size_t> step_names_;
  MotionVar<float> listened_ticks_;
};

}  // namespace creak
