#include <algorithm>

#include "rules/story/is_set.hpp"

namespace creak {
namespace {

class SetFlag : public Action {
 public:
  explicit SetFlag(bool value) : value_(value) {}

  void declare(Fields& fields) override { fields.add("flags", flags_, "One or more.").required(); }

  void start(const Play& play, Task& /*task*/) const override {
    for (const Flag* flag : flags_) play.set(flag->var, value_);
  }

  void access(Access& access) const override {
    for (const Flag* flag : flags_) access.writes.insert(flag->var);
  }

 private:
  bool value_;
  std::vector<const Flag*> flags_;
};

/// An action that gives a counter a new value.
class Recount : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("counter", counter_, "Which one.").required();
  }

  void start(const Play& play, Task& /*task*/) const override {
    play.set(counter_->var, std::clamp(new_value(play), counter_->min, counter_->max));
  }

  void access(Access& access) const override { access.changes(counter_->var); }

 protected:
  virtual int new_value(const Play& play) const = 0;

  const Counter* counter_ = nullptr;
};

class Add : public Recount {
 public:
  void declare(Fields& fields) override {
    Recount::declare(fields);
    fields.add("amount", amount_, "It may be negative.");
  }

 private:
  int new_value(const Play& play) const override { return play.get(counter_->var) + amount_; }

  int amount_ = 1;
};

class Reset : public Recount {
 public:
  void declare(Fields& fields) override {
    Recount::declare(fields);
    fields.add("to", to_, "By default, the value that it started with.");
  }

 private:
  int new_value(const Play& /*play*/) const override { return to_.value_or(counter_->start); }

  std::optional<int> to_;
};

class Roll : public Recount {
 public:
  void declare(Fields& fields) override {
    Recount::declare(fields);
    fields.add("from", from_, "The lowest result. By default, the counter's `min`.");
    fields.add("to", to_, "The highest result. By default, the counter's `max`.");
  }

 private:
  int new_value(const Play& play) const override {
    const int from = from_.value_or(counter_->min);
    const int to = to_.value_or(counter_->max);
    return play.state().dice.whole(std::min(from, to), std::max(from, to));
  }

  std::optional<int> from_;
  std::optional<int> to_;
};

class Count : public Condition {
 public:
  void declare(Fields& fields) override {
    fields.add("counter", counter_, "Which one. With no other field, it must not be 0.").required();
    fields.add("is", is_, "Exactly this.");
    fields.add("at_least", at_least_, "This or more.");
    fields.add("at_most", at_most_, "This or less.");
  }

  bool holds(const View& view) const override {
    const int value = view.get(counter_->var);
    if (!is_ && !at_least_ && !at_most_) return value != 0;
    return value == is_.value_or(value) && value >= at_least_.value_or(value) &&
           value <= at_most_.value_or(value);
  }

  void access(Access& access) const override { access.reads.insert(counter_->var); }

 private:
  const Counter* counter_ = nullptr;
  std::optional<int> is_;
  std::optional<int> at_least_;
  std::optional<int> at_most_;
};

}  // namespace

void read_tallies(const Section& flags, const Section& counters, const Tallies& into,
                  Reader& reader) {
  const Game& game = GameReader::of(reader).game;
  const auto refuse_shadow = [&](const Node& entry, const auto& globals) {
    if (globals.find(entry.key) == nullptr) return;
    reader.report(entry.key_at, fmt::format("game.yaml also has `{}`. Rename one.", entry.key));
  };
  for (const Node& entry : flags.entries()) {
    refuse_shadow(entry, game.flags);
    bool start = false;
    reader.read(entry, start);
    into.flags.add(entry.key,
                   {entry.key, into.variables.progress("flag." + entry.key, start ? 1 : 0)});
  }
  for (const Node& entry : counters.entries()) {
    refuse_shadow(entry, game.counters);
    Counter counter;
    reader.read(entry, counter);
    if (entry.find("start") == nullptr && entry.is_map()) counter.start = counter.min;
    if (counter.start < counter.min || counter.start > counter.max) {
      reader.report(entry.at, fmt::format("It starts at {}, outside its `min` {} and `max` {}.",
                                          counter.start, counter.min, counter.max));
    }
    counter.var = into.variables.progress("counter." + entry.key, counter.start);
    into.counters.add(entry.key, counter);
  }
}

void add_tallies(Vocabulary& vocabulary) {
  vocabulary.actions.add<SetFlag>("set", "Sets a flag.", true);
  vocabulary.actions.add<SetFlag>("clear", "Clears a flag.", false);
  vocabulary.actions.add<Add>("add", "Adds to a counter.");
  vocabulary.actions.add<Reset>("reset", "Gives a counter a value.");
  vocabulary.actions.add<Roll>("roll", "Gives a counter a random value.");
  vocabulary.conditions.add<IsSet<Flag>>("flag", "A flag is set.", "flag", &Flag::var);
  vocabulary.conditions.add<Count>("count", "A counter has a value.");
}

}  // namespace creak
