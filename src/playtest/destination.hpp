#pragma once

#include "rules/load/game_reader.hpp"

namespace creak {

/// A thing, or a position.
struct Destination {
  const Thing* thing = nullptr;
  Spot spot;
};

template <>
struct Codec<Destination> {
  static std::string name() { return "room, thing or position"; }
  static void read(const Node& node, Destination& value, Reader& reader) {
    if (node.is_list()) return reader.read(node, value.spot);
    reader.read(node, value.thing);
  }
};

}  // namespace creak
