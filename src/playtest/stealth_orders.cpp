#include <algorithm>

#include "playtest/bot.hpp"
#include "playtest/destination.hpp"
#include "playtest/lockpicker.hpp"
#include "playtest/order.hpp"
#include "playtest/sneaking.hpp"
#include "rules/scene.hpp"
#include "rules/things/throwable.hpp"

namespace creak {
namespace {

class Pick : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("lock", lock_, "A door or container.").required();
  }

  void carry_out(Run& run) const override { bot::unlock(run.pilot, *lock_); }

 private:
  const Openable* lock_ = nullptr;
};

class Answer : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("answer", wanted_, "How its text starts, or its number among those on offer.")
        .required();
  }

  void carry_out(Run& run) const override {
    Pilot& pilot = run.pilot;
    std::optional<Answers> answers;
    const auto has_answers = [&] {
      if (!pilot.session().state.engagement) throw Failure("no conversation is going on");
      answers = compose_scene(pilot.view()).stages.front().answers;
      return answers && !answers->texts.empty();
    };
    pilot.wait_until(has_answers, 300, "no choice had come up");
    const int row = row_in(answers->texts);
    for (int ticks = 0; ticks < ticks_per_second / 2; ++ticks) pilot.tick();
    for (int at = answers->row; at != row; at += at < row ? 1 : -1) {
      pilot.press(at < row ? &Buttons::down : &Buttons::up);
    }
    pilot.press(&Buttons::use);
    pilot.wait_until([&] { return !pilot.session().state.engagement || has_answers(); }, 300,
                     "the conversation had not moved on");
  }

 private:
  int row_in(const std::vector<std::string>& texts) const {
    for (std::size_t row = 0; row < texts.size(); ++row) {
      if (folded(texts[row]).starts_with(folded(wanted_)) || wanted_ == std::to_string(row + 1)) {
        return static_cast<int>(row);
      }
    }
    throw Failure(fmt::format("the choices are `{}`", fmt::join(texts, "`, `")));
  }

  std::string wanted_;
};

class Hurl : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("at", at_, "Where it should land.").required();
  }

  void carry_out(Run& run) const override {
    Pilot& pilot = run.pilot;
    pilot.wait_for_controls();
    const View view = pilot.view();
    const Throwable* carried = carried_thing(view);
    const Item* item = missile_in_hand(view);
    if (carried == nullptr && item == nullptr) throw Failure("the player has nothing to throw");
    const Throw& thrown = carried != nullptr ? carried->thrown() : *item->thrown;
    const vec3 target = at_.thing != nullptr
                            ? at_.thing->volume(view).centre()
                            : raised(at_.spot.plan, at_.spot.y.value_or(view.player_feet().y));
    const bool is_in_range = pilot.face([&]() -> std::optional<vec3> {
      const vec3 from = gaze_of(pilot.player()).position;
      const auto pitch_deg = thrown.pitch_to_reach(target - from);
      if (!pitch_deg) return std::nullopt;
      return from + direction_of(facing_of(target - from), *pitch_deg);
    });
    if (!is_in_range) throw Failure("that is too far to throw");
    pilot.press(&Buttons::hurl);
  }

 private:
  Destination at_;
};

class Sneak : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("sneak", steps_, "Short legs, each of which ends somewhere safe.").required();
  }

  void carry_out(Run& run) const override {
    run.is_careless ? steps_.carry_out(run) : sneak(run, steps_);
  }

 private:
  Instructions steps_;
};

}  // namespace

void add_stealth_orders(Registry<Order>& kinds) {
  kinds.add<Pick>(
      "pick",
      "Walks to a lock and opens it: by feel with a pick, or with a code that the player knows.");
  kinds.add<Answer>("choose", "Waits for a conversation's choices, and takes one.");
  kinds.add<Hurl>("throw", "Throws what the player carries, or an item, at a thing or a position.");
  kinds.add<Sneak>("sneak",
                   "Does steps crouched, waiting before each until no guard would notice it.");
}

}  // namespace creak
