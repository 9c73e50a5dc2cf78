#pragma once

#include "rules/load/game_reader.hpp"
#include "space/blueprint.hpp"
#include "space/body.hpp"

namespace creak {

class Room;

/// A level that is being built. Each thing's `place` works out where it is, and adds itself here.
class Site {
 public:
  enum class Status { waiting, placing, placed, faulty };

  struct Entry {
    Node record;
    Status status = Status::waiting;
  };

  Site(Level& built, std::vector<Entry>& entries, Library& assets, Problems& problems)
      : level(built), library(assets), entries_(entries), problems_(problems) {}

  /// Places every thing, runs the room builder, and lets the things check the result.
  void build();

  /// Places another thing now. False if it cannot be placed, which has then been reported.
  bool require(const Thing& other);

  /// Reports a problem at one of the present thing's fields, and gives that thing up.
  void report(std::string_view field, std::string message);
  bool is_given(std::string_view field) const { return current().record.find(field) != nullptr; }

  /// The room whose floor a spot is on or above. Reports if there is no single such room.
  const Room* room_under(const Spot& spot, const Room* in, std::string_view field);

  /// The point that a spot means. On a floor, it rests on any block or rug that is there.
  std::optional<vec3> locate(const Spot& spot, const Room* in, std::string_view field);

  /// Makes the present thing stop bodies, for as long as it is present. A thing that can vanish
  /// must also give the box in `fit`.
  void make_solid(const Thing& thing, const Box& box);

  /// What a body would meet at a point, once the rooms have been built.
  Surroundings surroundings(vec3 feet) const;

  /// Has the present thing's `tick`, `settle` and `fit` called.
  void activate(const Thing& thing);

  Level& level;
  Library& library;
  Blueprint blueprint;
  std::vector<const Room*> rooms;  ///< In the blueprint's order.

 private:
  Entry& current() const { return entries_[placing_.back().index()]; }
  void place(ThingId thing);

  std::vector<Entry>& entries_;
  Problems& problems_;
  std::vector<ThingId> placing_;
  std::vector<Box> platforms_;
  Scenery obstacles_;
  std::unique_ptr<Tracer> tracer_;
  bool rooms_are_whole_ = true;
};

}  // namespace creak
