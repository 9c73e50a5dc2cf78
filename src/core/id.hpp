#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace creak {

/// A typed index. The default one refers to nothing.
template <class Tag>
struct Id {
  std::int32_t value = -1;

  static Id at(std::size_t index) { return {static_cast<std::int32_t>(index)}; }
  std::size_t index() const { return static_cast<std::size_t>(value); }
  explicit operator bool() const { return value >= 0; }
  auto operator<=>(const Id&) const = default;
};

/// A room or thing, within its level.
using ThingId = Id<struct ThingTag>;

using LevelId = Id<struct LevelTag>;

/// One live copy of a level. Every position belongs to one.
using InstanceId = Id<struct InstanceTag>;

}  // namespace creak
