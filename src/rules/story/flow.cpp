#include <deque>

#include "rules/play.hpp"
#include "rules/story/linked.hpp"

namespace creak {

/// Actions that each run as a script of their own.
struct Strands {
  std::deque<Script> scripts;
};

template <>
struct Codec<Strands> {
  static std::string name() { return "actions"; }
  static void read(const Node& node, Strands& value, Reader& reader) {
    for (const Node& item : items_of(node)) {
      const std::string label = std::to_string(value.scripts.size() + 1);
      reader.read_under(label, item, value.scripts.emplace_back());
    }
  }
};

namespace {

class Wait : public Action {
 public:
  explicit Wait(float seconds = 0) : seconds_(seconds) {}

  void declare(Fields& fields) override {
    fields.add("for", seconds_, "How long.").seconds().required();
  }
  void start(const Play& /*play*/, Task& /*task*/) const override {}
  float duration_s() const override { return seconds_; }

 private:
  float seconds_;
};

class Together : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("together", strands_, "A list within this list runs in order.").required();
  }

  void start(const Play& /*play*/, Task& task) const override {
    for (const Script& script : strands_.scripts) script.fork(task);
  }

  void access(Access& access) const override {
    for (const Script& script : strands_.scripts) script.access(access);
  }

 private:
  Strands strands_;
};

class If : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("if", test_, "What decides.").required();
    fields.add("then", then_, "Done if it holds.");
    fields.add("else", else_, "Done if it does not.");
  }

  void start(const Play& play, Task& task) const override {
    (test_.holds(play) ? then_ : else_).fork(task);
  }

  void access(Access& access) const override {
    test_.access(access);
    then_.access(access);
    else_.access(access);
  }

 private:
  Test test_;
  Script then_;
  Script else_;
};

class Goto : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("step", name_, "A step of the same sequence.").required();
  }

  void link(GameReader& reader) override {
    sequence_ = reader.sequence;
    if (sequence_ == nullptr) {
      reader.report(name_.node.at,
                    "`goto` works only in a sequence. Set a flag that one waits for.");
      return;
    }
    const auto step = sequence_->step_names().index_of(name_.node.text);
    step_ = step.value_or(0);
    if (step) return;
    std::vector<std::string> names = sequence_->step_names().names();
    std::erase_if(names, [](const std::string& name) { return name.starts_with('#'); });
    reader.report_unknown(name_.node, "step `name`", names);
  }

  void start(const Play& play, Task& task) const override {
    sequence_->jump(play, step_);
    task.stopped = true;
  }

  void access(Access& access) const override {
    access.writes.insert({sequence_->step_var, sequence_->phase_var});
  }

 private:
  Name name_;
  const Sequence* sequence_ = nullptr;
  std::size_t step_ = 0;
};

}  // namespace

std::unique_ptr<Action> make_wait(float seconds) { return std::make_unique<Wait>(seconds); }

void add_flow(Vocabulary& vocabulary) {
  vocabulary.actions.add<Wait>("wait", "Lets time pass.");
  vocabulary.actions.add<Together>("together", "Starts actions at once, and waits for them all.");
  vocabulary.actions.add<If>("if", "Chooses between two lists of actions.");
  vocabulary.actions.add<Goto>("goto", "Ends this step, and makes another listen.");
}

}  // namespace creak
