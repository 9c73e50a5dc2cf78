#include "rules/story/music.hpp"

#include "rules/load/game_reader.hpp"

namespace creak {
namespace {

class ChangeMusic : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("to", mood_, "The state of the music.").required();
    fields.add("for", seconds_, "How long the crossfade takes, if not the game's own.").seconds();
  }

  void start(const Play& play, Task& /*task*/) const override {
    change_music(play, mood_, seconds_);
  }

 private:
  Mood mood_ = Mood::ambient;
  std::optional<float> seconds_;
};

class Muffle : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("amount", amount_, "0 is clear.").range(0, 1);
    fields.add("for", seconds_, "How long the change takes.").seconds();
  }

  void start(const Play& play, Task& /*task*/) const override {
    Tween& muffle = play.state().mix.muffle;
    muffle = Tween::between(muffle.linear(), amount_, seconds_);
  }

 private:
  float amount_ = 1;
  float seconds_ = 0.5F;
};

}  // namespace

void change_music(const Play& play, Mood mood, std::optional<float> crossfade_s) {
  Mix& mix = play.state().mix;
  mix.mood = mood;
  mix.crossfade_s = crossfade_s.value_or(play.game().music.crossfade_into(mood));
}

void add_music(Vocabulary& vocabulary) {
  vocabulary.actions.add<ChangeMusic>("music", "Crossfades the music. It holds nothing up.");
  vocabulary.actions.add<Muffle>("muffle", "Filters the whole mix. It holds nothing up.");
}

}  // namespace creak
