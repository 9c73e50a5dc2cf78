#pragma once

#include "core/codecs.hpp"
#include "rules/variables.hpp"

// What game.yaml declares for the journal.
namespace creak {

/// Something that the player has learned.
struct Clue {
  ProgressVar known;
  std::string title;
  std::string text;

  void declare(Fields& fields) {
    fields.add("title", title, "Its line in the journal.").required();
    fields.add("text", text, "More about it.");
  }
};

struct Objective {
  ProgressVar assigned;
  ProgressVar completed;
  std::string title;
  std::string text;

  void declare(Fields& fields) {
    fields.add("title", title, "Its line in the journal.").required();
    fields.add("text", text, "More about it.");
  }
};

}  // namespace creak
