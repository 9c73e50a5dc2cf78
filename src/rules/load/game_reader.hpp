#pragma once

#include <map>

#include "rules/game.hpp"
#include "rules/vocabulary.hpp"

namespace creak {

inline constexpr std::string_view hallway_door_advice =
    "The hallway works the doors between segments. Put a door of your own before the exit.";

/// A reader that knows a game's names, and those of one level at a time.
class GameReader : public Reader {
 public:
  /// `loading` is the same game if it is still being loaded, and null if it is finished.
  GameReader(const Game& game_read, const Vocabulary& words_known, Problems& problems,
             Game* loading)
      : Reader(problems), game(game_read), vocabulary(words_known), loading_(loading) {}

  static GameReader& of(Reader& reader) { return dynamic_cast<GameReader&>(reader); }

  /// The game that is being loaded. Only assets and scripts need it.
  Game& loading() const;

  /// Where a record notes what it needs of a thing, such as that looking at it be tracked.
  Demands& demands_on(const Thing& thing);

  /// Reports a thing that was just named, if it is a door that only its hallway may work.
  void refuse_hallway_door(const Thing& thing);

  void demand_toggling(const std::vector<const Thing*>& things);

  const Thing* look_up_thing(const Node& name, const Level& in, std::string_view kind,
                             bool (*fits)(const Thing*));

  template <class T>
  const T* look_up_thing(const Node& name, const Level& in) {
    const auto fits = [](const Thing* thing) { return dynamic_cast<const T*>(thing) != nullptr; };
    return dynamic_cast<const T*>(look_up_thing(name, in, T::kind_name, fits));
  }

  const Game& game;
  const Vocabulary& vocabulary;
  const Level* level = &no_level_;
  const Sequence* sequence = nullptr;
  std::map<const Thing*, Demands> demands;
  Node profile_records;  ///< The game's, and then the kit's.

 private:
  Game* loading_;
  Source last_thing_at_;
  Level no_level_;
};

CREAK_DECLARE_CODEC(const Model*, "model");
CREAK_DECLARE_CODEC(const Sound*, "sound");
CREAK_DECLARE_CODEC(const Material*, "material");
CREAK_DECLARE_CODEC(const Style*, "style");
CREAK_DECLARE_CODEC(const Sky*, "sky");
CREAK_DECLARE_CODEC(const Flag*, "flag");
CREAK_DECLARE_CODEC(const Counter*, "counter");
CREAK_DECLARE_CODEC(const Clue*, "clue");
CREAK_DECLARE_CODEC(const Objective*, "objective");
CREAK_DECLARE_CODEC(const Tier*, "tier");
CREAK_DECLARE_CODEC(const Profile*, "profile");
CREAK_DECLARE_CODEC(const Item*, "item");
CREAK_DECLARE_CODEC(const Ending*, "ending");
CREAK_DECLARE_CODEC(const Level*, "level");
CREAK_DECLARE_CODEC(const Station*, "station");

/// The name of a thing in the same level, of the type that the pointer asks for.
template <class T>
  requires requires { T::kind_name; }
struct Codec<const T*> {
  static std::string name() { return std::string(T::kind_name); }
  static void read(const Node& node, const T*& thing, Reader& reader) {
    GameReader& context = GameReader::of(reader);
    thing = context.look_up_thing<T>(node, *context.level);
  }
};

/// A sound whose length matters.
struct Timed {
  const Sound* sound = nullptr;
};
CREAK_DECLARE_CODEC(Timed, "sound");

/// A name that its record looks up for itself, in `link`.
struct Name {
  Node node;
};
CREAK_DECLARE_CODEC(Name, "name");

}  // namespace creak
