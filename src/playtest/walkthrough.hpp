#pragma once

#include "playtest/order.hpp"
#include "rules/vocabulary.hpp"

namespace creak {

struct Walkthrough {
  std::string name;
  Instructions steps;
};

struct Outcome {
  std::string name;
  int ticks = 0;
  std::optional<std::string> ending;
  std::string hash;
  bool was_caught = false;
  std::optional<Problem> error;
};

Walkthrough read_walkthrough(std::string name, const Node& root, const Game& game,
                             const Vocabulary& vocabulary, Problems& problems);

/// Those in the game's tests/ folder, in the order of their names.
std::vector<Walkthrough> read_walkthroughs(const Game& game, const Vocabulary& vocabulary,
                                           Problems& problems);

struct Manner {
  std::uint64_t seed = 0;  ///< For any new run that it starts.
  bool is_careless = false;
};

/// Plays from the session's present state. It stops at the first step that fails.
Outcome run_walkthrough(const Walkthrough& walkthrough, Session& session,
                        const Audience& audience = {}, const Manner& manner = {});

}  // namespace creak
