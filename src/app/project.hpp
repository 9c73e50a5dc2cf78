#pragma once

#include "playtest/walkthrough.hpp"

namespace creak {

/// A game and its walkthroughs, as every command starts by reading them.
struct Project {
  /// `name` is a folder or a shipped game. Whatever goes wrong becomes one of `problems`.
  Project(const std::string& name, const Vocabulary& vocabulary);

  /// Prints the problems, one to a line, for a person.
  void print_problems(std::FILE* to) const;

  Problems problems;
  std::unique_ptr<const Game> game;  ///< Null if the game itself has a problem.
  std::vector<Walkthrough> walkthroughs;
};

}  // namespace creak
