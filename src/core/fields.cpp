#include "core/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace creak {
namespace {

std::string describe(const Node& node) {
  switch (node.kind) {
    case Node::Kind::nothing: return "nothing";
    case Node::Kind::text: return fmt::format("`{}`", first_characters(node.text, 40));
    case Node::Kind::list: return "a list";
    case Node::Kind::map: return "a map";
  }
  return {};
}

}  // namespace

Field& Fields::operator[](std::string_view name) {
  const auto found = std::ranges::find(list_, name, &Field::name);
  if (found == list_.end()) throw std::logic_error(fmt::format("no field `{}`", name));
  return *found;
}

void Reader::read_fields(const Node& node, const Fields& fields) {
  const bool is_short = !node.is_map() && !node.is_nothing();
  const std::size_t reports_before = problems_.reports();
  if (node.is_map()) {
    for (const Node& entry : node.children) report_stray(entry, fields);
  }
  // A misspelt field is one problem, not one stray field and one missing.
  const bool has_strays = problems_.reports() > reports_before;

  for (const Field& field : fields.list()) {
    const bool is_first = &field == &fields.list().front();
    if (const Node* value = is_short && is_first ? &node : node.find(field.name)) {
      read_field(*value, field);
    } else if (!field.preset_text.empty()) {
      read_field(Node::of_text(field.preset_text, node.at), field);
    } else if (field.is_always_read) {
      read_field(Node{.at = node.at}, field);
    } else if (field.is_required && !has_strays) {
      report(node.at, fmt::format("`{}` is missing. {}", field.name, field.help));
    }
  }
}

void Reader::read_field(const Node& node, const Field& field) {
  const Field* outer = std::exchange(field_, &field);
  path_.emplace_back(field.name);
  field.type->read(node, field.value, *this);
  path_.pop_back();
  field_ = outer;
}

void Reader::report_stray(const Node& entry, const Fields& fields) {
  const auto matches = [&](const Field& field) { return same_name(field.name, entry.key); };
  if (std::ranges::any_of(fields.list(), matches)) return;
  if (entry.is_nothing()) {
    report(entry.key_at, fmt::format("`{}` is not a field. If it is the rest of some text that "
                                     "has a comma in it, put that text in quotes.",
                                     entry.key));
    return;
  }
  std::vector<std::string> names;
  for (const Field& field : fields.list()) names.emplace_back(field.name);
  report_unknown(Node::of_text(entry.key, entry.key_at), "field", names);
}

void Reader::report_unknown(const Node& name, std::string_view kind,
                            const std::vector<std::string>& known) {
  report(name.at,
         fmt::format("Unknown {} {}. {}", kind, describe(name), suggestion(name.text, known)));
}

bool Reader::expect(const Node& node, Node::Kind kind, std::string_view what) {
  if (node.kind == kind) return true;
  report(node.at, fmt::format("Expected {}, but found {}.", what, describe(node)));
  return false;
}

std::optional<double> Reader::number(const Node& node) {
  constexpr double largest = 10'000;
  if (!expect(node, Node::Kind::text, "a number")) return std::nullopt;

  const char* first = node.text.data() + (node.text.starts_with('+') ? 1 : 0);
  const char* last = node.text.data() + node.text.size();
  double value = 0;
  const auto [end, error] = std::from_chars(first, last, value);
  if (error != std::errc() || end != last || !std::isfinite(value)) {
    report(node.at, fmt::format("Expected a number, such as 1.5, but found {}.", describe(node)));
    return std::nullopt;
  }
  const bool limited = field_ != nullptr && field_->limits;
  const auto [low, high] = limited ? *field_->limits : std::pair(-largest, largest);
  if (value < low || value > high) {
    report(node.at, fmt::format("{} is out of range. It must be from {} to {}.", value, low, high));
    return std::nullopt;
  }
  return value;
}

}  // namespace creak
