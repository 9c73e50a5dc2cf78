#include <random>

#include "app/commands/command.hpp"
#include "app/main_loop.hpp"
#include "app/places.hpp"
#include "app/rehearsal.hpp"

namespace creak {
namespace {

class PlayGame : public Command {
 public:
  CLI::App* declare(CLI::App& program) override {
    const std::map<std::string, Detail> details{
        {"auto", Detail::automatic}, {"low", Detail::low}, {"high", Detail::high}};
    CLI::App* command = program.add_subcommand("play", "Play a game");
    add_game(*command, game_)->required(false);
    add_size(*command, options_.window.size);
    command->add_flag("--fullscreen", options_.window.fullscreen, "Fill the screen");
    command
        ->add_option("--quality", options_.detail, "auto is low without a GPU, and otherwise high")
        ->transform(CLI::CheckedTransformer(details).description(""))
        ->type_name("auto|low|high");
    command->add_option("--sensitivity", options_.sensitivity, "Of the mouse: 1 by default")
        ->check(CLI::Range(0.01, 100.0).description(""));
    options_.seed = std::random_device()();
    add_seed(*command, options_.seed);
    return command;
  }

  Exit run(const Vocabulary& vocabulary) override {
    const auto shipped = shipped_games();
    const Project project(game_.empty() && !shipped.empty() ? shipped.front() : game_, vocabulary);
    project.print_problems(stderr);
    if (!project.game) return Exit::fault;
    if (!has_display()) return play_unseen(project);
    options_.window.title = project.game->title;
    MainLoop(*project.game, options_).run();
    return Exit::fine;
  }

 private:
  Exit play_unseen(const Project& project) const {
    if (!project.problems.empty()) return Exit::fault;
    const Walkthrough opening{"start"};
    const Walkthrough& walkthrough =
        project.walkthroughs.empty() ? opening : project.walkthroughs.front();
    const Path pictures = user_folder(project.game->title) / "pictures";
    fmt::print("There is no display, so the bot will play {}'s walkthrough `{}` off-screen.\n",
               project.game->title, walkthrough.name);
    std::fflush(stdout);
    const Outcome outcome =
        Rehearsal(*project.game, {.pictures = pictures, .size = options_.window.size})
            .run(walkthrough);
    if (outcome.error) fmt::print(stderr, "{}\n", outcome.error->text());
    fmt::print("The pictures are in {}\n", pictures.string());
    return outcome.error ? Exit::fault : Exit::fine;
  }

  std::string game_;
  PlayOptions options_;
};

}  // namespace

std::unique_ptr<Command> make_play_command() { return std::make_unique<PlayGame>(); }

}  // namespace creak
