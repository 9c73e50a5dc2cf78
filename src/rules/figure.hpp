#pragma once

#include <array>

#include "assets/model.hpp"
#include "rules/mime.hpp"

namespace creak {

/// A character's model, with its animations looked up. One that it lacks is stood in for by `walk`
/// or `idle`.
class Figure {
 public:
  Figure() = default;
  /// `step_m` serves for a gait that has no node `step_NAME` to give its length.
  Figure(const Model* model, float step_m);

  const Model* model() const { return model_; }
  float step_m(Clip gait) const { return entry(gait).step_m; }
  float length_s(Clip clip) const;

  /// One tick of a clip. A gait goes on by distance and not by time, so that feet do not slide.
  /// True as a foot lands.
  bool play(Mime& mime, Clip clip, float walked_m = 0) const;

  Posture posture(const Mime& mime) const;

 private:
  struct Entry {
    const Animation* animation = nullptr;
    float step_m = 1;
  };

  const Entry& entry(Clip clip) const {
    return entries_[static_cast<std::size_t>(clip) % entries_.size()];
  }

  const Model* model_ = nullptr;
  std::array<Entry, words_of(Clip{}).size()> entries_{};
};

}  // namespace creak
