#include "playtest/walkthrough.hpp"

#include <algorithm>

#include "assets/yaml.hpp"
#include "rules/load/game_reader.hpp"
#include "rules/saves/snapshot.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

/// A step is read for each level, so the steps inside it would be read again each time. They are
/// read once, and shared.
class StepReader : public GameReader {
 public:
  struct Entry {
    std::shared_ptr<const Instruction> step;
    Problems problems;
  };
  using Shared = std::map<const Node*, Entry>;

  StepReader(const Game& game_read, const Vocabulary& words_known, Problems& problems,
             Shared& steps_read)
      : GameReader(game_read, words_known, problems, nullptr), steps(steps_read) {}

  Shared& steps;
};

/// Which level the player will be in is not known, so a step is read for each. It is at fault only
/// if it suits none, and then it is reported as for the last level that suited a step alone.
StepReader::Entry read_step(const Node& node, const StepReader& outer, const Level*& likeliest) {
  Instruction step{node.at, node.summary()};
  if (node.is_map()) step.text = step.text.substr(1, step.text.size() - 2);
  std::vector<const Level*> suited;
  Problems likeliest_problems;
  for (const Level& level : outer.game.levels) {
    Problems found;
    StepReader reader(outer.game, outer.vocabulary, found, outer.steps);
    reader.level = &level;
    auto order = order_kinds().read(node, reader);
    if (found.empty()) suited.push_back(&level);
    step.orders.push_back(found.empty() ? std::move(order) : nullptr);
    if (&level == likeliest) likeliest_problems = found;
  }

  if (suited.size() == 1) likeliest = suited.front();
  return {std::make_shared<Instruction>(std::move(step)),
          suited.empty() ? likeliest_problems : Problems()};
}

std::string whereabouts(const View& view) {
  const vec3 feet = view.player_feet();
  std::string place = fmt::format("level `{}`", view.level().name);
  for (const Region* region : view.level().regions) {
    if (region->type != Room::kind_name || !view.is(region->inside)) continue;
    place = fmt::format("`{}` of level `{}`", region->name, view.level().name);
  }
  const InstanceId hallway = view.state()[view.instance()].hallway;
  if (hallway && view.in(hallway).level().hallway.value().blind) {
    place = "a segment of a blind hallway";
  }
  const Ending* ending = view.ending();
  return fmt::format("At {:.1f} s the player is in {}, at [{:.1f}, {:.1f}, {:.1f}]{}.",
                     seconds_in(view.state().tick), place, feet.x, feet.y, feet.z,
                     ending != nullptr ? fmt::format(", and the ending is `{}`", ending->key) : "");
}

void obey(const Instruction& step, Run& run) {
  constexpr float travel_s = 15;
  const auto order_here = [&] { return step.orders[run.pilot.view().level().id.index()].get(); };
  if (order_here() == nullptr) {
    const Order& any =
        **std::ranges::find_if(step.orders, [](const auto& order) { return bool(order); });
    run.pilot.wait_until([&] { return order_here() != nullptr; },
                         any.patience_s().value_or(travel_s),
                         "it names something in another level, which the player had not reached");
  }
  run.pilot.minds_capture = !order_here()->can_be_caught();
  try {
    order_here()->carry_out(run);
  } catch (const Failure&) {
    // A blow breaks off a lock or a conversation. What counts is how the fight ends.
    const State& state = run.pilot.session().state;
    for (int left = state.player.healing_ticks; left > 0 && !state.capture; --left) {
      run.pilot.tick();
    }
    throw;
  }
}

}  // namespace

void Codec<Instructions>::read(const Node& node, Instructions& value, Reader& reader) {
  const auto& context = dynamic_cast<const StepReader&>(reader);
  const Level* likeliest = context.level;
  for (const Node& item : items_of(node)) {
    if (!context.steps.contains(&item)) {
      context.steps.emplace(&item, read_step(item, context, likeliest));
    }
    value.list.push_back(context.steps.at(&item).step);
    reader.problems().add(context.steps.at(&item).problems);
  }
}

void Instructions::carry_out(Run& run) const {
  for (const auto& step : list) {
    try {
      obey(*step, run);
    } catch (const Failure& failure) {
      throw FailedStep{step.get(), failure.what()};
    }
  }
}

Walkthrough read_walkthrough(std::string name, const Node& root, const Game& game,
                             const Vocabulary& vocabulary, Problems& problems) {
  Walkthrough walkthrough{std::move(name)};
  StepReader::Shared steps;
  StepReader reader(game, vocabulary, problems, steps);
  reader.level = game.start;
  if (reader.expect(root, Node::Kind::list, "a list of steps, such as `- use: door`")) {
    reader.read(root, walkthrough.steps);
  }
  return walkthrough;
}

std::vector<Walkthrough> read_walkthroughs(const Game& game, const Vocabulary& vocabulary,
                                           Problems& problems) {
  std::vector<Walkthrough> walkthroughs;
  for (const Path& path : list_files(game.folder, "tests", {".yaml", ".yml"})) {
    if (const auto root = read_yaml(path, problems)) {
      walkthroughs.push_back(
          read_walkthrough(path.stem().string(), *root, game, vocabulary, problems));
    }
  }
  return walkthroughs;
}

Outcome run_walkthrough(const Walkthrough& walkthrough, Session& session, const Audience& audience,
                        const Manner& manner) {
  Outcome outcome{walkthrough.name};
  const auto after_tick = [&] {
    ++outcome.ticks;
    if (audience.after_tick) audience.after_tick(session);
  };
  Run run{Pilot(session, after_tick), audience, {}, manner.seed, manner.is_careless};
  try {
    walkthrough.steps.carry_out(run);
  } catch (const FailedStep& failed) {
    const Instruction& step = *failed.step;
    outcome.error = {
        *step.at.file, step.at.line, step.at.column,
        fmt::format("`{}` failed: {}. {}", step.text, failed.cause, whereabouts(session.view()))};
  }
  if (const Ending* ending = session.view().ending()) outcome.ending = ending->key;
  outcome.was_caught = session.view().is(session.game.caught);
  outcome.hash = hash_of(session.game, session.state);
  return outcome;
}

}  // namespace creak
