#include "rules/story/conversation.hpp"

#include <algorithm>

#include "rules/story/speech.hpp"

namespace creak {

void Choice::declare(Fields& fields) {
  fields.add("text", text, "What the player says.").required();
  fields.add("if", test, "It is offered only while this holds.");
  fields.add("once", once, "It can be chosen only once.");
  fields.add("do", script, "Done when it is chosen.");
  fields.add("goto", next, "The topic that follows. Left out, the conversation ends.");
}

void Topic::declare(Fields& fields) {
  fields.add("lines", lines, "What the npc says.");
  fields.add("if", test, "A conversation starts at the first topic for which this holds.");
  fields.add("do", script, "Done as it starts.");
  fields.add("choices", choices, "The player's [choices](#choice).");
  fields.add("goto", next, "The topic that follows if no choice is open. Left out, it ends.");
}

void Conversation::read(const Section& topics, GameReader& reader) {
  for (const Node& entry : topics.entries()) names_.add(entry.key, names_.size());
  const auto check = [&](const Name& next) {
    if (next.node.is_text()) reader.look_up(next.node, names_, "topic");
  };
  for (const Node& entry : topics.entries()) {
    Topic& topic = topics_.emplace_back();
    reader.read_under(entry.key, entry, topic);
    check(topic.next);
    for (const Choice& choice : topic.choices) check(choice.next);
  }
}

void Conversation::allot(const std::string& prefix, Variables& variables) {
  Variables::Labels labels{""};
  std::ranges::copy(names_.names(), std::back_inserter(labels));
  topic_ = variables.progress(prefix, 0, labels);
  for (std::size_t i = 0; i < topics_.size(); ++i) {
    for (Choice& choice : topics_[i].choices) {
      if (!choice.once) continue;
      choice.chosen = variables.progress(fmt::format("{}.{}.{:08x}", prefix, names_.names()[i],
                                                     Hash().add(choice.text).value() >> 32));
    }
  }
}

const Topic& Conversation::topic(const View& view) const {
  return topics_[static_cast<std::size_t>(view.get(topic_) - 1)];
}

bool Conversation::begin(const Play& play, std::string_view speaker) const {
  const auto first =
      std::ranges::find_if(topics_, [&](const Topic& each) { return each.test.holds(play); });
  if (first == topics_.end()) return false;
  go_to(play, static_cast<std::size_t>(first - topics_.begin()), speaker);
  return true;
}

void Conversation::go_to(const Play& play, std::optional<std::size_t> topic,
                         std::string_view speaker) const {
  if (!topic) return end(play);
  play.set(topic_, static_cast<int>(*topic) + 1);
  for (const std::string& line : topics_[*topic].lines) say(play.state(), line, speaker);
  topics_[*topic].script.launch(play);
}

void Conversation::choose(const Play& play, std::size_t index, std::string_view speaker) const {
  if (!is_under_way(play)) return;
  const Topic& present = topic(play);
  const Name* next = &present.next;
  if (index < present.choices.size()) {
    const Choice& choice = present.choices[index];
    if (choice.once) play.set(choice.chosen, true);
    choice.script.launch(play);
    next = &choice.next;
  }
  go_to(play, names_.index_of(next->node.text), speaker);
}

bool Conversation::is_speaking(const View& view) const {
  const auto is_running = [&](const auto& part) { return part.script.is_running(view); };
  return !view.state().speech.queue.empty() || std::ranges::any_of(topics_, [&](const Topic& each) {
    return is_running(each) || std::ranges::any_of(each.choices, is_running);
  });
}

std::vector<std::size_t> Conversation::offers(const View& view) const {
  std::vector<std::size_t> open;
  const std::deque<Choice>& choices = topic(view).choices;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const bool is_spent = choices[i].once && view.is(choices[i].chosen);
    if (!is_spent && choices[i].test.holds(view)) open.push_back(i);
  }
  return open;
}

}  // namespace creak
