#include "rules/story/screen.hpp"

#include "rules/load/game_reader.hpp"
#include "rules/play.hpp"
#include "rules/story/music.hpp"

namespace creak {
namespace {

class Fade : public Action {
 public:
  explicit Fade(Shade to = Shade::black, float seconds = default_fade_s)
      : to_(to), seconds_(seconds) {}

  void declare(Fields& fields) override {
    fields.add("to", to_, "`clear` brings the picture back.");
    fields.add("for", seconds_, "How long it takes.").seconds();
  }

  void start(const Play& play, Task& /*task*/) const override {
    Screen& screen = play.state().screen;
    if (to_ != Shade::clear) screen.fade_colour = vec3(to_ == Shade::white ? 1 : 0);
    screen.fade = Tween::between(screen.fade.eased(), to_ == Shade::clear ? 0 : 1, seconds_);
  }

  float duration_s() const override { return seconds_; }

 private:
  Shade to_;
  float seconds_;
};

class ShowGlitch : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("level", level_, "`full` comes with a burst of noise.");
    fields.add("for", seconds_, "How long it lasts.").seconds();
  }

  void start(const Play& play, Task& /*task*/) const override {
    start_glitch(play, level_, seconds_);
  }
  float duration_s() const override { return seconds_; }

 private:
  Glitch level_ = Glitch::full;
  float seconds_ = 1;
};

class ShowBanner : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("text", text_, "A word or two.").required();
    fields.add("for", seconds_, "How long it stays.").seconds();
  }

  void start(const Play& play, Task& /*task*/) const override {
    play.state().screen.banner = text_;
    play.state().screen.banner_time = Tween::between(0, 1, seconds_);
  }

  float duration_s() const override { return seconds_; }

 private:
  std::string text_;
  float seconds_ = 1.5F;
};

class End : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("ending", ending_, "Which one.").required();
    fields.add("for", seconds_, "How long its card takes to appear.").seconds();
  }

  void link(GameReader& reader) override {
    var_ = reader.game.ending;
    reader.loading().levels[reader.level->id.index()].can_win |= !ending_->fail;
  }

  void start(const Play& play, Task& /*task*/) const override {
    State& state = play.state();
    play.set(var_, ending_->number);
    state.screen.card = Tween::between(0, 1, ending_->has_card ? seconds_ : 0);
    state.mix.muffle = Tween::between(state.mix.muffle.linear(), 0, seconds_);
    state.speech = {};
    state.page.reset();
    state.prompt = {};
    change_music(play, Mood::ending);
  }

  void access(Access& access) const override { access.writes.insert(var_); }

 private:
  const Ending* ending_ = nullptr;
  float seconds_ = 2;
  ProgressVar var_;
};

class HasEnded : public Condition {
 public:
  void declare(Fields& fields) override {
    fields.add("which", ending_, "Left out, any ending will do.");
  }

  void link(GameReader& reader) override { var_ = reader.game.ending; }

  bool holds(const View& view) const override {
    return ending_ != nullptr ? view.get(var_) == ending_->number : view.is(var_);
  }

  void access(Access& access) const override { access.reads.insert(var_); }

 private:
  const Ending* ending_ = nullptr;
  ProgressVar var_;
};

}  // namespace

void start_glitch(const Play& play, Glitch level, float seconds) {
  Screen& screen = play.state().screen;
  screen.glitch = level;
  screen.glitch_time = Tween::between(0, 1, seconds);
  if (level == Glitch::full) play.sound({play.game().music.glitch});
}

std::unique_ptr<Action> make_fade(Shade to, float seconds) {
  return std::make_unique<Fade>(to, seconds);
}

void add_screen(Vocabulary& vocabulary) {
  vocabulary.actions.add<Fade>("fade", "Fades the picture out or in.");
  vocabulary.actions.add<ShowGlitch>("glitch",
                                     "Tears the picture: jitter, colour drift and jumps.");
  vocabulary.actions.add<ShowBanner>("banner", "Fills the screen with a word.");
  vocabulary.actions.add<End>("end", "Ends the game and shows a card. The first `end` wins.");
  vocabulary.conditions.add<HasEnded>("ending", "The game has ended.");
}

}  // namespace creak
