#pragma once

#include <fmt/format.h>

#include <array>
#include <span>
#include <type_traits>

#include "core/fields.hpp"
#include "core/geometry.hpp"

// How plain values are written in a game's files.
namespace creak {

/// Degrees clockwise from north, or a compass word.
struct Facing {
  float degrees = 0;
};

/// Linear RGB, written in sRGB as "#rrggbb".
struct Colour {
  vec3 linear{1};
};

/// A position whose height may be left to the floor: [x, z] or [x, y, z].
struct Spot {
  vec2 plan{};
  std::optional<float> y;
};

#define CREAK_DECLARE_CODEC(Type, label)                              \
  template <>                                                         \
  struct Codec<Type> {                                                \
    using Value = Type;                                               \
    static std::string name() { return label; }                       \
    static void read(const Node& node, Value& value, Reader& reader); \
  }

#define CREAK_DECLARE_SHOWN_CODEC(Type, label)                        \
  template <>                                                         \
  struct Codec<Type> {                                                \
    using Value = Type;                                               \
    static std::string name() { return label; }                       \
    static void read(const Node& node, Value& value, Reader& reader); \
    static std::string show(const Value& value);                      \
  }

CREAK_DECLARE_SHOWN_CODEC(bool, "true or false");
CREAK_DECLARE_SHOWN_CODEC(int, "whole number");
CREAK_DECLARE_SHOWN_CODEC(float, "number");
CREAK_DECLARE_SHOWN_CODEC(std::string, "text");
CREAK_DECLARE_SHOWN_CODEC(Facing, "compass word or degrees");
CREAK_DECLARE_CODEC(Colour, "colour");
CREAK_DECLARE_CODEC(vec2, "[a, b]");
CREAK_DECLARE_CODEC(vec3, "[x, y, z]");
CREAK_DECLARE_CODEC(Spot, "position");

/// A map of named entries, left unread until every name in the game is known.
struct Section {
  const Node* map = nullptr;

  std::span<const Node> entries() const {
    return map != nullptr ? std::span(map->children) : std::span<const Node>();
  }
};
CREAK_DECLARE_CODEC(Section, "map of names");

/// The index of the word that a node holds.
std::optional<std::size_t> read_word(const Node& node, std::span<const std::string_view> words,
                                     Reader& reader);

/// An enum is written as one of the words that `words_of(Enum)` lists, in its own order.
template <class T>
  requires std::is_enum_v<T>
struct Codec<T> {
  static std::string name() { return fmt::format("{}", fmt::join(words_of(T{}), ", ")); }
  static std::string show(T value) {
    return std::string(words_of(T{})[static_cast<std::size_t>(value)]);
  }
  static void read(const Node& node, T& value, Reader& reader) {
    if (const auto index = read_word(node, words_of(T{}), reader)) value = static_cast<T>(*index);
  }
};

template <class... Texts>
constexpr auto words(Texts... texts) {
  return std::array{std::string_view(texts)...};
}

template <Record T>
struct Codec<T> {
  static std::string name() { return "map"; }
  static void inner_fields(Fields& fields) { fields.add_defaults_of<T>(); }
  static void read(const Node& node, T& record, Reader& reader) {
    Fields fields;
    record.declare(fields);
    reader.read_fields(node, fields);
  }
};

template <class T>
struct Codec<std::optional<T>> {
  static std::string name() { return Codec<T>::name(); }
  static void inner_fields(Fields& fields)
    requires Record<T>
  {
    fields.add_defaults_of<T>();
  }
  static void read(const Node& node, std::optional<T>& value, Reader& reader) {
    reader.read(node, value.emplace());
  }
};

/// The items of a list. A lone item may be written without one.
inline std::span<const Node> items_of(const Node& node) {
  return node.is_list() || node.is_nothing() ? std::span(node.children) : std::span(&node, 1);
}

/// A deque is for items that must not move once they are read.
template <class List, class T = typename List::value_type>
concept Listed = std::same_as<List, std::vector<T>> || std::same_as<List, std::deque<T>>;

template <Listed List>
struct Codec<List> {
  static std::string name() { return "list of " + Codec<typename List::value_type>::name(); }
  static void read(const Node& node, List& list, Reader& reader) {
    list.clear();
    for (const Node& item : items_of(node)) {
      const std::string label = std::to_string(list.size() + 1);
      reader.read_under(label, item, list.emplace_back());
    }
  }
};

}  // namespace creak
