#include "app/commands/command.hpp"
#include "app/manual.hpp"

namespace creak {
namespace {

class Reference : public Command {
 public:
  CLI::App* declare(CLI::App& program) override {
    return program.add_subcommand("reference", "Print every field of a game's files, as Markdown");
  }

  Exit run(const Vocabulary& vocabulary) override {
    fmt::print("{}", write_manual(vocabulary));
    return Exit::fine;
  }
};

}  // namespace

std::unique_ptr<Command> make_reference_command() { return std::make_unique<Reference>(); }

}  // namespace creak
