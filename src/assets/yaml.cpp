#include "assets/yaml.hpp"

#include <fmt/format.h>
#include <yaml.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"

namespace creak {
namespace {

constexpr std::size_t most_bytes = std::size_t{8} << 20;
constexpr std::size_t most_nodes = 1'000'000;
constexpr int deepest_nesting = 64;

/// Ends the parse of a file.
struct Stop {
  Source at;
  std::string message;
};

struct Event : yaml_event_t {
  Event() : yaml_event_t{} {}
  Event(const Event&) = delete;
  Event& operator=(const Event&) = delete;
  ~Event() { yaml_event_delete(this); }
};

std::string text_of(const yaml_char_t* text) {
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

class Parser {
 public:
  Parser(std::string_view text, const std::string& file, Problems& problems)
      : text_(text), file_(Source::start_of(file)), problems_(problems) {
    yaml_parser_initialize(&parser_);
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(text.data()),
                                 text.size());
  }
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser() { yaml_parser_delete(&parser_); }

  Node document() {
    Node root{.at = file_};
    for (advance(); event_.type != YAML_STREAM_END_EVENT; advance()) {
      if (event_.type != YAML_DOCUMENT_START_EVENT) continue;
      advance();
      Node next = node(0);
      if (next.is_nothing()) continue;
      if (!root.is_nothing()) throw Stop{next.at, "A file holds one document. Remove the `---`."};
      root = std::move(next);
    }
    return root;
  }

 private:
  Source source(const yaml_mark_t& mark) const {
    return {file_.file, static_cast<int>(mark.line) + 1, static_cast<int>(mark.column) + 1};
  }

  void advance() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) throw syntax_error();
  }

  Stop syntax_error() const {
    const std::string problem = parser_.problem != nullptr ? parser_.problem : "out of memory";
    if (parser_.error == YAML_READER_ERROR) {
      const std::string_view before = text_.substr(0, parser_.problem_offset);
      const std::size_t column = count_characters(before.substr(before.rfind('\n') + 1));
      const auto line = static_cast<std::size_t>(std::ranges::count(before, '\n'));
      return {source({0, line, column}), fmt::format("Save this file as UTF-8: {}.", problem)};
    }
    std::string message = "This is not valid YAML: " + problem;
    if (parser_.context != nullptr) {
      message +=
          fmt::format(" {} that starts on line {}", parser_.context, parser_.context_mark.line + 1);
    }
    if (parser_.buffer.pointer != nullptr && *parser_.buffer.pointer == '\t') {
      message += ". Indent with spaces, not tabs";
    } else if (text_.find("\u00a0") != std::string_view::npos) {
      message += ". This file has no-break spaces, which YAML does not count as spaces";
    } else if (problem.starts_with("mapping values")) {
      message += ". Check the indentation, and quote text that has a colon in it";
    }
    return {source(parser_.problem_mark), message + "."};
  }

  void count(std::size_t nodes, std::size_t bytes, const Source& at) {
    nodes_ += nodes;
    bytes_ += bytes;
    if (nodes_ > most_nodes || bytes_ > most_bytes) {
      throw Stop{at, fmt::format("With its aliases expanded, this file is over the limit of {} "
                                 "values or {} MB.",
                                 most_nodes, most_bytes >> 20)};
    }
  }

  void check_depth(int depth, const Source& at) const {
    if (depth <= deepest_nesting) return;
    throw Stop{at, fmt::format("This is nested more than {} deep.", deepest_nesting)};
  }

  Node node(int depth) {
    Node result{.at = source(event_.start_mark)};
    check_depth(depth, result.at);
    count(1, 0, result.at);
    std::string anchor;
    switch (event_.type) {
      case YAML_ALIAS_EVENT: return alias(result.at, depth);
      case YAML_SCALAR_EVENT:
        anchor = text_of(event_.data.scalar.anchor);
        fill_text(result);
        break;
      case YAML_SEQUENCE_START_EVENT:
        anchor = text_of(event_.data.sequence_start.anchor);
        fill_list(result, depth);
        break;
      default: anchor = text_of(event_.data.mapping_start.anchor); fill_map(result, depth);
    }
    if (!anchor.empty()) {
      count_copy(result, depth, result.at);
      anchors_[anchor] = result;
    }
    return result;
  }

  Node alias(const Source& at, int depth) {
    const std::string name = text_of(event_.data.alias.anchor);
    const auto found = anchors_.find(name);
    if (found == anchors_.end()) throw Stop{at, fmt::format("There is no anchor `&{}`.", name)};
    count_copy(found->second, depth, at);
    return found->second;
  }

  void count_copy(const Node& original, int depth, const Source& at) {
    check_depth(depth, at);
    count(1, original.text.size() + original.key.size(), at);
    for (const Node& child : original.children) count_copy(child, depth + 1, at);
  }

  void fill_text(Node& result) const {
    result.text = text_of(event_.data.scalar.value);
    const bool plain = event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (!plain || !result.text.empty()) result.kind = Node::Kind::text;
  }

  void fill_list(Node& result, int depth) {
    result.kind = Node::Kind::list;
    for (advance(); event_.type != YAML_SEQUENCE_END_EVENT; advance()) {
      result.children.push_back(node(depth + 1));
    }
  }

  void fill_map(Node& result, int depth) {
    result.kind = Node::Kind::map;
    std::map<std::string, int> first_lines;
    for (advance(); event_.type != YAML_MAPPING_END_EVENT; advance()) {
      const Node key = node(depth + 1);
      if (!key.is_text()) throw Stop{key.at, "A key must be plain text."};
      advance();
      Node value = node(depth + 1);
      value.key = key.text;
      value.key_at = key.at;
      if (value.is_nothing()) value.at = key.at;
      const auto [first, is_new] = first_lines.emplace(folded(key.text), key.at.line);
      if (is_new) {
        result.children.push_back(std::move(value));
      } else {
        problems_.add(key.at, fmt::format("Duplicate key `{}`: it is also on line {}. Rename or "
                                          "remove one.",
                                          key.text, first->second));
      }
    }
  }

  std::string_view text_;
  Source file_;
  Problems& problems_;
  yaml_parser_t parser_{};
  Event event_;
  std::map<std::string, Node> anchors_;
  std::size_t nodes_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::optional<Node> parse_yaml(std::string_view text, const std::string& file, Problems& problems) {
  try {
    return Parser(text, file, problems).document();
  } catch (const Stop& stop) {
    problems.add(stop.at, stop.message);
    return std::nullopt;
  }
}

std::optional<Node> read_yaml(const Path& path, Problems& problems) {
  try {
    return parse_yaml(read_file(path, most_bytes), path.string(), problems);
  } catch (const Fault& fault) {
    problems.add(Source::start_of(path.string()), fault.what());
    return std::nullopt;
  }
}

}  // namespace creak
