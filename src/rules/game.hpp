#pragma once

#include "assets/library.hpp"
#include "rules/journal/entries.hpp"
#include "rules/level.hpp"
#include "rules/player/item.hpp"
#include "rules/settings.hpp"

namespace creak {

struct Ending {
  std::string key;
  std::string title;
  std::string text;
  bool fail = false;
  bool has_card = true;
  int number = 0;  ///< Its value in `Game::ending`, where 0 means none.

  void declare(Fields& fields) {
    fields.add("title", title, "The heading of the end card.").required();
    fields.add("text", text, "The words under it.");
    fields.add("fail", fail, "This ending is a loss.");
    fields.add("card", has_card, "Without its card, it cuts straight to the title screen.");
  }
};

struct Profile;
struct Station;

/// A game folder, read and checked. It never changes, and its parts point at one another, so it
/// never moves either.
struct Game {
  explicit Game(const std::vector<Path>& asset_folders) : library(asset_folders) {}
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  Path folder;
  std::string title;
  std::string tagline;
  PlayerSettings player;
  Texts texts;
  Music music;
  Combat combat;
  Lockpicking lockpicking;
  Skill finesse;
  Skill acuity;
  bool has_skills = false;  ///< Something in it is eased by one.
  Library library;

  Named<Style> styles;
  Named<Sky> skies;
  Named<Flag> flags;
  Named<Counter> counters;
  Named<Clue> clues;
  Named<Objective> objectives;
  Named<Tier> tiers;
  Named<std::shared_ptr<Profile>> profiles;
  Named<Item> items;
  Named<Ending> endings;
  Named<std::shared_ptr<Station>> stations;
  std::vector<const Flag*> remembered;
  Named<Level> levels;
  const Level* start = nullptr;

  /// Every list of actions, by where it is written.
  Named<const Script*> scripts;

  Variables variables{true};
  ProgressVar ending;
  ProgressVar spotted;
  ProgressVar caught;

  const Level& operator[](LevelId id) const { return levels[id.index()]; }
  const Script& operator[](ScriptId id) const { return *scripts[id.index()]; }
};

}  // namespace creak
