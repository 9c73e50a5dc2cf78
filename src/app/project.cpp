#include "app/project.hpp"

#include "app/places.hpp"
#include "rules/load/load_game.hpp"

namespace creak {

Project::Project(const std::string& name, const Vocabulary& vocabulary) {
  try {
    game = load_game(find_game(name), data_folder() / "kit", vocabulary, problems);
  } catch (const Fault& fault) {
    problems.add(Source::start_of(name), fault.what());
  }
  if (game) walkthroughs = read_walkthroughs(*game, vocabulary, problems);
}

void Project::print_problems(std::FILE* to) const {
  for (const Problem& problem : problems.list()) fmt::print(to, "{}\n", problem.text());
  const std::size_t count = problems.list().size();
  if (count > 0) fmt::print(to, "{} {}.\n", count, count == 1 ? "problem" : "problems");
}

}  // namespace creak
