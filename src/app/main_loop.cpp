#include "app/main_loop.hpp"

#include <algorithm>
#include <functional>
#include <random>
#include <utility>

#include "app/frame_clock.hpp"
#include "app/places.hpp"
#include "rules/saves/checkpoint.hpp"
#include "rules/saves/snapshot.hpp"
#include "ui/hud.hpp"

namespace creak {
namespace {

constexpr std::string_view controls_help =
    "W A S D  walk      Shift  run      C  crouch      E  use      F  light      Click  fire\n"
    "Q R  lean      G  throw      J  journal      F5  save      F9  load      F11  full screen";

/// The subtle glitch marks each change between a menu and play for this long.
constexpr float transition_s = 0.35F;

}  // namespace

MainLoop::MainLoop(const Game& game, GlWindow& window, Preferences& preferences,
                   const PlayOptions& options)
    : game_(game),
      window_(window),
      preferences_(preferences),
      options_(options),
      display_(game, window, preferences.fineness),
      speakers_(game),
      playback_(game, speakers_) {
  window.set_title(game.title);
  switch_to(Mode::title);
  if (options.skips_menu) start_run();
  present(0);
}

bool MainLoop::run() {
  using namespace std::chrono_literals;
  for (FrameClock clock; !is_leaving_;) {
    const float seconds = clock.next_frame_s(mode_ == Mode::playing ? 2ms : 16ms);
    keyboard_.sensitivity = preferences_.sensitivity();
    speakers_.set_volumes(preferences_.volumes());
    const Requests requests = keyboard_.poll();
    if (requests.close) return false;
    handle(requests);
    if (mode_ == Mode::playing) playback_.advance(seconds, keyboard_, preferences_.text_speed());
    present(seconds);
  }
  return true;
}

void MainLoop::handle(const Requests& requests) {
  const bool was_fullscreen = preferences_.fullscreen;
  const Session& session = playback_.session();
  const Ending* ending = playback_.session().view().ending();
  preferences_.fullscreen ^= requests.fullscreen;
  if (requests.save && mode_ != Mode::title) save();
  if (requests.load) {
    load();
  } else if (mode_ != Mode::playing) {
    menu_.handle(page(), requests.menu, menu_size_);
  } else if (ending != nullptr) {
    if (!std::exchange(has_ended_, true)) {
      attempt([&] { save_memory(game_, memory_after(game_, session.state)); });
    }
    const bool goes_on = requests.menu.confirm || requests.menu.back || requests.menu.click;
    if (!ending->has_card || (goes_on && !session.state.screen.card.moving())) leave_run();
  } else if (requests.menu.back || requests.lost_focus) {
    switch_to(Mode::paused);
  }
  if (preferences_.fullscreen != was_fullscreen) window_.set_fullscreen(preferences_.fullscreen);
}

void MainLoop::present(float seconds) {
  display_.set_fineness(preferences_.fineness);
  const View view = playback_.session().view();
  Scene scene = playback_.scene(keyboard_.pending_look_deg());
  if (mode_ != Mode::paused) speakers_.update(scene, view, seconds);
  mode_time_s_ += seconds;
  if (mode_ != Mode::playing || mode_time_s_ < transition_s) {
    scene.glitch = std::max(scene.glitch, strength_of(Glitch::subtle));
    scene.time_s += mode_time_s_;
  }
  if (mode_ == Mode::paused) scene.aberration = 1;
  if (mode_ == Mode::title) scene.fade = {};
  if (mode_ == Mode::paused && scene.stages.front().monitor) {
    scene.fade = {0, 0, 0, scene.stages.front().monitor->opacity};
  }

  Painter& painter = mode_ == Mode::playing ? display_.begin(scene, view) : display_.begin();
  menu_size_ = painter.size();
  if (mode_ != Mode::playing) menu_.paint(painter, page());
  notice_left_s_ -= seconds;
  if (notice_left_s_ > 0) paint_notice(painter, notice_, std::min(notice_left_s_, 1.0F));
  display_.show(std::move(scene));
}

MenuPage MainLoop::page() {
  if (in_settings_) return settings_page();
  return mode_ == Mode::title ? title_page() : pause_page();
}

MenuPage MainLoop::title_page() {
  MenuPage page{game_.title,
                game_.tagline,
                {{"New game", [this] { start_run(); }}},
                std::string(controls_help)};
  if (has_save_) page.items.push_back({"Continue", [this] { load(); }});
  page.items.push_back({"Settings", [this] { show_settings(true); }});
  page.items.push_back({"Quit", [this] { is_leaving_ = true; }});
  return page;
}

MenuPage MainLoop::pause_page() {
  const auto resume = [this] { switch_to(Mode::playing); };
  return {.title = "Paused",
          .items = {{"Resume", resume},
                    {"Save", [this] { save(); }},
                    {"Load", [this] { load(); }},
                    {"Settings", [this] { show_settings(true); }},
                    {"Quit to menu", [this] { leave_run(); }}},
          .footer = std::string(controls_help),
          .back = resume};
}

MenuPage MainLoop::settings_page() {
  MenuPage page{.title = "Settings", .items = preferences_.menu_items(), .back = [this] {
                  show_settings(false);
                }};
  page.items.push_back({"Back", page.back});
  return page;
}

void MainLoop::switch_to(Mode mode) {
  mode_ = mode;
  mode_time_s_ = 0;
  show_settings(false);
  keyboard_.capture(mode == Mode::playing);
  speakers_.set_paused(mode == Mode::paused);
  if (mode == Mode::title) attempt([&] { has_save_ = std::filesystem::exists(save_file()); });
}

void MainLoop::show_settings(bool shown) {
  if (std::exchange(in_settings_, shown) && !shown) attempt([&] { preferences_.save(); });
  menu_.reset();
}

void MainLoop::start_run() {
  playback_.start(options_.seed.value_or(std::random_device()()), load_memory(game_));
  has_ended_ = false;
  switch_to(Mode::playing);
}

/// The title screen stands in the game's first moment.
void MainLoop::leave_run() {
  attempt([&] { save_memory(game_, memory_after(game_, playback_.session().state)); });
  playback_.start(0, {});
  switch_to(Mode::title);
}

Path MainLoop::save_file() const { return user_folder(game_.title) / "quick.json"; }

void MainLoop::save() {
  if (playback_.session().view().ending() != nullptr) {
    return;  // It would only replace a better one.
  }
  attempt([&] {
    write_file(save_file(), write_snapshot(game_, calmed(playback_.session().view())));
    notify("Saved");
  });
}

void MainLoop::load() {
  attempt([&] {
    if (!std::filesystem::exists(save_file())) return notify("There is no save yet");
    playback_.resume_from(read_snapshot(game_, read_file(save_file())));
    has_ended_ = false;
    switch_to(Mode::playing);
    notify("Loaded");
  });
}

void MainLoop::attempt(const std::function<void()>& deed) {
  try {
    deed();
  } catch (const std::runtime_error& error) {
    notify(error.what());
  }
}

void MainLoop::notify(std::string text) {
  constexpr float reading_s_per_byte = 0.05F;
  notice_left_s_ = 2 + reading_s_per_byte * static_cast<float>(text.size());
  notice_ = std::move(text);
}

}  // namespace creak
