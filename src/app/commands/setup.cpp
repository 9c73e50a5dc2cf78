#include "app/commands/setup.hpp"

#include "rules/instances.hpp"
#include "rules/player/boom.hpp"
#include "rules/story/travel.hpp"

namespace creak {

void Setup::declare(CLI::App& command) {
  command.add_option("--level", level_, "Be in this level, not the first");
  command.add_option("--set", flags_, "Set these flags")->delimiter(',')->allow_extra_args(false);
  command.add_option("--give", items_, "Carry these items")
      ->delimiter(',')
      ->allow_extra_args(false);
  add_seed(command, seed);
}

void Setup::apply_to(Session& session) const {
  const Game& game = session.game;
  if (!level_.empty()) {
    const Level& level = look_up_option(game.levels, level_, "level");
    arrive(session.play().in(instance_of(session.state, level)), nullptr);
  }
  const Play play = session.play();
  for (const std::string& name : flags_) {
    const Flag* local = play.level().flags.find(name);
    play.set((local != nullptr ? *local : look_up_option(game.flags, name, "flag")).var, true);
  }
  for (const std::string& name : items_) look_up_option(game.items, name, "item").add(play, 1);
  session.world.sync(session.state);
  fit_boom(session.play());
}

}  // namespace creak
