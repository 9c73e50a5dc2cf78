#pragma once

#include "rules/state.hpp"
#include "rules/story/condition.hpp"

namespace creak {

class Play;
class Sequence;

/// One thing that a story does. It makes its whole change to progress in `start`, so that the rules
/// can skip the time that it then takes.
class Action {
 public:
  virtual ~Action() = default;
  virtual void declare(Fields& fields) = 0;

  /// Called once its fields have been read without a problem.
  virtual void link(GameReader& /*reader*/) {}

  virtual void start(const Play& play, Task& task) const = 0;

  /// Until this is true, and its task's children have finished, it holds up the next action.
  virtual bool is_done(const View& /*view*/, const Task& task) const {
    return task.ticks >= ticks_in(duration_s());
  }
  virtual float duration_s() const { return 0; }

  /// Whether the next step may start listening while this, at the end of its own, still goes on.
  virtual bool can_trail() const { return false; }

  /// An action that only shows or sounds something touches no progress.
  virtual void access(Access& /*access*/) const {}
};

/// A list of actions. The game knows it by where it is written, and a `Task` by its id.
class Script {
 public:
  /// Enters the script in the game that is being loaded, under the reader's present path.
  /// It must not move afterwards.
  void enrol(GameReader& reader);

  /// Runs it on its own, from the story's next advance.
  void launch(const Play& play) const;

  /// Runs it as part of the parent's present action.
  void fork(Task& parent) const;

  bool is_running(const View& view) const;
  void access(Access& access) const;

  /// Who it acts for, when it locks the controls: its sequence or thing, in this instance.
  std::uint64_t holder(const View& view) const;

  std::vector<std::unique_ptr<Action>> actions;
  ScriptId id;
  const Sequence* sequence = nullptr;

 private:
  std::uint64_t owner_ = 0;
};
CREAK_DECLARE_CODEC(Script, "actions");

enum class Pace { timed, at_once };

/// Carries a task on as far as it can go. True if it has finished.
bool run_task(const Play& play, Task& task, Pace pace);

/// The same for one of the state's own tasks, which is removed if it finishes. Its actions may
/// launch others meanwhile.
bool run_root_task(const Play& play, std::size_t index, Pace pace);

/// An action that only takes time.
std::unique_ptr<Action> make_wait(float seconds);

}  // namespace creak
