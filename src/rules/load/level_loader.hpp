#pragma once

#include "rules/load/site.hpp"

namespace creak {

struct LevelFile {
  Section rooms;
  Section things;
  Section story;
  Section flags;
  Section counters;
  std::optional<Hallway> hallway;
  Atmosphere atmosphere;

  void declare(Fields& fields);
};

/// Turns a level file into a `Level` in three passes, each made over all levels before the next.
class LevelLoader {
 public:
  /// First pass: makes an empty thing of the right type for each name.
  LevelLoader(Level& level, Node root, const Section& templates, GameReader& reader);

  /// Second pass: reads the things and the story.
  void read();

  /// Third pass: places the things, builds the rooms and allots variables.
  void build(const Level* first_level);

 private:
  void add_thing(const Node& entry, bool is_room);
  std::unique_ptr<Thing> make_thing(const Node& record, bool is_room) const;
  void read_thing(Thing& thing, Site::Entry& entry);

  Level& level_;
  Node root_;
  const Section& templates_;
  GameReader& reader_;
  LevelFile file_;
  std::vector<Site::Entry> entries_;
};

}  // namespace creak
