#include <functional>

#include "playtest/bot.hpp"
#include "playtest/order.hpp"
#include "rules/instances.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/player/controls.hpp"
#include "rules/things/door.hpp"
#include "rules/things/radio.hpp"
#include "rules/things/station.hpp"

namespace creak {

/// A station, or a frequency.
struct Wavelength {
  const Station* station = nullptr;
  float mhz = lowest_mhz;
};

template <>
struct Codec<Wavelength> {
  static std::string name() { return "station or MHz"; }
  static void read(const Node& node, Wavelength& value, Reader& reader) {
    if (node.text.find_first_not_of("0123456789.") == std::string::npos) {
      return reader.read(node, value.mhz);
    }
    reader.read(node, value.station);
    if (value.station != nullptr) value.mhz = value.station->at_mhz;
  }
};

namespace {

/// Walks straight at a point of one instance for as long as something holds.
void walk_while(Pilot& pilot, InstanceId instance, vec3 point, bool hurried,
                const std::function<bool()>& goes_on) {
  for (int ticks = 0; ticks < 4 * ticks_per_second && pilot.view().ending() == nullptr && goes_on();
       ++ticks) {
    const State& state = pilot.session().state;
    if (!is_live(state, instance) || !controls_of(state).movement) return;
    pilot.step_toward(frame_of(state, instance, state.player.instance).to_outer(point), hurried);
  }
}

/// Walks up to a doorway from inside. It is no failure to overshoot into the next segment.
void stand_before(Pilot& pilot, const Pose& way, float inside_m, bool hurried) {
  const InstanceId from = pilot.player().instance;
  const vec3 point = way.to_outer({0, 0, inside_m});
  try {
    bot::go(pilot, Spot{plan(point), point.y}, hurried);
  } catch (const Failure&) {
    if (pilot.player().instance == from) throw;
  }
}

/// One try at getting through a segment's door. A scene may carry the player off meanwhile.
void try_doorway(Pilot& pilot, bool goes_back, bool hurried) {
  const View here = pilot.view();
  const Door& door = *(goes_back ? here.level().ends.entry : here.level().ends.exit);
  const Pose way = goes_back ? door.doorway().about_face() : door.doorway();

  const auto joint = [&] { return joint_at(here.state()[here.instance()], way); };
  if (goes_back && !here.is(door.hidden)) {
    stand_before(pilot, way, 1.6F, hurried);
    pilot.wait_until([&] { return here.is(door.hidden); }, 3,
                     "the way back was still shut: is `two_way` set?");
  }
  stand_before(pilot, way, 0.7F, hurried);
  if (pilot.player().instance != here.instance()) return;
  pilot.wait_for_controls();
  if (joint() == nullptr) throw Failure("this is the last segment");

  const View beyond = here.in(joint()->to);
  const Door& entry = *beyond.level().ends.entry;
  if (!beyond.is(entry.open) && !pilot.operate(entry, beyond.instance())) return;
  const vec3 inside = way.to_outer({0, 0, -1.7F});
  const Pose entry_frame = entry.doorway();
  walk_while(pilot, here.instance(), inside, hurried,
             [&] { return pilot.player().instance == here.instance(); });
  if (pilot.player().instance != beyond.instance()) return;
  const vec3 past_leaf = entry_frame.to_outer({0, 0, -0.9F});
  walk_while(pilot, beyond.instance(), past_leaf, hurried,
             [&] { return entry_frame.to_inner(beyond.player_feet()).z > -0.5F; });
}

class Advance : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("segments", count_, "How many to go on by.").range(1, 1'000'000);
    fields.add("to", goal_, "Instead, go on until the player is in this one.");
    fields.add("back", goes_back_, "Leave by the entry, in a two-way hallway.");
    fields.add("run", hurried_, "Sprint.");
  }

  void carry_out(Run& run) const override {
    constexpr int most_sought = 500;
    Pilot& pilot = run.pilot;
    const State& state = pilot.session().state;
    pilot.wait_until([&] { return bool(state[state.player.instance].hallway); }, 120,
                     "the player was in no hallway");
    for (int passed = 0; goal_ != nullptr ? &pilot.view().level() != goal_ : passed < count_;
         ++passed) {
      if (goal_ != nullptr && passed == most_sought) throw Failure("that segment never came");
      pass_one(pilot);
    }
  }

 private:
  void pass_one(Pilot& pilot) const {
    constexpr int most_tries = 8;
    const InstanceId from = pilot.player().instance;
    if (!pilot.session().state[from].hallway) throw Failure("the player left the hallway");
    // In a cramped segment the bot can stumble back into the last one. That is not getting on.
    const auto has_got_on = [&] {
      const View now = pilot.view();
      if (now.instance() == from || now.level().ends.exit == nullptr) return now.instance() != from;
      const Joint* onward = joint_at(now.state()[now.instance()], now.level().ends.exit->doorway());
      return onward == nullptr || onward->to != from;
    };
    for (int tries = 0; !has_got_on(); ++tries) {
      if (tries == most_tries) {
        throw Failure("the bot could not get through the door to the next segment");
      }
      try_doorway(pilot, goes_back_, hurried_);
    }
  }

  int count_ = 1;
  const Level* goal_ = nullptr;
  bool goes_back_ = false;
  bool hurried_ = false;
};

void pick_up(Pilot& pilot, const Inspectable& thing) {
  if (pilot.view().engaged_thing() != &thing) bot::use(pilot, thing);
  if (pilot.view().engaged_thing() != &thing) {
    throw Failure(fmt::format("`{}` could not be picked up", thing.name));
  }
}

class Inspect : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("thing", thing_, "What to turn over.").required();
  }

  void carry_out(Run& run) const override {
    constexpr vec2 turn_deg(1.5F, 0);
    pick_up(run.pilot, *thing_);
    const View view = run.pilot.view();
    for (int ticks = 0; !thing_->shows_back(view, 0.995F); ++ticks) {
      if (ticks == 30 * ticks_per_second) throw Failure("it does not turn over");
      run.pilot.tick({.look_deg = turn_deg});
    }
  }

 private:
  const Inspectable* thing_ = nullptr;
};

class Tune : public Order {
 public:
  void declare(Fields& fields) override {
    fields.add("to", to_, "What to tune to.").range(lowest_mhz, highest_mhz).required();
    fields.add("radio", radio_, "By default, the one in hand, or else the level's first.");
  }

  void carry_out(Run& run) const override {
    constexpr float mhz_per_tick = 0.08F;
    Pilot& pilot = run.pilot;
    const Radio& radio = choose_radio(pilot.view());
    pick_up(pilot, radio);
    const View view = pilot.view();
    while (std::abs(to_.mhz - radio.frequency_mhz(view)) > mhz_per_tick / 10) {
      pilot.require_game_on();
      if (view.engaged_thing() != &radio) throw Failure("the radio was taken from the player");
      pilot.tick({.look_deg = {radio.motion_deg_for(
                                   approach(0, to_.mhz - radio.frequency_mhz(view), mhz_per_tick)),
                               0}});
    }
    if (to_.station == nullptr) return;
    pilot.wait_until([&] { return radio.is_tuned_to(view, *to_.station); }, 12,
                     "there was only static");
  }

 private:
  const Radio& choose_radio(const View& view) const {
    if (radio_ != nullptr) return *radio_;
    if (const auto* held = dynamic_cast<const Radio*>(view.engaged_thing())) return *held;
    for (const Usable* thing : view.level().usables) {
      const auto* radio = dynamic_cast<const Radio*>(thing);
      if (radio != nullptr && radio->is_present(view)) return *radio;
    }
    throw Failure("there is no radio here");
  }

  Wavelength to_;
  const Radio* radio_ = nullptr;
};

}  // namespace

void use_exit(Pilot& pilot, bool hurried) {
  const View here = pilot.view();
  const Pose& way = here.level().ends.exit->doorway();
  stand_before(pilot, way, 0.7F, hurried);
  const Joint* joint = joint_at(here.state()[here.instance()], way);
  if (joint == nullptr || !pilot.operate(*here.in(joint->to).level().ends.entry, joint->to)) {
    throw Failure("the bot got there, but could not bring it into focus");
  }
}

void add_hallway_orders(Registry<Order>& kinds) {
  kinds.add<Advance>("advance", "Walks through a hallway's segments.");
  kinds.add<Inspect>("inspect", "Picks a thing up and turns its back to the eye.");
  kinds.add<Tune>("tune", "Picks up a radio and moves its dial, until any station named is clear.");
}

}  // namespace creak
