#pragma once

#include <AL/al.h>

#include <map>

#include "core/random.hpp"
#include "rules/game.hpp"

namespace creak {

/// A game's sounds, decoded before play.
class Clips {
 public:
  /// OpenAL can place only a mono sound.
  enum class Use { placed, bed };

  explicit Clips(const Game& game);
  Clips(const Clips&) = delete;
  Clips& operator=(const Clips&) = delete;
  ~Clips();

  /// One of the sound's takes, and not the same one twice running.
  ALuint pick(const Sound& sound, Use use);

 private:
  struct Takes {
    std::vector<ALuint> buffers;
    std::size_t last = 0;
  };

  void add(const Sound& sound, Use use, const std::vector<Samples>& takes);

  std::map<std::pair<const Sound*, Use>, Takes> takes_;
  Random random_;
};

}  // namespace creak
