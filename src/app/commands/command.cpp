#include "app/commands/command.hpp"

#include <nlohmann/json.hpp>

namespace creak {

CLI::Option* add_game(CLI::App& command, std::string& game) {
  return command
      .add_option("GAME", game, "A game's folder, or the name of one that comes with Creak")
      ->required();
}

void add_json(CLI::App& command, bool& json) { command.add_flag("--json", json, "Report as JSON"); }

void add_seed(CLI::App& command, std::uint64_t& seed) {
  command.add_option("--seed", seed, "Decides every random roll");
}

void add_size(CLI::App& command, glm::ivec2& size) {
  const auto store = [&size](const std::pair<int, int>& given) {
    size = {given.first, given.second};
  };
  command
      .add_option_function<std::pair<int, int>>("--size", store, "In pixels: 1280x720 by default")
      ->delimiter('x')
      ->type_name("WxH")
      ->check(CLI::Range(16, 8192).description(""));
}

CLI::Option* add_point(CLI::App& command, const std::string& name, std::optional<vec3>& point,
                       const std::string& help) {
  const auto store = [&point, name](const std::array<float, 3>& given) {
    point = {given[0], given[1], given[2]};
    if (!(glm::length(*point) < 1e5F)) throw CLI::ValidationError(name, "it is too far away");
  };
  return command.add_option_function<std::array<float, 3>>(name, store, help)
      ->delimiter(',')
      ->type_name("X,Y,Z");
}

nlohmann::json report_of(const Problems& problems) {
  nlohmann::json report{{"ok", problems.empty()}, {"problems", nlohmann::json::array()}};
  for (const Problem& each : problems.list()) {
    report["problems"].push_back({{"file", each.file},
                                  {"line", each.line},
                                  {"column", each.column},
                                  {"message", each.message}});
  }
  return report;
}

void print_json(const nlohmann::json& json) {
  fmt::print("{}\n", json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
}

Exit refuse(const Project& project, bool json) {
  if (json) {
    print_json(report_of(project.problems));
  } else {
    project.print_problems(stderr);
  }
  return Exit::fault;
}

}  // namespace creak
