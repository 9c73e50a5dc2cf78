#include "app/playback.hpp"

#include <utility>

namespace creak {

Playback::Playback(const Game& game, Speakers& speakers) : speakers_(speakers), session_(game) {
  session_.world.prepare();
  cut();
}

void Playback::start(std::uint64_t seed, const Memory& memory) {
  session_.restart(seed, memory);
  cut();
}

void Playback::resume_from(State state) {
  session_.restore(std::move(state));
  cut();
}

void Playback::cut() {
  before_ = latest_ = compose_scene(session_.view());
  unticked_s_ = 0;
  speakers_.silence();
}

void Playback::advance(float seconds, Keyboard& keyboard, float text_speed) {
  for (unticked_s_ += seconds; unticked_s_ >= tick_s; unticked_s_ -= tick_s) {
    if (session_.state.tick == 0) speakers_.play(session_.events, session_.view());
    Input input = keyboard.take();
    input.text_speed = text_speed;
    session_.tick(input);
    speakers_.play(session_.events, session_.view());
    const bool will_be_shown = unticked_s_ < 3 * tick_s;
    if (will_be_shown) before_ = std::exchange(latest_, compose_scene(session_.view()));
  }
}

Scene Playback::scene(vec2 pending_look_deg) const {
  Scene scene = blend(before_, latest_, unticked_s_ / tick_s);
  scene.eye.rotation =
      rotation_after(session_.state, pending_look_deg).value_or(scene.eye.rotation);
  return scene;
}

}  // namespace creak
