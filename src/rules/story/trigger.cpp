#include <algorithm>

#include "rules/story/linked.hpp"

namespace creak {
namespace {

class After : public Trigger {
 public:
  void declare(Fields& fields) override {
    fields.add("seconds", seconds_, "From when the step starts listening.").seconds().required();
  }
  std::optional<float> timer_s() const override { return seconds_; }

 private:
  float seconds_ = 0;
};

}  // namespace

void Codec<When>::read(const Node& node, When& value, Reader& reader) {
  const Vocabulary& vocabulary = GameReader::of(reader).vocabulary;
  if (vocabulary.triggers.kind_of(node) != nullptr) {
    value.trigger = read_linked(vocabulary.triggers, node, reader);
  } else if (vocabulary.conditions.kind_of(node) != nullptr || node.is_list()) {
    reader.read(node, value.test);
  } else if (node.is_text() && GameReader::of(reader).game.flags.find(node.text) != nullptr) {
    reader.report(node.at,
                  fmt::format("`{0}` is a flag. Did you mean `{{flag: {0}}}`?", node.text));
  } else {
    std::vector<std::string> names = vocabulary.triggers.kinds().names();
    std::ranges::copy(vocabulary.conditions.kinds().names(), std::back_inserter(names));
    const Node* first = node.children.empty() ? nullptr : &node.children.front();
    reader.report_unknown(first != nullptr ? Node::of_text(first->key, first->key_at) : node,
                          "event or condition", names);
  }
}

void add_trigger(Vocabulary& vocabulary) {
  vocabulary.triggers.add<OnEvent>("start", "The player arrives in this level.", &start_event);
  vocabulary.triggers.add<After>("after", "A timer runs out.");
}

}  // namespace creak
