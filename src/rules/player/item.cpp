#include <algorithm>

#include "rules/load/game_reader.hpp"
#include "rules/player/hands.hpp"

namespace creak {
namespace {

class Transfer : public Action {
 public:
  explicit Transfer(int sign) : sign_(sign) {}

  void declare(Fields& fields) override {
    fields.add("item", item_, "Which one.").required();
    fields.add("count", count_, "How many.").range(1, 9999);
  }

  void start(const Play& play, Task& /*task*/) const override { item_->add(play, sign_ * count_); }
  void access(Access& access) const override { access.changes(item_->count); }

 private:
  int sign_;
  const Item* item_ = nullptr;
  int count_ = 1;
};

class Has : public Condition {
 public:
  void declare(Fields& fields) override {
    fields.add("item", item_, "Which one.").required();
    fields.add("count", count_, "At least this many.").range(1, 9999);
  }

  bool holds(const View& view) const override { return view.get(item_->count) >= count_; }
  void access(Access& access) const override { access.reads.insert(item_->count); }

 private:
  const Item* item_ = nullptr;
  int count_ = 1;
};

class IsShining : public Condition {
 public:
  void declare(Fields& fields) override {
    fields.add("item", name_, "A carried light.").required();
  }

  void link(GameReader& reader) override {
    reader.read(name_.node, item_);
    if (item_ != nullptr && !item_->light) {
      reader.report(name_.node.at, "That item has no `light`.");
    }
  }

  bool holds(const View& view) const override {
    return view.is(item_->count) && view.is(item_->light->on);
  }

  void access(Access& access) const override {
    access.reads.insert({item_->count, item_->light->on});
  }

 private:
  Name name_;
  const Item* item_ = nullptr;
};

}  // namespace

void Item::declare(Fields& fields) {
  fields.add("name", name, "What the player is told it is. By default, its key.");
  fields.add("text", text, "What the journal says of it.");
  fields.add("model", model, "How it looks, lying about or in hand.");
  fields.add("start", start, "How many the player starts with.").range(0, 9999);
  fields.add("max", max, "The most that can be carried.").range(1, 9999);
  fields.add("light", light, "Makes it a lantern or, with a cone, a torch.");
  fields.add("gun", gun, "Makes it a gun.");
  fields.add("throw", thrown, "Makes it something to throw. Each throw spends one.");
}

void Item::allot(Variables& variables) {
  const std::string prefix = "item." + key;
  if (name.empty()) name = key;
  count = variables.progress(prefix, start);
  if (light) light->allot(prefix, variables);
  if (gun) gun->allot(prefix, variables);
}

void Item::tick(const Play& play) const {
  if (light) light->tick(play, light_in_hand(play) == this);
  if (gun) gun->tick(play);
}

void Item::add(const Play& play, int amount) const {
  play.set(count, std::clamp(play.get(count) + amount, 0, max));
}

void add_item(Vocabulary& vocabulary) {
  vocabulary.actions.add<Transfer>("give", "Gives the player an item.", 1);
  vocabulary.actions.add<Transfer>("take", "Takes an item from the player.", -1);
  vocabulary.conditions.add<Has>("has", "The player carries an item.");
  vocabulary.conditions.add<IsShining>("shining", "The player carries a light, and it is on.");
}

}  // namespace creak
