#pragma once

#include "playtest/order.hpp"
#include "rules/vocabulary.hpp"

namespace creak {

struct Walkthrough {
  struct Step {
    Source at;
    std::string text;

    /// By level. Null where the level lacks something that the step names.
    std::vector<std::unique_ptr<Order>> orders;
  };

  std::string name;
  std::vector<Step> steps;
};

struct Outcome {
  std::string name;
  int ticks = 0;
  std::optional<std::string> ending;
  std::string hash;
  std::optional<Problem> error;
};

Walkthrough read_walkthrough(std::string name, const Node& root, const Game& game,
                             const Vocabulary& vocabulary, Problems& problems);

/// Those in the game's tests/ folder, in the order of their names.
std::vector<Walkthrough> read_walkthroughs(const Game& game, const Vocabulary& vocabulary,
                                           Problems& problems);

/// Plays from the session's present state. It stops at the first step that fails.
Outcome run_walkthrough(const Walkthrough& walkthrough, Session& session,
                        const Audience& audience = {});

}  // namespace creak
