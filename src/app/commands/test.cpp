#include <nlohmann/json.hpp>

#include "app/commands/command.hpp"
#include "app/rehearsal.hpp"

namespace creak {
namespace {

nlohmann::json to_json(const Outcome& outcome) {
  return {{"name", outcome.name},
          {"ok", !outcome.error},
          {"ticks", outcome.ticks},
          {"ending", outcome.ending ? nlohmann::json(*outcome.ending) : nlohmann::json()},
          {"hash", outcome.hash},
          {"caught", outcome.was_caught},
          {"error", outcome.error ? nlohmann::json(outcome.error->text()) : nlohmann::json()}};
}

void print(const Outcome& outcome) {
  const int seconds = outcome.ticks / ticks_per_second;
  fmt::print("{}  {}  {}:{:02}{}\n", outcome.error ? "FAIL" : "pass", outcome.name, seconds / 60,
             seconds % 60, outcome.ending ? "  ending: " + *outcome.ending : "");
  if (outcome.error) fmt::print("{}\n", outcome.error->text());
  std::fflush(stdout);
}

class TestGame : public Command {
 public:
  CLI::App* declare(CLI::App& program) override {
    CLI::App* command = program.add_subcommand("test", "Have the bot play a game's walkthroughs");
    add_game(*command, game_);
    command->add_option("NAME", names_, "Only these walkthroughs");
    command->add_option("--out", pictures_, "Write pictures to this folder")->type_name("DIR");
    command->add_option("--audio", sound_file_, "Write the mix to this file")->type_name("F.wav");
    command->add_flag("--watch", options_.is_watched, "Show it in a window, at a player's pace");
    command->add_flag("--careless", options_.is_careless,
                      "Ignore stealth: never `sneak` or `crouch`");
    add_size(*command, options_.size);
    options_.fineness.declare(*command);
    add_seed(*command, options_.seed);
    add_json(*command, json_);
    return command;
  }

  Exit run(const Vocabulary& vocabulary) override {
    if (options_.is_watched && !has_display()) {
      throw Fault("--watch needs a display, and there is none.");
    }
    Project project(game_, vocabulary);
    const auto chosen = choose(project);
    nlohmann::json report = report_of(project.problems);
    report["walkthroughs"] = nlohmann::json::array();
    if (project.problems.empty()) {
      rehearse(*project.game, chosen, report);
    } else if (!json_) {
      project.print_problems(stdout);
    }
    if (json_) print_json(report);
    return report["ok"] ? Exit::fine : Exit::fault;
  }

 private:
  std::vector<const Walkthrough*> choose(Project& project) const {
    if (!project.problems.empty()) return {};
    const Source folder = Source::start_of((project.game->folder / "tests").string());
    if (project.walkthroughs.empty()) {
      project.problems.add(folder, "There are no walkthroughs to run.");
    }
    Named<const Walkthrough*> all;
    for (const Walkthrough& each : project.walkthroughs) all.add(each.name, &each);
    std::vector<const Walkthrough*> chosen;
    for (const std::string& name : names_.empty() ? all.names() : names_) {
      const auto index =
          Reader(project.problems).look_up(Node::of_text(name, folder), all, "walkthrough");
      if (index) chosen.push_back(all[*index]);
    }
    return chosen;
  }

  void rehearse(const Game& game, const std::vector<const Walkthrough*>& chosen,
                nlohmann::json& report) {
    options_.pictures = pictures_;
    options_.records_sound = !sound_file_.empty();
    Rehearsal rehearsal(game, options_);
    std::size_t failed = 0;
    for (const Walkthrough* walkthrough : chosen) {
      const Outcome outcome = rehearsal.run(*walkthrough);
      failed += outcome.error ? 1U : 0U;
      report["walkthroughs"].push_back(to_json(outcome));
      if (!json_) print(outcome);
    }
    if (options_.records_sound) write_wav(sound_file_, rehearsal.recording());
    report["ok"] = failed == 0;
    if (!json_) fmt::print("{} passed, {} failed\n", chosen.size() - failed, failed);
  }

  std::string game_;
  std::vector<std::string> names_;
  std::string pictures_;
  std::string sound_file_;
  Rehearsal::Options options_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_test_command() { return std::make_unique<TestGame>(); }

}  // namespace creak
