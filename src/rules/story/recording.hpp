#pragma once

#include "rules/load/game_reader.hpp"
#include "rules/scene.hpp"

namespace creak {

/// A voice with its subtitles, as a radio or a telephone plays it.
class Recording {
 public:
  void declare(Fields& fields);

  bool is_empty() const { return clip_.sound == nullptr && sentences_.empty(); }
  float length_s() const;

  /// Shows the sentence that is being spoken, this far in. Each gets its share of the time.
  void subtitle(const Play& play, float time_s) const;

  /// Takes its sentence off the screen.
  void hush(const Play& play) const;

  /// Adds it, as it is this far in, to what a stage sounds.
  void sound(Loop loop, float time_s, Stage& stage) const;

 private:
  float letters() const;

  Timed clip_;
  std::vector<std::string> sentences_;
  std::string speaker_;
};

}  // namespace creak
