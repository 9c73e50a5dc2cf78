#include <nlohmann/json.hpp>

#include "app/commands/setup.hpp"
#include "rules/light_level.hpp"
#include "rules/scene.hpp"

namespace creak {
namespace {

class Probe : public Command {
 public:
  CLI::App* declare(CLI::App& program) override {
    CLI::App* command = program.add_subcommand("probe", "Measure something in a game");
    add_game(*command, game_);
    command->add_option("WHAT", quantity_, "What to measure")
        ->required()
        ->check(CLI::IsMember({"light"}));
    add_point(*command, "--at", at_, "Where")->required();
    setup_.declare(*command);
    add_json(*command, json_);
    return command;
  }

  Exit run(const Vocabulary& vocabulary) override {
    const Project project(game_, vocabulary);
    if (!project.game) return refuse(project, json_);
    Session session(*project.game, setup_.seed);
    setup_.apply_to(session);
    const float light = light_level(session.view(), at_.value_or(vec3(0)));
    if (json_) {
      print_json({{"ok", true}, {"light", light}});
    } else {
      fmt::print("light {:.3f}\n", light);
    }
    return Exit::fine;
  }

 private:
  std::string game_;
  std::string quantity_;
  std::optional<vec3> at_;
  Setup setup_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_probe_command() { return std::make_unique<Probe>(); }

}  // namespace creak
