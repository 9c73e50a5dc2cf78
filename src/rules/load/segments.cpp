#include "rules/load/segments.hpp"

#include <algorithm>

#include "rules/things/door.hpp"

namespace creak {
namespace {

constexpr auto end_names = words("entry", "exit");

Node field(std::string_view key, std::string_view text, const Source& at) {
  Node node = Node::of_text(text, at);
  node.key = key;
  node.key_at = at;
  return node;
}

Node* child_of(Node& node, std::string_view key) {
  const Node* found = node.find(key);
  return found != nullptr ? &node.children[static_cast<std::size_t>(found - node.children.data())]
                          : nullptr;
}

/// The hallway works these doors, so an author may change only how they look and sound.
void refuse_behaviour(const Node& door, const Source& made_at, Problems& problems) {
  constexpr auto cosmetic = words("type", "model", "material", "stuck", "prompt", "label", "swing",
                                  "noise", "open_sound", "close_sound", "rattle_sound");
  for (const Node& each : door.children) {
    const bool is_ours = each.key_at.line == made_at.line && each.key_at.column == made_at.column;
    if (is_ours || std::ranges::count(cosmetic, folded(each.key)) > 0) continue;
    problems.add(each.key_at,
                 fmt::format("`{}` cannot have `{}`. {}", door.key, each.key, hallway_door_advice));
  }
}

void add_doors(Node& root, const Node& listing, const Node* model, Problems& problems) {
  Node* things = child_of(root, "things");
  for (const std::string_view end : end_names) {
    const Node* mark = things != nullptr ? things->find(end) : nullptr;
    if (mark == nullptr) {
      problems.add(listing.at,
                   fmt::format("The segment `{0}` needs a thing `{1}: {{type: mark, at: [x, z]}}` "
                               "on an outer wall.",
                               listing.text, end));
      continue;
    }
    const Source at = mark->source_of("at");
    const std::string name = fmt::format("{}_door", end);
    if (things->find(name) == nullptr) {
      things->children.push_back({.kind = Node::Kind::map, .at = at, .key = name, .key_at = at});
    }
    Node& door = *child_of(*things, name);
    refuse_behaviour(door, at, problems);
    std::vector<Node> fields{field("type", "door", at), field("through", end, at),
                             field("jammed", "true", at)};
    if (model != nullptr) fields.push_back(field("model", model->text, model->at));
    std::erase_if(fields, [&](const Node& each) { return door.find(each.key) != nullptr; });
    door.children.insert(door.children.end(), fields.begin(), fields.end());
  }
}

}  // namespace

void add_segment_doors(const Game& game, std::vector<Node>& roots, Problems& problems) {
  for (const Node& root : roots) {
    if (root.find("hallway") == nullptr) continue;
    const Node hallway = *root.find("hallway");
    for (const Node& list : hallway.children) {
      if (!same_name(list.key, "story") && !same_name(list.key, "regular")) continue;
      for (const Node& item : items_of(list)) {
        const Node& name = item.find("level") != nullptr ? *item.find("level") : item;
        const auto index = game.levels.index_of(name.text);
        if (index && roots[*index].is_map()) {
          add_doors(roots[*index], name, hallway.find("door"), problems);
        }
      }
    }
  }
}

void link_ends(Level& level, GameReader& reader) {
  const auto door = [&](std::string_view name) -> const Door* {
    const auto* thing = level.things.find(name);
    const auto* found = thing != nullptr ? dynamic_cast<const Door*>(thing->get()) : nullptr;
    if (found != nullptr) reader.demands_on(*found).toggled = true;
    return found;
  };
  level.ends = {door("entry_door"), door("exit_door")};
}

void check_hallway(const Hallway& hallway, const Node& record, Reader& reader) {
  if (hallway.story.empty() && hallway.regular.empty()) {
    reader.report(record.at, "A hallway needs segments, in `story` or `regular`.");
  }
  if (hallway.between.x > hallway.between.y || hallway.between != glm::floor(hallway.between)) {
    reader.report(record.source_of("between"),
                  "`between` is two whole numbers, the smaller first.");
  }
  std::vector<const Level*> segments = hallway.regular;
  for (const Hallway::Chapter& chapter : hallway.story) segments.push_back(chapter.level);
  for (const Level* level : segments) {
    const bool lacks_doors =
        level != nullptr && (level->ends.entry == nullptr || level->ends.exit == nullptr);
    if (lacks_doors && reader.problems().empty()) {
      reader.report(record.at, fmt::format("In `{}`, `entry_door` and `exit_door` must be doors.",
                                           level->name));
    }
  }
}

}  // namespace creak
