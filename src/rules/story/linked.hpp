#pragma once

#include "rules/load/game_reader.hpp"

namespace creak {

/// Reads an action, condition or trigger, and links it if that went well.
template <class Base>
std::unique_ptr<Base> read_linked(const Registry<Base>& kinds, const Node& node, Reader& reader) {
  const std::size_t reports = reader.problems().reports();
  auto result = kinds.read(node, reader);
  if (result && reader.problems().reports() == reports) result->link(GameReader::of(reader));
  return result;
}

}  // namespace creak
