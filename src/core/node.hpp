#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"

namespace creak {

/// The one kind of record that every file format yields: text, a list or a map, with its source.
/// Text stays text until a field says what it is, so `code: 0451` and `text: No` mean what they
/// say.
struct Node {
  enum class Kind { nothing, text, list, map };

  Kind kind = Kind::nothing;
  Source at;
  std::string text;
  std::vector<Node> children;

  /// Set on the children of a map.
  std::string key;
  Source key_at;

  static Node of_text(std::string_view text, const Source& at);

  bool is_nothing() const { return kind == Kind::nothing; }
  bool is_text() const { return kind == Kind::text; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }

  const Node* find(std::string_view child_key) const;

  /// Where a child's value is written, or this node if it has no such child.
  const Source& source_of(std::string_view child_key) const;

  /// On one line, in YAML's flow style.
  std::string summary() const;
};

}  // namespace creak
