#include "rules/load/load_game.hpp"

#include <deque>

#include "assets/yaml.hpp"
#include "rules/load/kit.hpp"
#include "rules/load/level_loader.hpp"
#include "rules/load/segments.hpp"
#include "rules/things/station.hpp"

namespace creak {
namespace {

constexpr int newest_format = 1;

struct GameFile {
  int format = newest_format;
  std::string title;
  std::string tagline;
  Name start;
  PlayerSettings player;
  Texts texts;
  Music music;
  Combat combat;
  Section lockpicking;
  Skill finesse;
  Skill acuity;
  Section objectives;
  Section clues;
  Section flags;
  Section counters;
  Section items;
  Section endings;
  Section stations;
  std::vector<Name> remember;
  Section templates;
  KitFile kit;

  void declare(Fields& fields) {
    fields.add("format", format, "The version of this file format.").range(1, newest_format);
    fields.add("title", title, "The game's name.").required();
    fields.add("tagline", tagline, "A line under it, in the launcher and on the title screen.");
    fields.add("start", start, "The level that the game starts in.").required();
    fields.add("player", player, "How the player moves.").even_if_absent();
    fields.add("texts", texts, "The engine's own words, and their pace.").even_if_absent();
    fields.add("music", music, "The score.").even_if_absent();
    fields.add("combat", combat, "What a guard's blows do.").even_if_absent();
    fields.add("lockpicking", lockpicking, "[How locks are picked](#lockpicking).");
    fields.add("finesse", finesse, "The skill that widens a lock's arc.");
    fields.add("acuity", acuity, "The skill that notices a detail from further off.");
    fields.add("objectives", objectives, "[Objectives](#objective), for the journal.");
    fields.add("clues", clues, "What the journal says of each [clue](#clue).");
    fields.add("flags", flags, "Global flags, each with its first value: `power_on: false`.");
    fields.add("counters", counters, "Global [counters](#counter).");
    fields.add("items", items, "[Items](#item) that the player can carry.");
    fields.add("endings", endings, "[Endings](#ending).");
    fields.add("stations", stations, "Radio [stations](#station).");
    fields.add("remember", remember, "Flags that a finished run leaves to the next.");
    fields.add("templates", templates, "Fields for a room or thing to start from, with `like`.");
    kit.declare(fields);
  }
};

/// A clue exists because something `reveals` it.
void add_clues(const Node& node, Game& game) {
  for (const Node& child : node.children) {
    if (!same_name(child.key, "reveals") && !same_name(child.key, "learn")) {
      add_clues(child, game);
      continue;
    }
    for (const Node& name :
         items_of(child.find("clues") != nullptr ? *child.find("clues") : child)) {
      game.clues.add(name.text, {game.variables.progress("clue." + name.text)});
    }
  }
}

void read_items(const Section& section, Game& game, Reader& reader) {
  for (const Node& entry : section.entries()) game.items.add(entry.key, {.key = entry.key});
  std::size_t index = 0;
  for (const Node& entry : section.entries()) {
    Item& item = game.items[index++];
    reader.read(entry, item);
    item.allot(game.variables);
  }
}

void read_journal(const GameFile& file, Game& game, Reader& reader) {
  for (const Node& entry : file.objectives.entries()) {
    Objective objective{game.variables.progress("objective." + entry.key + ".assigned"),
                        game.variables.progress("objective." + entry.key + ".completed")};
    reader.read(entry, objective);
    game.objectives.add(entry.key, objective);
  }
  for (const Node& entry : file.clues.entries()) {
    Clue clue{game.variables.progress("clue." + entry.key)};
    reader.read(entry, clue);
    game.clues.add(entry.key, clue);
  }
}

void read_stealth(const GameFile& file, Game& game, Reader& reader) {
  game.combat = file.combat;
  game.finesse = file.finesse;
  game.acuity = file.acuity;
  game.spotted = game.variables.progress("spotted");
  game.caught = game.variables.progress("caught");
  game.lockpicking.pick = game.items.find("lockpick");
  reader.read(file.lockpicking.map != nullptr ? *file.lockpicking.map : Node{}, game.lockpicking);

  PlayerSettings& player = game.player;
  if (player.view == Viewpoint::third_person && player.model == nullptr) {
    reader.read(Node::of_text("spy", {}), player.model);
  }
  player.figure = Figure(player.model, player.stride_m);
  for (const Node& entry : file.kit.profiles.entries()) {
    const Profile* checked = nullptr;
    reader.read(Node::of_text(entry.key, entry.key_at), checked);
  }
}

void read_endings(const Section& section, Game& game, Reader& reader) {
  Variables::Labels labels{""};
  for (const Node& entry : section.entries()) {
    Ending ending{.key = entry.key, .number = static_cast<int>(labels.size())};
    reader.read(entry, ending);
    game.endings.add(entry.key, ending);
    labels.push_back(entry.key);
  }
  game.ending = game.variables.progress("ending", 0, labels);
}

void add_stations(const Section& section, Game& game) {
  for (const Node& entry : section.entries()) {
    auto station = std::make_shared<Station>();
    station->found = game.variables.progress("station." + entry.key + ".found");
    station->heard = game.variables.progress("station." + entry.key + ".heard");
    game.stations.add(entry.key, station);
  }
}

/// Every level's names are known before any is read, since `travel` looks into other levels.
void read_levels(const GameFile& file, Game& game, GameReader& reader) {
  std::vector<Path> paths;
  for (const Path& path : list_files(game.folder, "levels", {".yaml", ".yml"})) {
    const std::string name = path.stem().string();
    if (game.levels.add(name, {.name = name, .id = LevelId::at(paths.size())})) {
      paths.push_back(path);
    } else {
      reader.report(Source::start_of(path.string()), "Another level has this name. Rename one.");
    }
  }
  std::vector<Node> roots;
  std::vector<Level*> readable;
  for (Level& level : game.levels) {
    auto root = read_yaml(paths[level.id.index()], reader.problems());
    if (root) readable.push_back(&level);
    add_clues(roots.emplace_back(std::move(root).value_or(Node{})), game);
  }
  for (const Node& entry : file.stations.entries()) {
    reader.read(entry, **game.stations.find(entry.key));
  }
  add_segment_doors(game, roots, reader.problems());

  std::deque<LevelLoader> loaders;
  for (Level* level : readable) {
    loaders.emplace_back(*level, std::move(roots[level->id.index()]), file.templates, reader);
  }
  for (LevelLoader& loader : loaders) loader.read();
  if (file.start.node.is_text()) reader.read(file.start.node, game.start);
  for (LevelLoader& loader : loaders) loader.build(game.start);
}

}  // namespace

std::unique_ptr<const Game> load_game(const Path& folder, const Path& kit,
                                      const Vocabulary& vocabulary, Problems& problems) {
  const auto path = find_entry(folder, "game.yaml").value_or(folder / "game.yaml");
  const auto root = read_yaml(path, problems);
  const auto kit_root = read_kit_files(kit, problems);
  if (!root || !kit_root) {
    // Without the game's names, only the syntax of its levels can be checked.
    for (const Path& level : list_files(folder, "levels", {".yaml", ".yml"})) {
      read_yaml(level, problems);
    }
    return nullptr;
  }

  auto game = std::make_unique<Game>(std::vector{folder, kit});
  game->folder = folder;
  GameReader reader(*game, vocabulary, problems, game.get());
  GameFile file;
  KitFile kit_file;
  if (reader.expect(*root, Node::Kind::map, "fields such as `title:`")) reader.read(*root, file);
  reader.read(*kit_root, kit_file);
  game->title = file.title;
  game->tagline = file.tagline;
  game->player = file.player;
  game->texts = file.texts;
  game->music = file.music;

  read_kit({&file.kit, &kit_file}, *game, reader);
  read_tallies(file.flags, file.counters, {game->flags, game->counters, game->variables}, reader);
  read_items(file.items, *game, reader);
  read_endings(file.endings, *game, reader);
  read_journal(file, *game, reader);
  read_stealth(file, *game, reader);
  for (const Name& flag : file.remember) {
    if (flag.node.is_text()) reader.read(flag.node, game->remembered.emplace_back());
  }
  add_stations(file.stations, *game);
  add_clues(*root, *game);
  read_levels(file, *game, reader);
  return problems.empty() ? std::move(game) : nullptr;
}

void add_game_fields(Fields& fields) { fields.add_defaults_of<GameFile>(); }

void add_level_fields(Fields& fields) { fields.add_defaults_of<LevelFile>(); }

}  // namespace creak
