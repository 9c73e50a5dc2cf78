#include "app/main_loop.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "app/places.hpp"
#include "rules/saves/snapshot.hpp"
#include "ui/hud.hpp"

namespace creak {

MainLoop::MainLoop(const Game& game, const PlayOptions& options)
    : display_(game, options.window, options.detail),
      speakers_(game),
      keyboard_(options.sensitivity),
      session_(game, options.seed),
      seed_(options.seed),
      before_(compose_scene(session_.view())),
      latest_(before_) {
  session_.world.prepare();
  present(0);
  speakers_.play(session_.events, session_.view());
  keyboard_.capture(true);
}

void MainLoop::run() {
  using Clock = std::chrono::steady_clock;
  using namespace std::chrono_literals;
  constexpr float longest_frame_s = 0.25F;  // Beyond this the game slows down rather than skips.
  auto last = Clock::now();
  while (!is_quitting_) {
    std::this_thread::sleep_until(last + (is_paused_ ? 30ms : 2ms));
    const auto now = Clock::now();
    const float seconds = std::min(
        std::chrono::duration<float>(now - std::exchange(last, now)).count(), longest_frame_s);
    for (const Request request : keyboard_.poll()) handle(request);
    if (!is_paused_) advance(seconds);
    present(seconds);
  }
}

void MainLoop::handle(Request request) {
  const bool is_over = session_.view().ending() != nullptr;
  const bool card_is_up = is_over && !session_.state.screen.card.moving();
  switch (request) {
    case Request::close: is_quitting_ = true; break;
    case Request::leave: is_quitting_ = is_paused_ || card_is_up; break;
    case Request::save: save(); break;
    case Request::load: load(); break;
    case Request::fullscreen: display_.window().toggle_fullscreen(); break;
    case Request::lost_focus: set_paused(!is_over); break;
    case Request::escape:
      is_quitting_ = card_is_up;
      set_paused(!is_paused_ && !is_over);
      break;
    case Request::confirm:
      if (card_is_up) restart();
      if (is_paused_) set_paused(false);
  }
}

void MainLoop::advance(float seconds) {
  for (unticked_s_ += seconds; unticked_s_ >= tick_s; unticked_s_ -= tick_s) {
    session_.tick(keyboard_.take());
    speakers_.play(session_.events, session_.view());
    if (unticked_s_ < 3 * tick_s) before_ = std::exchange(latest_, compose_scene(session_.view()));
  }
}

void MainLoop::present(float seconds) {
  const View view = session_.view();
  Scene scene = blend(before_, latest_, unticked_s_ / tick_s);
  scene.eye.rotation =
      rotation_after(session_.state, keyboard_.pending_look_deg()).value_or(scene.eye.rotation);
  if (!is_paused_) speakers_.update(scene, view, seconds);

  Painter& painter = display_.begin(scene, view);
  if (is_paused_) paint_pause(painter, session_.game);
  notice_left_s_ -= seconds;
  if (notice_left_s_ > 0) paint_notice(painter, notice_, std::min(notice_left_s_, 1.0F));
  display_.show(std::move(scene));
}

void MainLoop::set_paused(bool paused) {
  if (paused == is_paused_) return;
  is_paused_ = paused;
  keyboard_.capture(!paused);
  speakers_.set_paused(paused);
}

void MainLoop::resume_from(State state) {
  session_.restore(std::move(state));
  before_ = latest_ = compose_scene(session_.view());
  speakers_.silence();
  set_paused(false);
}

void MainLoop::restart() {
  Events events;
  resume_from(start_game(session_.game, session_.world, events, seed_));
  speakers_.play(events, session_.view());
}

Path MainLoop::save_file() const { return user_folder(session_.game.title) / "quick.json"; }

void MainLoop::save() {
  if (session_.view().ending() != nullptr) return;  // It would only replace a save worth having.
  try {
    write_file(save_file(), write_snapshot(session_.game, session_.state));
    notify(session_.game.texts.saved);
  } catch (const Fault& fault) {
    notify(fault.what());
  }
}

void MainLoop::load() {
  try {
    if (!std::filesystem::exists(save_file())) return notify(session_.game.texts.no_save);
    resume_from(read_snapshot(session_.game, read_file(save_file())));
    notify(session_.game.texts.loaded);
  } catch (const Fault& fault) {
    notify(fault.what());
  }
}

void MainLoop::notify(std::string text) {
  constexpr float reading_s_per_byte = 0.05F;
  notice_left_s_ = 2 + reading_s_per_byte * static_cast<float>(text.size());
  notice_ = std::move(text);
}

}  // namespace creak
