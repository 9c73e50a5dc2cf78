#include <nlohmann/json.hpp>

#include "app/commands/command.hpp"

namespace creak {
namespace {

class Check : public Command {
 public:
  CLI::App* declare(CLI::App& program) override {
    CLI::App* command = program.add_subcommand("check", "Report every problem in a game's files");
    add_game(*command, game_);
    add_json(*command, json_);
    return command;
  }

  Exit run(const Vocabulary& vocabulary) override {
    const Project project(game_, vocabulary);
    if (json_) {
      print_json(report_of(project.problems));
    } else if (project.problems.empty()) {
      fmt::print("{}: no problems.\n", project.game->title);
    } else {
      project.print_problems(stdout);
    }
    return project.problems.empty() ? Exit::fine : Exit::fault;
  }

 private:
  std::string game_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_check_command() { return std::make_unique<Check>(); }

}  // namespace creak
