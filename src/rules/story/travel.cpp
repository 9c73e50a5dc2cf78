#include "rules/story/travel.hpp"

#include <utility>

#include "rules/instances.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/player/controls.hpp"
#include "rules/player/movement.hpp"
#include "rules/story/screen.hpp"
#include "rules/things/mark.hpp"
#include "rules/things/region.hpp"

namespace creak {
namespace {

/// Makes the regions of an instance agree with where the player now is.
void recheck_regions(const Play& play) {
  each_crossing(play,
                [&](const Region& region, Intent::Verb verb) { region.receive(play, {verb}); });
}

/// Makes the play's instance the player's. The story of the one that they left hears first.
void change_instance(const Play& play) {
  State& state = play.state();
  const InstanceId from = std::exchange(state.player.instance, play.instance());
  if (from == play.instance()) return recheck_regions(play);
  if (from) recheck_regions(play.in(from));
  state.wants_checkpoint |= !play.level().guards.empty();
  const bool is_segment = bool(state[play.instance()].hallway);
  if (is_segment) enter_segment(play, from);
  if (std::exchange(state[play.instance()].entered, true) && is_segment) {
    return recheck_regions(play);
  }
  play.raise(start_event);
  recheck_regions(play);
}

void put_player(const Play& play, const Pose& pose) {
  State& state = play.state();
  if (const Thing* engaged = play.engaged_thing()) {
    engaged->receive(play.with_player(), {Intent::Verb::release});
  }
  state.player = {.instance = state.player.instance,
                  .feet = pose.position,
                  .look_deg = {pose.facing_deg, 0},
                  .facing_deg = pose.facing_deg,
                  .eye_m = eye_height_m(false),
                  .speed_scale = state.player.speed_scale,
                  .held = state.player.held,
                  .boom_m = play.game().player.boom_m};
  state.journal.is_open = false;
  state.camera.reset();
  state.page.reset();
  state.prompt = {};
  change_instance(play);
}

class IsInLevel : public Condition {
 public:
  void declare(Fields& fields) override { fields.add("level", level_, "Which one.").required(); }

  bool holds(const View& view) const override {
    const State& state = view.state();
    const Instance& here = state[state.player.instance];
    return here.level == level_->id || (here.hallway && state[here.hallway].level == level_->id);
  }

  void access(Access& access) const override { access.reads_place = true; }

 private:
  const Level* level_ = nullptr;
};

/// The moment in the dark at which the player is moved.
class Jump : public Action {
 public:
  Jump(const Level* level, const Mark* mark) : level_(level), mark_(mark) {}

  void declare(Fields& /*fields*/) override {}

  void start(const Play& play, Task& /*task*/) const override {
    // A segment that has been left behind cannot call the player back.
    const bool is_behind =
        play.state()[play.instance()].hallway && !is_live(play.state(), play.instance());
    if (is_behind && level_ == nullptr) return;
    arrive(level_ != nullptr ? play.in(instance_of(play.state(), *level_)) : play, mark_);
  }

  void access(Access& access) const override { access.moves_player = true; }

 private:
  const Level* level_;
  const Mark* mark_;
};

/// Fades out, moves the player and fades in. They can do nothing until they are there.
class Journey : public Action {
 public:
  void start(const Play& /*play*/, Task& task) const override { script_.fork(task); }
  void access(Access& access) const override { script_.access(access); }

 protected:
  void declare_fade(Fields& fields) {
    fields.add("fade", fade_s_, "The length of each fade. 0 makes a cut.").seconds();
  }

  void plan(const Level* level, const Mark* mark, GameReader& reader) {
    if (mark != nullptr) reader.demands_on(*mark).stood_on = true;
    script_.enrol(reader);
    const auto then = [&](std::unique_ptr<Action> action) {
      if (fade_s_ > 0) script_.actions.push_back(std::move(action));
    };
    then(make_hold(true));
    then(make_fade(Shade::black, fade_s_));
    script_.actions.push_back(std::make_unique<Jump>(level, mark));
    then(make_hold(false));
    then(make_fade(Shade::clear, fade_s_));
  }

 private:
  float fade_s_ = default_fade_s;
  Script script_;
};

class Teleport : public Journey {
 public:
  void declare(Fields& fields) override {
    fields.add("to", mark_, "Where to, in this level.").required();
    declare_fade(fields);
  }

  void link(GameReader& reader) override { plan(nullptr, mark_, reader); }

 private:
  const Mark* mark_ = nullptr;
};

class Travel : public Journey {
 public:
  void declare(Fields& fields) override {
    fields.add("level", level_name_, "The level to go to.").required();
    fields.add("to", mark_name_, "A mark there. By default, its start.");
    declare_fade(fields);
  }

  void link(GameReader& reader) override {
    const Level* level = nullptr;
    reader.read(level_name_.node, level);
    if (level == nullptr) return;
    if (mark_name_.node.is_text()) {
      return plan(level, reader.look_up_thing<Mark>(mark_name_.node, *level), reader);
    }
    if (!has_start(*level)) {
      reader.report(level_name_.node.at,
                    "That level has no start. Add one, or name a mark in `to`.");
    }
    plan(level, nullptr, reader);
  }

 private:
  Name level_name_;
  Name mark_name_;
};

}  // namespace

void arrive(const Play& play, const Mark* mark) {
  if (!play.level().hallway) return put_player(play, arrival_in(play.level(), mark));
  play.state()[play.instance()].entered = true;
  play.raise(start_event);
  arrive(play.in(present_segment(play)), nullptr);
}

void walk_into(const Play& play) {
  State& state = play.state();
  const Pose frame = play.player_frame();
  Player& player = state.player;
  player.feet = frame.to_outer(player.feet);
  player.velocity = plan(frame.turn(raised(player.velocity, 0)));
  player.look_deg.x = turn_between(0, player.look_deg.x + frame.facing_deg);
  player.facing_deg += frame.facing_deg;
  player.peek = plan(frame.turn(raised(player.peek, 0)));
  player.cover.reset();
  state.prompt.anchor = frame.to_outer(state.prompt.anchor);
  change_instance(play);
}

void add_travel(Vocabulary& vocabulary) {
  vocabulary.conditions.add<IsInLevel>("level",
                                       "The player is in a level, a hallway or a segment.");
  vocabulary.actions.add<Teleport>("teleport", "Fades out, moves the player, and fades in.");
  vocabulary.actions.add<Travel>("travel", "The same, to another level. This one keeps its state.");
}

}  // namespace creak
