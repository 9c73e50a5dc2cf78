#include "app/rehearsal.hpp"

#include <thread>

#include "app/keyboard.hpp"
#include "app/places.hpp"

namespace creak {

using Clock = std::chrono::steady_clock;

Rehearsal::Rehearsal(const Game& game, Options options)
    : options_(std::move(options)), session_(game, options_.seed) {
  if (options_.is_watched || !options_.pictures.empty()) {
    window_ = std::make_unique<GlWindow>(
        GlWindow::Settings{game.title, options_.size, options_.is_watched});
    display_ = std::make_unique<Display>(game, *window_, options_.fineness);
  }
  if (options_.records_sound) {
    loopback_ = AudioDevice::loopback();
    mixer_ = std::make_unique<Mixer>(game);
  } else if (options_.is_watched) {
    speakers_ = std::make_unique<Speakers>(game);
  }
}

Outcome Rehearsal::run(const Walkthrough& walkthrough) {
  session_.restart(options_.seed);
  tick_due_ = Clock::now();
  Audience audience;
  if (mixer_ || options_.is_watched) {
    audience.after_tick = [&](Session& session) { after_tick(session); };
    after_tick(session_);
  }
  audience.screenshot = [&](Session& session, const std::string& name) {
    photograph(session, walkthrough.name, name);
  };
  Outcome outcome =
      run_walkthrough(walkthrough, session_, audience, {options_.seed, options_.is_careless});
  session_.state.screen.card.finish();
  photograph(session_, walkthrough.name, "last");
  return outcome;
}

void Rehearsal::after_tick(Session& session) {
  const View view = session.view();
  if (mixer_) {
    mixer_->update(compose_scene(view), view, tick_s);
    mixer_->play(session.events, view);
    loopback_->render(tick_s, recording_);
  }
  if (options_.is_watched) show(session);
}

/// Ticks keep to the clock. Those that are late are not drawn.
void Rehearsal::show(Session& session) {
  constexpr auto tick_length = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
  const View view = session.view();
  Scene scene = compose_scene(view);
  if (speakers_) {
    speakers_->update(scene, view, tick_s);
    speakers_->play(session.events, view);
  }
  tick_due_ += tick_length;
  if (Clock::now() > tick_due_) return;
  const Requests requests = Keyboard().poll();
  if (requests.close || requests.menu.back) throw Fault("Stopped by the viewer.");
  display_->begin(scene, view);
  display_->show(std::move(scene));
  std::this_thread::sleep_until(tick_due_);
}

void Rehearsal::photograph(Session& session, std::string_view walkthrough, std::string_view name) {
  if (options_.pictures.empty()) return;
  const std::string file =
      fmt::format("{}-{}.png", file_name_for(walkthrough), file_name_for(name));
  write_png(options_.pictures / file, display_->capture(session.view()));
}

}  // namespace creak
