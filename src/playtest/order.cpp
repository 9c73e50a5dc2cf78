#include "playtest/order.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "playtest/bot.hpp"
#include "playtest/destination.hpp"
#include "playtest/lockpicker.hpp"
#include "rules/saves/checkpoint.hpp"
#include "rules/saves/snapshot.hpp"
#include "rules/things/door.hpp"

namespace creak {

namespace {

/// A variable and its value in words, as in "`store_door` open: no".
std::string finding(const std::string& name, const Variables::Labels& labels, int value) {
  const std::size_t first_dot = name.find('.');
  const std::size_t last_dot = name.rfind('.');
  const std::string kind = name.substr(0, first_dot);
  std::string shown = value != 0 ? "yes" : "no";
  if (first_dot == last_dot && (kind == "counter" || kind == "item")) shown = std::to_string(value);
  if (!labels.empty()) {
    const std::string& label = labels[static_cast<std::size_t>(value)];
    shown = label.empty() ? "none" : fmt::format("`{}`", label);
  }
  if (first_dot == std::string::npos) return fmt::format("{}: {}", name, shown);
  if (first_dot == last_dot) {
    return fmt::format("{} `{}`: {}", kind, name.substr(first_dot + 1), shown);
  }
  return fmt::format("`{}` {}: {}", name.substr(first_dot + 1, last_dot - first_dot - 1),
                     name.substr(last_dot + 1), shown);
}

/// The values of the variables that a condition rests on.
std::string findings(const Test& test, const View& view) {
  Access access;
  test.access(access);
  std::vector<std::string> parts;
  for (const ProgressVar var : access.reads) {
    const auto& list =
        (var.global ? view.game().variables : view.level().variables).progress_list();
    parts.push_back(finding(list.names()[var.index], list[var.index], view.get(var)));
  }
  return parts.empty() ? "it does not hold" : fmt::format("found {}", fmt::join(parts, ", "));
}

/// An order that walks somewhere.
class Errant : public Order {
 public:
  void carry_out(Run& run) const final {
    const bool stoops = is_crouched_ && !run.is_careless;
    const bool sneaked = std::exchange(run.pilot.sneaks, (run.pilot.sneaks || stoops) && !hurried_);
    set_out(run);
    run.pilot.sneaks = sneaked;
    run.pilot.crouches |= stoops;
  }

 protected:
  void declare_gait(Fields& fields) {
    fields.add("run", hurried_, "Sprint there.");
    fields.add("crouch", is_crouched_, "Go crouched, and stay so.");
  }
  virtual void set_out(Run& run) const = 0;

  bool hurried_ = false;

 private:
  bool is_crouched_ = false;
};

class Use : public Errant {
 public:
  void declare(Fields& fields) override {
    fields.add("thing", thing_, "What to use.").required();
    declare_gait(fields);
  }

  void set_out(Run& run) const override {
    const View view = run.pilot.view();
    if (thing_ == view.level().ends.exit && !thing_->is_present(view)) {
      return use_exit(run.pilot, hurried_);
    }
    bot::use(run.pilot, *thing_, hurried_);
    const auto* openable = dynamic_cast<const Openable*>(thing_);
    if (view.state().dial && openable != nullptr && openable->lock().is_code_known(view)) {
      bot::dial(run.pilot, *openable);
    }
  }

 private:
  const Usable* thing_ = nullptr;
};

class Go : public Errant {
 public:
  void declare(Fields& fields) override {
    fields.add("to", to_, "Where to.").required();
    declare_gait(fields);
  }

  void set_out(Run& run) const override {
    if (to_.thing == nullptr) return bot::go(run.pilot, to_.spot, hurried_);
    bot::go(run.pilot, *to_.thing, hurried_);
  }

 private:
  Destination to_;
};

class Aim : public Order {
 public:
  using Deed = void (*)(Pilot&, const Thing&);

  explicit Aim(Deed deed) : deed_(deed) {}
  void declare(Fields& fields) override { fields.add("at", thing_, "What to aim at.").required(); }
  void carry_out(Run& run) const override { deed_(run.pilot, *thing_); }

 private:
  Deed deed_;
  const Thing* thing_ = nullptr;
};

class Wait : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("for", seconds_, "How long.").seconds().required();
  }

  void carry_out(Run& run) const override {
    const State& state = run.pilot.session().state;
    for (const int end = state.tick + ticks_in(seconds_); state.tick < end;) run.pilot.idle();
  }

  bool can_be_caught() const override { return true; }

 private:
  float seconds_ = 0;
};

class Hold : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("for", seconds_, "How long. It is at least one tick.").seconds();
    fields.add("move", input_.move, "[right, forward].").range(-1, 1);
    fields.add("turn", turn_deg_, "[right, up], spread over the time.").unit("°");
    fields.add("sprint", input_.sprint, "Hold sprint.");
    fields.add("crouch", input_.crouch, "Hold crouch.");
    fields.add("use", input_.buttons.use, "Hold use, which counts as one press.");
    fields.add("fire", input_.buttons.fire, "Hold fire, likewise.");
    fields.add("light", input_.buttons.light, "Hold the light's switch, likewise.");
    fields.add("lean", input_.lean, "To the right.").range(-1, 1);
    for (const auto [name, button] : std::span(all_buttons).subspan(3)) {
      fields.add(name, input_.buttons.*button, "Hold that button, likewise.");
    }
  }

  bool can_be_caught() const override { return true; }

  void carry_out(Run& run) const override {
    const Buttons held = run.pilot.player().held;
    const Buttons& wanted = input_.buttons;
    run.pilot.crouches = false;
    if (wanted.pressed_since(held) != wanted) run.pilot.tick();
    const int ticks = std::max(ticks_in(seconds_), 1);
    Input input = input_;
    input.look_deg = turn_deg_ / static_cast<float>(ticks);
    for (int tick = 0; tick < ticks; ++tick) run.pilot.tick(input);
  }

 private:
  static constexpr auto all_buttons = Buttons::all();

  float seconds_ = 0;
  vec2 turn_deg_{};
  Input input_;
};

class Expect : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("expect", test_, "What must hold.").required();
  }

  void carry_out(Run& run) const override {
    if (!test_.holds(run.pilot.view())) throw Failure(findings(test_, run.pilot.view()));
  }

 private:
  Test test_;
};

class Until : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("until", test_, "What to wait for.").required();
    fields.add("within", within_s_, "The longest to wait.").seconds();
  }

  void carry_out(Run& run) const override {
    const View there = run.pilot.view();
    try {
      run.pilot.wait_until([&] { return test_.holds(there); }, within_s_, "it was still not so");
    } catch (const Failure& failure) {
      throw Failure(fmt::format("{}; {}", failure.what(), findings(test_, there)));
    }
  }

  std::optional<float> patience_s() const override { return within_s_; }
  bool can_be_caught() const override { return true; }

 private:
  Test test_;
  float within_s_ = 120;
};

class Choose : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("if", test_, "What decides.").required();
    fields.add("then", then_, "Done if it holds.");
    fields.add("else", else_, "Done if it does not.");
  }

  void carry_out(Run& run) const override {
    (test_.holds(run.pilot.view()) ? then_ : else_).carry_out(run);
  }

 private:
  Test test_;
  Instructions then_;
  Instructions else_;
};

class Repeat : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("repeat", times_, "How many times.").range(1, 10000).required();
    fields.add("do", steps_, "What to repeat.").required();
  }

  void carry_out(Run& run) const override {
    for (int time = 0; time < times_; ++time) steps_.carry_out(run);
  }

 private:
  int times_ = 1;
  Instructions steps_;
};

class Restart : public Order {
 public:
  void declare(Fields& /*fields*/) override {}

  void carry_out(Run& run) const override {
    Session& session = run.pilot.session();
    session.restart(run.seed, memory_after(session.game, session.state));
  }
};

/// An order that takes a name of the author's own choosing.
class Labelled : public Order {
 public:
  void declare(Fields& fields) override { fields.add("name", name_, "Any name.").required(); }

 protected:
  std::string name_;
};

class Screenshot : public Labelled {
  void carry_out(Run& run) const override {
    if (run.audience.screenshot) run.audience.screenshot(run.pilot.session(), name_);
  }
};

class Save : public Labelled {
  void carry_out(Run& run) const override {
    const View view = run.pilot.view();
    run.saves[folded(name_)] = write_snapshot(view.game(), calmed(view));
  }
};

class Load : public Labelled {
  void carry_out(Run& run) const override {
    const auto save = run.saves.find(folded(name_));
    if (save == run.saves.end()) throw Failure("no earlier step saved under that name");
    Session& session = run.pilot.session();
    session.restore(read_snapshot(session.game, save->second));
  }
};

Registry<Order> make_kinds() {
  Registry<Order> kinds("step");
  kinds.add<Use>("use",
                 "Walks to a thing, looks at it and presses use. It ends when the thing's motion "
                 "and `on_use` have. A refusal is no failure, but a thing out of reach is.");
  kinds.add<Go>("go", "Walks into a room or zone, up to a thing, or to a position.");
  kinds.add<Aim>("look", "Turns to look at a thing.", bot::look);
  kinds.add<Aim>("shoot", "Aims at a thing and fires once.", bot::shoot);
  add_hallway_orders(kinds);
  add_stealth_orders(kinds);
  kinds.add<Wait>("wait", "Stands still, having put down any note.");
  kinds.add<Hold>("hold", "Gives raw input for a time.");
  kinds.add<Expect>("expect", "Fails unless a condition holds now.");
  kinds.add<Until>("until", "Stands still until a condition holds.");
  kinds.add<Choose>("if", "Chooses between two lists of steps.");
  kinds.add<Repeat>("repeat", "Does a list of steps several times.");
  kinds.add<Restart>("restart", "Goes to the menu and starts a new game, with what is remembered.");
  kinds.add<Screenshot>("screenshot", "Takes a picture, if `creak test` was given `--out`.");
  kinds.add<Save>("save", "Saves the game, for this run only.");
  kinds.add<Load>("load", "Loads what `save` saved.");
  return kinds;
}

}  // namespace

const Registry<Order>& order_kinds() {
  static const Registry<Order> kinds = make_kinds();
  return kinds;
}

}  // namespace creak
