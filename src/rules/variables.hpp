#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <string>
#include <vector>

#include "core/names.hpp"

// Flags, items, things and sequences keep their state in variables that they declare by name. That
// one list serves for copying, saving, hashing and comparing, whatever types a program adds.
namespace creak {

/// A whole number that says how far the player has got: a flag, a lock, a sequence's step.
struct ProgressVar {
  bool global = false;  ///< Otherwise each instance of the level has its own.
  std::uint32_t index = 0;

  auto operator<=>(const ProgressVar&) const = default;
};

/// A value made of floats that changes with time: an angle, a position, a timer.
template <class T>
struct MotionVar {
  static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % sizeof(float) == 0);
  using Floats = std::array<float, sizeof(T) / sizeof(float)>;

  bool global = false;
  std::uint32_t offset = 0;
};

/// The values of one set of variables.
struct Store {
  std::vector<int> progress;
  std::vector<float> motion;

  template <class T>
  T get(MotionVar<T> var) const {
    typename MotionVar<T>::Floats floats{};
    std::memcpy(floats.data(), &motion[var.offset], sizeof floats);
    return std::bit_cast<T>(floats);
  }

  template <class T>
  void set(MotionVar<T> var, const T& value) {
    std::memcpy(&motion[var.offset], &value, sizeof value);
  }
};

/// The variables of a game, or of a level.
class Variables {
 public:
  /// Saves hold a labelled value by its label, so that it outlives a change in the numbering.
  using Labels = std::vector<std::string>;

  struct Extent {
    std::size_t offset = 0;
    std::size_t count = 0;
  };

  explicit Variables(bool global) : global_(global) {}

  ProgressVar progress(std::string_view name, int initial = 0, Labels labels = {}) {
    if (progress_.add(name, std::move(labels))) initial_.progress.push_back(initial);
    return {global_, static_cast<std::uint32_t>(progress_.index_of(name).value_or(0))};
  }

  template <class T>
  MotionVar<T> motion(std::string_view name, const T& initial = {}) {
    const auto floats = std::bit_cast<typename MotionVar<T>::Floats>(initial);
    const std::size_t offset = initial_.motion.size();
    motion_.add(name, {offset, floats.size()});
    initial_.motion.insert(initial_.motion.end(), floats.begin(), floats.end());
    return {global_, static_cast<std::uint32_t>(offset)};
  }

  const Store& initial() const { return initial_; }
  const Named<Labels>& progress_list() const { return progress_; }
  const Named<Extent>& motion_list() const { return motion_; }

 private:
  bool global_;
  Store initial_;
  Named<Labels> progress_;
  Named<Extent> motion_;
};

}  // namespace creak
