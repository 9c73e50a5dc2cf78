#include "core/node.hpp"

#include "core/text.hpp"

namespace creak {

Node Node::of_text(std::string_view text, const Source& at) {
  return {.kind = Kind::text, .at = at, .text = std::string(text)};
}

const Node* Node::find(std::string_view child_key) const {
  if (!is_map()) return nullptr;
  for (const Node& child : children) {
    if (same_name(child.key, child_key)) return &child;
  }
  return nullptr;
}

const Source& Node::source_of(std::string_view child_key) const {
  const Node* child = find(child_key);
  return child != nullptr ? child->at : at;
}

std::string Node::summary() const {
  if (!is_list() && !is_map()) return text;
  std::string inside;
  for (const Node& child : children) {
    if (!inside.empty()) inside += ", ";
    if (is_map()) inside += child.key + ": ";
    inside += child.summary();
  }
  return is_map() ? "{" + inside + "}" : "[" + inside + "]";
}

}  // namespace creak
