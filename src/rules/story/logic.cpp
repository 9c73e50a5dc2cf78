#include "rules/story/linked.hpp"

namespace creak {
namespace {

class Not : public Condition {
 public:
  void declare(Fields& fields) override {
    fields.add("not", test_, "What must not hold.").required();
  }
  bool holds(const View& view) const override { return !test_.holds(view); }
  void access(Access& access) const override { test_.access(access); }

 private:
  Test test_;
};

/// `all` holds until one of its parts fails, and `any` fails until one holds.
class Combined : public Condition {
 public:
  Combined(std::string_view name, bool if_empty) : name_(name), if_empty_(if_empty) {}

  void declare(Fields& fields) override { fields.add(name_, tests_, "Its parts.").required(); }

  bool holds(const View& view) const override {
    for (const Test& test : tests_) {
      if (test.holds(view) != if_empty_) return !if_empty_;
    }
    return if_empty_;
  }

  void access(Access& access) const override {
    for (const Test& test : tests_) test.access(access);
  }

 private:
  std::string_view name_;
  bool if_empty_;
  std::vector<Test> tests_;
};

}  // namespace

void Codec<Test>::read(const Node& node, Test& value, Reader& reader) {
  if (node.is_text() && (same_name(node.text, "true") || same_name(node.text, "false"))) {
    value.condition = std::make_unique<Combined>("", same_name(node.text, "true"));
    return;
  }
  const Vocabulary& vocabulary = GameReader::of(reader).vocabulary;
  const auto* event = vocabulary.triggers.kind_of(node);
  if (event != nullptr && vocabulary.conditions.kind_of(node) == nullptr) {
    reader.report(node.at, fmt::format("`{}` is an event, which can only be the whole of a step's "
                                       "`when`. Set a flag in that step, and test the flag here.",
                                       event->name));
    return;
  }
  value.condition = read_linked(vocabulary.conditions, node, reader);
}

void add_logic(Vocabulary& vocabulary) {
  vocabulary.conditions.add<Not>("not", "Another condition does not hold.");
  vocabulary.conditions.add<Combined>("all", "Every one of a list holds.", "all", true);
  vocabulary.conditions.add<Combined>("any", "At least one of a list holds.", "any", false);
}

}  // namespace creak
