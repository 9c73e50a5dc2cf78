#pragma once

#include <span>

#include "space/blueprint.hpp"

namespace creak {

/// A rectangle of a view, in its -1..1 coordinates. The default one is empty.
struct Window {
  vec2 min{infinity};
  vec2 max{-infinity};

  static Window whole() { return {vec2(-1), vec2(1)}; }

  /// The part of a view that a box may cover.
  static Window onto(const Bounds& box, const mat4& view_projection);

  bool empty() const { return min.x >= max.x || min.y >= max.y; }
  Window clipped(const Window& other) const {
    return {glm::max(min, other.min), glm::min(max, other.max)};
  }
  Window merged(const Window& other) const {
    return {glm::min(min, other.min), glm::max(max, other.max)};
  }
  bool operator==(const Window&) const = default;
};

/// What can be seen from where, worked out from the rooms and openings. A cell is a set of rooms
/// that are open to one another. A level without rooms is all one cell.
class Cells {
 public:
  static constexpr std::size_t outdoors = 0;

  /// An opening or a stair well, and the cells that meet at it.
  struct Portal {
    Bounds box;
    ThingId owner;  ///< None for a well.
    std::vector<std::size_t> cells;
  };

  Cells() = default;
  explicit Cells(const Blueprint& blueprint);

  std::size_t size() const { return portals_of_.size(); }
  std::size_t of_room(std::size_t room) const { return rooms_[room].cell; }

  const std::vector<Portal>& portals() const { return portals_; }

  std::size_t at(vec3 point) const;

  /// Never empty.
  std::vector<std::size_t> touching(const Bounds& box) const;

  /// For each cell, the part of a view in which it may show. `shut` lists the owners of openings
  /// that nothing can be seen through.
  std::vector<Window> visible(vec3 eye, const mat4& view_projection,
                              std::span<const ThingId> shut) const;

  /// The same from outside the level, looking in at a point through a window.
  std::vector<Window> visible_through(vec3 point, const Window& window, const mat4& view_projection,
                                      std::span<const ThingId> shut) const;

 private:
  struct Room {
    Bounds box;
    std::size_t cell = 0;
  };

  void add_portal(const Bounds& box, ThingId owner, std::vector<std::size_t> cells);

  std::vector<Window> flood(std::vector<std::size_t> widened, const Window& window,
                            const mat4& view_projection, std::span<const ThingId> shut) const;

  std::vector<Room> rooms_;
  std::vector<Portal> portals_;
  std::vector<std::vector<std::size_t>> portals_of_{1};
};

}  // namespace creak
