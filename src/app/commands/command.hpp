#pragma once

#include <CLI/App.hpp>
#include <nlohmann/json_fwd.hpp>

#include "app/project.hpp"

namespace creak {

enum class Exit { fine = 0, fault = 1, usage = 2 };

/// One of the program's commands.
class Command {
 public:
  virtual ~Command() = default;

  /// Adds its subcommand, bound to its own members.
  virtual CLI::App* declare(CLI::App& program) = 0;
  virtual Exit run(const Vocabulary& vocabulary) = 0;
};

std::unique_ptr<Command> make_play_command();
std::unique_ptr<Command> make_check_command();
std::unique_ptr<Command> make_test_command();
std::unique_ptr<Command> make_shot_command();
std::unique_ptr<Command> make_probe_command();
std::unique_ptr<Command> make_reference_command();

// Options that several commands share.
CLI::Option* add_game(CLI::App& command, std::string& game);
void add_json(CLI::App& command, bool& json);
void add_seed(CLI::App& command, std::uint64_t& seed);
void add_size(CLI::App& command, glm::ivec2& size);
CLI::Option* add_point(CLI::App& command, const std::string& name, std::optional<vec3>& point,
                       const std::string& help);

/// `ok` and `problems`, which every command's JSON has.
nlohmann::json report_of(const Problems& problems);
void print_json(const nlohmann::json& json);

/// Tells of a project's problems in whichever form was asked for.
Exit refuse(const Project& project, bool json);

}  // namespace creak
