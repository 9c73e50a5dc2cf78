#include "core/codecs.hpp"

#include <charconv>
#include <cmath>
#include <glm/gtc/color_space.hpp>

namespace creak {
namespace {

/// The numbers of a list of `fewest` to `most` of them, or none if it is anything else.
std::vector<float> read_numbers(const Node& node, std::size_t fewest, std::size_t most,
                                std::string_view form, Reader& reader) {
  if (!reader.expect(node, Node::Kind::list, form)) return {};
  if (node.children.size() < fewest || node.children.size() > most) {
    reader.report(node.at,
                  fmt::format("Expected {}, but found a list of {}.", form, node.children.size()));
    return {};
  }
  std::vector<float> numbers;
  for (const Node& item : node.children) reader.read(item, numbers.emplace_back());
  return numbers;
}

}  // namespace

std::optional<std::size_t> read_word(const Node& node, std::span<const std::string_view> words,
                                     Reader& reader) {
  Named<int> known;
  for (const std::string_view word : words) known.add(word, 0);
  return reader.look_up(node, known, "word");
}

void Codec<bool>::read(const Node& node, bool& value, Reader& reader) {
  static constexpr auto pairs = words("false", "true", "no", "yes", "off", "on");
  if (const auto index = read_word(node, pairs, reader)) value = *index % 2 == 1;
}

std::string Codec<bool>::show(const bool& value) { return value ? "true" : "false"; }

void Codec<int>::read(const Node& node, int& value, Reader& reader) {
  const auto number = reader.number(node);
  if (!number) return;
  if (*number != std::floor(*number)) {
    reader.report(node.at, fmt::format("Expected a whole number, but found {}.", *number));
  }
  value = static_cast<int>(*number);
}

std::string Codec<int>::show(const int& value) { return std::to_string(value); }

void Codec<float>::read(const Node& node, float& value, Reader& reader) {
  if (const auto number = reader.number(node)) value = static_cast<float>(*number);
}

std::string Codec<float>::show(const float& value) { return fmt::format("{}", value); }

void Codec<std::string>::read(const Node& node, std::string& value, Reader& reader) {
  const char* what = node.is_map() ? "text (in quotes, if it has a colon in it)" : "text";
  if (reader.expect(node, Node::Kind::text, what)) value = node.text;
}

std::string Codec<std::string>::show(const std::string& value) { return value; }

void Codec<Facing>::read(const Node& node, Facing& value, Reader& reader) {
  static constexpr auto compass =
      words("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest");
  if (!node.is_text() || node.text.find_first_of("+-.0123456789") == 0) {
    reader.read(node, value.degrees);
  } else if (const auto index = read_word(node, compass, reader)) {
    value.degrees = 45 * static_cast<float>(*index);
  }
}

std::string Codec<Facing>::show(const Facing& value) { return fmt::format("{}", value.degrees); }

void Codec<Colour>::read(const Node& node, Colour& value, Reader& reader) {
  const std::string& text = node.text;
  const char* last = text.data() + text.size();
  unsigned bits = 0;
  if (text.size() != 7 || text[0] != '#' ||
      std::from_chars(text.data() + 1, last, bits, 16).ptr != last) {
    reader.report(node.at, "Expected a colour in quotes, such as \"#ffb066\".");
    return;
  }
  value.linear = glm::convertSRGBToLinear(vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0F);
}

void Codec<vec2>::read(const Node& node, vec2& value, Reader& reader) {
  const auto numbers = read_numbers(node, 2, 2, "two numbers in brackets", reader);
  if (!numbers.empty()) value = {numbers[0], numbers[1]};
}

void Codec<vec3>::read(const Node& node, vec3& value, Reader& reader) {
  const auto numbers = read_numbers(node, 3, 3, "[x, y, z]", reader);
  if (!numbers.empty()) value = {numbers[0], numbers[1], numbers[2]};
}

void Codec<Spot>::read(const Node& node, Spot& value, Reader& reader) {
  const auto numbers = read_numbers(node, 2, 3, "[x, z] or [x, y, z]", reader);
  if (numbers.empty()) return;
  value.plan = {numbers.front(), numbers.back()};
  if (numbers.size() == 3) value.y = numbers[1];
}

void Codec<Section>::read(const Node& node, Section& value, Reader& reader) {
  if (!node.is_nothing() && reader.expect(node, Node::Kind::map, "a map of names")) {
    value.map = &node;
  }
}

}  // namespace creak
