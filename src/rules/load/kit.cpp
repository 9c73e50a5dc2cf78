#include "rules/load/kit.hpp"

#include <algorithm>

#include "assets/yaml.hpp"
#include "rules/load/material_record.hpp"

namespace creak {
namespace {

template <class T>
void read_entries(const Section& section, Named<T>& table, Reader& reader) {
  for (const Node& entry : section.entries()) {
    T value;
    reader.read(entry, value);
    table.add(entry.key, value);
  }
}

}  // namespace

void KitFile::declare(Fields& fields) {
  fields.add("materials", materials, "[Materials](#material), beside or instead of the kit's.");
  fields.add("styles", styles, "[Room styles](#style), likewise.");
  fields.add("skies", skies, "[Skies](#sky), likewise.");
  fields.add("tiers", tiers, "[Tiers](#tier) of lock, likewise.");
  fields.add("profiles", profiles, "[Profiles](#profile) of guards, likewise.");
}

std::optional<Node> read_kit_files(const Path& folder, Problems& problems) {
  Node sections{.kind = Node::Kind::map};
  for (const char* name :
       {"materials.yaml", "styles.yaml", "skies.yaml", "locks.yaml", "profiles.yaml"}) {
    auto file = read_yaml(folder / name, problems);
    if (!file) return std::nullopt;
    for (Node& section : file->children) sections.children.push_back(std::move(section));
  }
  return sections;
}

void read_kit(std::initializer_list<const KitFile*> files, Game& game, Reader& reader) {
  GameReader::of(reader).profile_records.kind = Node::Kind::map;
  for (const KitFile* file : files) {
    for (const Node& entry : file->materials.entries()) {
      game.library.materials.add(entry.key, read_material(entry, game.library, reader));
    }
  }
  for (const KitFile* file : files) {
    read_entries(file->styles, game.styles, reader);
    read_entries(file->skies, game.skies, reader);
    read_entries(file->tiers, game.tiers, reader);
    std::ranges::copy(file->profiles.entries(),
                      std::back_inserter(GameReader::of(reader).profile_records.children));
  }
}

}  // namespace creak
