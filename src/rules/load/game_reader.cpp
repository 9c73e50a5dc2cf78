#include "rules/load/game_reader.hpp"

namespace creak {
namespace {

bool is_none(const Node& node) { return node.is_text() && same_name(node.text, "none"); }

template <class T>
const T* look_up(const Node& node, Named<T> Game::* table, std::string_view kind, Reader& reader) {
  const Named<T>& entries = GameReader::of(reader).game.*table;
  const auto index = reader.look_up(node, entries, kind);
  return index ? &entries[*index] : nullptr;
}

/// Looks in the level, then in the game.
template <class T>
const T* look_up(const Node& node, Named<T> Level::* local, Named<T> Game::* global,
                 std::string_view kind, Reader& reader) {
  const GameReader& context = GameReader::of(reader);
  if (!reader.expect(node, Node::Kind::text, "a name")) return nullptr;
  const Named<T>& own = context.level->*local;
  const Named<T>& shared = context.game.*global;
  if (const T* found = own.find(node.text)) return found;
  if (const T* found = shared.find(node.text)) return found;
  std::vector<std::string> names = own.names();
  names.insert(names.end(), shared.names().begin(), shared.names().end());
  reader.report_unknown(node, kind, names);
  return nullptr;
}

}  // namespace

Game& GameReader::loading() const {
  if (loading_ == nullptr) throw std::logic_error("a finished game cannot take more assets");
  return *loading_;
}

Demands& GameReader::demands_on(const Thing& thing) { return demands[&thing]; }

void GameReader::demand_toggling(const std::vector<const Thing*>& things) {
  for (const Thing* thing : things) {
    if (thing == nullptr) continue;
    refuse_hallway_door(*thing);
    demands_on(*thing).toggled = true;
  }
}

void GameReader::refuse_hallway_door(const Thing& thing) {
  if (!level->ends.include(thing.id)) return;
  report(last_thing_at_,
         fmt::format("A story cannot use `{}` so. {}", thing.name, hallway_door_advice));
}

const Thing* GameReader::look_up_thing(const Node& name, const Level& in, std::string_view kind,
                                       bool (*fits)(const Thing*)) {
  if (!expect(name, Node::Kind::text, "a name")) return nullptr;
  const auto* found = in.things.find(name.text);
  if (found != nullptr && fits(found->get())) {
    last_thing_at_ = name.at;
    // What stands at an exit is the next segment's door, so the exit's own never opens.
    const bool is_idle =
        loading_ != nullptr && kind != Thing::kind_name && same_name(name.text, "exit_door");
    if (is_idle) refuse_hallway_door(**found);
    return found->get();
  }
  if (found != nullptr && (*found)->type.empty()) {
    problems().note_consequence();  // Its type is unknown, and that has been reported.
    return nullptr;
  }

  std::vector<std::string> names;
  for (const auto& thing : in.things) {
    if (fits(thing.get())) names.push_back(thing->name);
  }
  if (found == nullptr) {
    report_unknown(name, kind, names);
  } else {
    report(name.at, fmt::format("`{}` has the type `{}`, but this needs a {}. {}", name.text,
                                (*found)->type, kind, suggestion("", names)));
  }
  return nullptr;
}

void Codec<const Model*>::read(const Node& node, const Model*& value, Reader& reader) {
  if (is_none(node) || !reader.expect(node, Node::Kind::text, "a model's name")) return;
  Library& library = GameReader::of(reader).loading().library;
  try {
    value = library.model(node.text);
    if (value == nullptr) reader.report_unknown(node, "model", library.model_names());
  } catch (const Fault& fault) {
    reader.report(node.at, fault.what());
  }
}

void Codec<const Sound*>::read(const Node& node, const Sound*& value, Reader& reader) {
  if (is_none(node) || !reader.expect(node, Node::Kind::text, "a sound's name")) return;
  Library& library = GameReader::of(reader).loading().library;
  try {
    value = library.sound(node.text);
    if (value == nullptr) reader.report_unknown(node, "sound", library.sound_names());
  } catch (const Fault& fault) {
    reader.report(node.at, fault.what());
  }
}

void Codec<Timed>::read(const Node& node, Timed& value, Reader& reader) {
  reader.read(node, value.sound);
  if (value.sound != nullptr) GameReader::of(reader).loading().library.timed_sound(node.text);
}

void Codec<const Material*>::read(const Node& node, const Material*& value, Reader& reader) {
  const Named<Material>& materials = GameReader::of(reader).game.library.materials;
  if (const auto index = reader.look_up(node, materials, "material")) value = &materials[*index];
}

void Codec<const Style*>::read(const Node& node, const Style*& value, Reader& reader) {
  value = look_up(node, &Game::styles, "style", reader);
}

void Codec<const Sky*>::read(const Node& node, const Sky*& value, Reader& reader) {
  value = look_up(node, &Game::skies, "sky", reader);
}

void Codec<const Flag*>::read(const Node& node, const Flag*& value, Reader& reader) {
  value = look_up(node, &Level::flags, &Game::flags, "flag", reader);
}

void Codec<const Counter*>::read(const Node& node, const Counter*& value, Reader& reader) {
  value = look_up(node, &Level::counters, &Game::counters, "counter", reader);
}

void Codec<const Clue*>::read(const Node& node, const Clue*& value, Reader& reader) {
  value = look_up(node, &Game::clues, "clue", reader);
}

void Codec<const Objective*>::read(const Node& node, const Objective*& value, Reader& reader) {
  value = look_up(node, &Game::objectives, "objective", reader);
}

void Codec<const Tier*>::read(const Node& node, const Tier*& value, Reader& reader) {
  value = look_up(node, &Game::tiers, "tier", reader);
}

void Codec<const Item*>::read(const Node& node, const Item*& value, Reader& reader) {
  value = look_up(node, &Game::items, "item", reader);
}

void Codec<const Ending*>::read(const Node& node, const Ending*& value, Reader& reader) {
  value = look_up(node, &Game::endings, "ending", reader);
}

void Codec<const Level*>::read(const Node& node, const Level*& value, Reader& reader) {
  value = look_up(node, &Game::levels, "level", reader);
}

void Codec<const Station*>::read(const Node& node, const Station*& value, Reader& reader) {
  if (const auto* found = look_up(node, &Game::stations, "station", reader)) value = found->get();
}

void Codec<Name>::read(const Node& node, Name& value, Reader& reader) {
  if (reader.expect(node, Node::Kind::text, "a name")) value.node = node;
}

}  // namespace creak
