#pragma once

#include <deque>

#include "rules/load/game_reader.hpp"
#include "rules/play.hpp"
#include "rules/story/action.hpp"
#include "rules/story/condition.hpp"

namespace creak {

struct Choice {
  std::string text;
  Test test;
  bool once = false;
  Script script;
  Name next;
  ProgressVar chosen;

  void declare(Fields& fields);
};

struct Topic {
  std::vector<std::string> lines;
  Test test;
  Script script;
  std::deque<Choice> choices;
  Name next;

  void declare(Fields& fields);
};

/// Topics, each of which is some lines and then the player's choices.
class Conversation {
 public:
  void read(const Section& topics, GameReader& reader);
  void allot(const std::string& prefix, Variables& variables);

  explicit operator bool() const { return !topics_.empty(); }
  bool is_under_way(const View& view) const { return view.is(topic_); }

  /// Starts at the first topic whose `if` holds. False if there is none.
  bool begin(const Play& play, std::string_view speaker) const;
  /// Takes one of the present topic's choices, by its index. Past the last, it follows the topic's
  /// own `goto`.
  void choose(const Play& play, std::size_t index, std::string_view speaker) const;
  void end(const Play& play) const { play.set(topic_, 0); }

  /// Its lines or actions are still going on.
  bool is_speaking(const View& view) const;
  /// The indices of the choices that are open.
  std::vector<std::size_t> offers(const View& view) const;
  const Topic& topic(const View& view) const;

 private:
  void go_to(const Play& play, std::optional<std::size_t> topic, std::string_view speaker) const;

  std::deque<Topic> topics_;
  Named<std::size_t> names_;
  ProgressVar topic_;  ///< From 1.
};

}  // namespace creak
