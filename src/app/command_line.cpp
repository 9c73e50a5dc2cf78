#include "app/command_line.hpp"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <nlohmann/json.hpp>

#include "app/commands/command.hpp"

namespace creak {
namespace {

Exit run(Command& command, const CLI::App& parsed, const Vocabulary& vocabulary) {
  try {
    return command.run(vocabulary);
  } catch (const std::runtime_error& error) {
    const CLI::Option* json = parsed.get_option_no_throw("--json");
    if (json != nullptr && json->count() > 0) print_json({{"ok", false}, {"error", error.what()}});
    fmt::print(stderr, "creak: {}\n", error.what());
    return Exit::fault;
  }
}

}  // namespace

int run_command_line(int argc, char** argv, const Vocabulary& vocabulary) {
  CLI::App program("Creak plays and tests small horror and stealth games.", "creak");
  program.set_version_flag("--version", "creak " CREAK_VERSION);
  program.require_subcommand(1);
  program.failure_message(CLI::FailureMessage::help);
  std::map<const CLI::App*, std::unique_ptr<Command>> commands;
  for (const auto make : {make_play_command, make_check_command, make_test_command,
                          make_shot_command, make_probe_command, make_reference_command}) {
    auto command = make();
    const CLI::App* declared = command->declare(program);
    commands[declared] = std::move(command);
  }
  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return static_cast<int>(program.exit(error) == 0 ? Exit::fine : Exit::usage);
  }
  const CLI::App* chosen = program.get_subcommands().front();
  return static_cast<int>(run(*commands.at(chosen), *chosen, vocabulary));
}

}  // namespace creak
