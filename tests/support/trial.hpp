#pragma once

#include <functional>
#include <map>

#include "playtest/walkthrough.hpp"
#include "rules/light_level.hpp"
#include "rules/scene.hpp"

namespace creak {

Path source_folder();

using Files = std::map<std::string, std::string>;

/// A folder of files that lasts as long as this does.
class Scratch {
 public:
  explicit Scratch(const Files& files = {});
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const Path& folder() const { return folder_; }

 private:
  Path folder_;
};

/// A game of one level, `here`. Its game.yaml has the flags a, b and c, the counter n, the item
/// `key` and the endings `won` and `lost`, and then `more`, which may go on with further items.
Files one_level(std::string_view level, std::string_view more = "");

/// What `creak check` would print, one problem to an entry, without the folder's name.
std::vector<std::string> problems_in(const Files& files);

/// A game being played by a test. Anything that does not load or read throws.
class Trial {
 public:
  explicit Trial(const Files& files, std::uint64_t seed = 0,
                 Vocabulary words = Vocabulary::standard());
  explicit Trial(const Path& folder, std::uint64_t seed = 0);

  /// Has the bot carry out steps, written as YAML. Gives the error, or nothing.
  std::string attempt(std::string_view steps, const Audience& audience = {});

  /// The same, but throws on an error.
  void play(std::string_view steps, const Audience& audience = {});

  /// One of the game's own walkthroughs.
  Outcome replay(const std::string& name, const Audience& audience = {});

  bool holds(std::string_view condition) {
    return attempt(fmt::format("[expect: {}]", condition)).empty();
  }
  void pass(float seconds, const Input& input = {});
  void press(bool Buttons::* button);

  /// Ticks until something holds, and gives how many it took. Throws after a game-minute.
  int ticks_until(const std::function<bool()>& done, const Input& input = {});
  int ticks_until(std::string_view condition, const Input& input = {});

  const Thing& thing(std::string_view name);
  const Game& game() const { return *game_; }
  Session& session() { return *session_; }
  State& state() { return session_->state; }
  View view() { return session_->view(); }
  Scene scene() { return compose_scene(view()); }
  vec3 feet() { return state().player.feet; }
  std::string hash();

  /// The text of the line on the screen, whole, or nothing.
  std::string line();

 private:
  void load(const Path& folder, std::uint64_t seed);
  Walkthrough read(std::string_view steps) const;

  Vocabulary vocabulary_;
  std::unique_ptr<Scratch> scratch_;
  std::unique_ptr<const Game> game_;
  std::unique_ptr<Session> session_;
};

/// Input as from someone mashing the controls: each whim lasts a while.
class Fidget {
 public:
  explicit Fidget(std::uint64_t seed) : random_(Random::stream(seed, "fidget")) {}
  Input next();

 private:
  Random random_;
  Input whim_;
  int ticks_left_ = 0;
};

}  // namespace creak
