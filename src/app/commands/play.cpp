#include "app/commands/command.hpp"
#include "app/launcher.hpp"
#include "app/main_loop.hpp"
#include "app/places.hpp"
#include "app/rehearsal.hpp"

namespace creak {
namespace {

class PlayGame : public Command {
 public:
  CLI::App* declare(CLI::App& program) override {
    CLI::App* command = program.add_subcommand("play", "Play a game; with no GAME, choose one");
    add_game(*command, game_)->required(false);
    add_size(*command, window_.size);
    command->add_flag("--skip-menu", options_.skips_menu, "Start a new game at once");
    fineness_.declare(*command);
    command->add_option("--seed", options_.seed, "Decides every random roll");
    return command;
  }

  Exit run(const Vocabulary& vocabulary) override {
    const bool is_seen = has_display();
    if (game_.empty() && is_seen) return browse(vocabulary);
    const Project project(game_.empty() ? first_shipped_game() : game_, vocabulary);
    project.print_problems(stderr);
    if (!project.game) return Exit::fault;
    if (!is_seen) return play_unseen(project);
    GlWindow window = open_window();
    MainLoop(*project.game, window, preferences_, options_).run();
    return Exit::fine;
  }

 private:
  static std::string first_shipped_game() {
    const auto games = shipped_games();
    if (games.empty()) throw Fault("No games come with this copy of Creak. Name a game's folder.");
    return games.front();
  }

  GlWindow open_window() {
    preferences_ = Preferences::load();
    window_.fullscreen = preferences_.fullscreen;
    if (fineness_.detail != Detail::automatic) preferences_.fineness.detail = fineness_.detail;
    if (fineness_.scale) preferences_.fineness.scale = fineness_.scale;
    return GlWindow(window_);
  }

  Exit browse(const Vocabulary& vocabulary) {
    GlWindow window = open_window();
    while (const auto chosen = run_launcher(window)) {
      const Project project(*chosen, vocabulary);
      if (!project.game) return refuse(project, false);
      if (!MainLoop(*project.game, window, preferences_, options_).run()) break;
    }
    return Exit::fine;
  }

  Exit play_unseen(const Project& project) const {
    if (!project.problems.empty()) return Exit::fault;
    const Walkthrough opening{"start"};
    const Walkthrough& walkthrough =
        project.walkthroughs.empty() ? opening : project.walkthroughs.front();
    const Path pictures = user_folder(project.game->title) / "pictures";
    fmt::print("There is no display, so the bot will play {}'s walkthrough `{}` off-screen.\n",
               project.game->title, walkthrough.name);
    std::fflush(stdout);
    Rehearsal rehearsal(*project.game, {.seed = options_.seed.value_or(0),
                                        .pictures = pictures,
                                        .size = window_.size,
                                        .fineness = fineness_});
    const Outcome outcome = rehearsal.run(walkthrough);
    if (outcome.error) fmt::print(stderr, "{}\n", outcome.error->text());
    fmt::print("The pictures are in {}\n", pictures.string());
    return outcome.error ? Exit::fault : Exit::fine;
  }

  std::string game_;
  GlWindow::Settings window_;
  Preferences preferences_;
  Fineness fineness_;
  PlayOptions options_;
};

}  // namespace

std::unique_ptr<Command> make_play_command() { return std::make_unique<PlayGame>(); }

}  // namespace creak
