#pragma once

#include <type_traits>

#include "core/id.hpp"

namespace creak {

/// A small integer, enum, bool or id held as a float, so that it can be part of a value that is
/// made of floats alone.
template <class T>
class Whole {
 public:
  Whole(T value = {}) {  // NOLINT(google-explicit-constructor): it stands in for a `T`.
    if constexpr (std::is_class_v<T>) {
      value_ = static_cast<float>(value.value);
    } else {
      value_ = static_cast<float>(value);
    }
  }

  T operator*() const { return T(static_cast<int>(value_)); }
  bool operator==(T other) const { return **this == other; }

 private:
  float value_ = 0;
};

}  // namespace creak
