#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/names.hpp"
#include "core/node.hpp"

namespace creak {

class Fields;
class Reader;

/// How a C++ type is written in a game's files. A specialisation has `name()` and
/// `read(node, value, reader)`, and `show(value)` if its defaults are worth printing.
template <class T>
struct Codec;

/// A type that lists its own fields.
template <class T>
concept Record = requires(T& record, Fields& fields) { record.declare(fields); };

/// A `Codec` with its type erased.
struct FieldType {
  std::string (*name)();
  void (*read)(const Node&, void* value, Reader&);
  std::string (*show)(const void* value);
  void (*inner_fields)(Fields&);
};

/// One declared field, bound to the member that holds it. Its default is that member's own.
struct Field {
  std::string_view name;
  std::string_view help;
  const FieldType* type = nullptr;
  void* value = nullptr;
  std::string_view unit_name;
  std::string_view preset_text;
  std::optional<std::pair<double, double>> limits;
  bool is_required = false;
  bool is_always_read = false;

  Field& unit(std::string_view symbol) { return unit_name = symbol, *this; }
  Field& range(double low, double high) { return limits = {low, high}, *this; }
  Field& required() { return is_required = true, *this; }

  /// Reads an empty value if the field is left out, so that presets within it apply.
  Field& even_if_absent() { return is_always_read = true, *this; }

  /// A default that has to be looked up, such as the name of a model.
  Field& preset(std::string_view text) { return preset_text = text, *this; }

  /// The two commonest kinds of quantity.
  Field& metres(double low, double high) { return unit("m").range(low, high); }
  Field& seconds() { return unit("s").range(0, 3600); }
};

/// The fields of one record. Reading, checking and the reference manual all derive from this list.
class Fields {
 public:
  template <class T>
  Field& add(std::string_view name, T& value, std::string_view help) {
    static constexpr FieldType type{Codec<T>::name, read_as<T>, show_as<T>, inner_fields_of<T>};
    return list_.emplace_back(Field{.name = name, .help = help, .type = &type, .value = &value});
  }

  /// A field that a base class declared, so that a subclass can adjust it.
  Field& operator[](std::string_view name);
  const std::deque<Field>& list() const { return list_; }

  /// The fields of a record that was just made, and so their defaults.
  template <Record T>
  void add_defaults_of() {
    auto record = std::make_shared<T>();
    record->declare(*this);
    kept_.push_back(std::move(record));
  }

 private:
  template <class T>
  static void read_as(const Node& node, void* value, Reader& reader) {
    Codec<T>::read(node, *static_cast<T*>(value), reader);
  }

  template <class T>
  static std::string show_as(const void* value) {
    if constexpr (requires(const T& typed) { Codec<T>::show(typed); }) {
      return Codec<T>::show(*static_cast<const T*>(value));
    }
    return {};
  }

  template <class T>
  static void inner_fields_of(Fields& fields) {
    if constexpr (requires { Codec<T>::inner_fields(fields); }) Codec<T>::inner_fields(fields);
  }

  std::deque<Field> list_;
  std::vector<std::shared_ptr<void>> kept_;
};

/// Fills records from nodes, and reports what does not fit.
class Reader {
 public:
  explicit Reader(Problems& problems) : problems_(problems) {}
  virtual ~Reader() = default;

  /// A map gives fields by name. Anything else is short for the first field alone.
  void read_fields(const Node& node, const Fields& fields);

  template <class T>
  void read(const Node& node, T& value) {
    Codec<T>::read(node, value, *this);
  }

  /// Reads a value that has a place of its own in `path`.
  template <class T>
  void read_under(std::string_view label, const Node& node, T& value) {
    path_.emplace_back(label);
    read(node, value);
    path_.pop_back();
  }

  void report(const Source& at, std::string message) { problems_.add(at, std::move(message)); }
  void report_unknown(const Node& name, std::string_view kind,
                      const std::vector<std::string>& known);

  /// Reports the node unless it is of the kind given. `what` is as in "expected a number".
  bool expect(const Node& node, Node::Kind kind, std::string_view what);

  /// A number within the range of the field that is being read.
  std::optional<double> number(const Node& node);

  /// The index of the entry that a node names.
  template <class T>
  std::optional<std::size_t> look_up(const Node& name, const Named<T>& in, std::string_view kind) {
    if (!expect(name, Node::Kind::text, "a name")) return std::nullopt;
    const auto index = in.index_of(name.text);
    if (!index) report_unknown(name, kind, in.names());
    return index;
  }

  Problems& problems() { return problems_; }

  /// The keys that lead to what is being read. It names things that have no name of their own.
  std::vector<std::string>& path() { return path_; }

 private:
  void read_field(const Node& node, const Field& field);
  void report_stray(const Node& entry, const Fields& fields);

  Problems& problems_;
  const Field* field_ = nullptr;
  std::vector<std::string> path_;
};

}  // namespace creak
