#pragma once

#include <functional>
#include <memory>

#include "core/codecs.hpp"

namespace creak {

/// The kinds of one family, such as thing types or actions, by the word that names them in a file.
template <Record Base>
class Registry {
 public:
  struct Kind {
    std::string_view name;
    std::string_view help;
    std::function<std::unique_ptr<Base>()> make;
  };

  explicit Registry(std::string_view family) : family_(family) {}

  /// `arguments` go to the constructor of each one made.
  template <class T, class... Arguments>
  void add(std::string_view name, std::string_view help, Arguments... arguments) {
    kinds_.add(name, {name, help, [=] { return std::make_unique<T>(arguments...); }});
  }

  const Named<Kind>& kinds() const { return kinds_; }

  const Kind* look_up(const Node& name, Reader& reader) const {
    const auto index = reader.look_up(name, kinds_, family_);
    return index ? &kinds_[*index] : nullptr;
  }

  /// The kind that a `{kind: ...}` map or a bare `kind` names, if any.
  const Kind* kind_of(const Node& node) const {
    for (const Node& entry : node.children) {
      if (const Kind* kind = kinds_.find(entry.key)) return kind;
    }
    return node.is_text() ? kinds_.find(node.text) : nullptr;
  }

  /// Reads `{kind: value}`, `{kind: {fields}}` or a bare `kind`. If a kind's first field has the
  /// kind's own name, its other fields stand beside that one, as `then` does beside `if`.
  std::unique_ptr<Base> read(const Node& node, Reader& reader) const {
    const Kind* kind = kind_of(node);
    if (kind == nullptr) {
      report_kindless(node, reader);
      return nullptr;
    }
    auto result = kind->make();
    Fields fields;
    result->declare(fields);
    if (node.is_text()) {
      reader.read_fields(Node{.at = node.at}, fields);
    } else if (!fields.list().empty() && fields.list().front().name == kind->name) {
      reader.read_fields(node, fields);
    } else {
      report_extras(node, *kind, reader);
      reader.read_fields(*node.find(kind->name), fields);
    }
    return result;
  }

 private:
  void report_kindless(const Node& node, Reader& reader) const {
    if (node.is_map() && !node.children.empty()) {
      const Node& first = node.children.front();
      look_up(Node::of_text(first.key, first.key_at), reader);
    } else if (node.is_text()) {
      look_up(node, reader);
    } else {
      reader.report(node.at, fmt::format("Expected one {}, as `name: value`.", family_));
    }
  }

  void report_extras(const Node& node, const Kind& kind, Reader& reader) const {
    for (const Node& entry : node.children) {
      if (same_name(entry.key, kind.name)) continue;
      reader.report(entry.key_at,
                    fmt::format("`{0}` cannot stand beside `{1}`. Make it a separate {2}, put it "
                                "inside `{1}: {{...}}`, or quote text that has a comma in it.",
                                entry.key, kind.name, family_));
    }
  }

  std::string_view family_;
  Named<Kind> kinds_;
};

}  // namespace creak
