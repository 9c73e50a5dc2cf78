#include "audio/ears.hpp"

namespace creak {
namespace {

constexpr float fresh_for_s = 0.125F;
constexpr float jump_m = 1;
/// A sound from further off than this comes straight, through whatever is between.
constexpr float earshot_m = 36;
/// The share of the way to a new place's echo that each refresh goes.
constexpr float echo_catch_up = 0.3F;

}  // namespace

void Ears::update(const Scene& scene, const View& view, float seconds) {
  age_s_ += seconds;
  keep_up(view);
  const std::array axes{scene.eye.forward(), scene.eye.rotation * up};
  alListenerfv(AL_POSITION, &position_.x);
  alListenerfv(AL_ORIENTATION, &axes[0].x);
}

void Ears::keep_up(const View& view) {
  const View here = view.with_player();
  position_ = sight_of(here.state()).position;
  const bool has_jumped =
      here.instance() != instance_ || glm::distance(position_, origin_) > jump_m;
  if (earshot_ && !has_jumped && age_s_ < fresh_for_s) return;
  instance_ = here.instance();
  origin_ = position_;
  age_s_ = 0;
  ++moment_;
  const Thing* engaged = here.engaged_thing();
  earshot_.emplace(here, origin_,
                   engaged != nullptr && engaged->is_in_hand() ? engaged->id : ThingId{},
                   earshot_m);

  const Echo now = echo_at(here.space(), origin_);
  const Echo last = echo_.value_or(now);
  echo_ = {glm::mix(last.decay_s, now.decay_s, echo_catch_up),
           glm::mix(last.span_m, now.span_m, echo_catch_up),
           glm::mix(last.enclosure, now.enclosure, echo_catch_up)};
  reverb_.set(*echo_);
}

void Ears::listen(const View& view, vec3 position, ThingId source, Hearing& hearing) {
  keep_up(view);
  if (hearing.moment == moment_) return;
  const SoundPath path = earshot_->path_to(view, position, source).value_or(SoundPath{.share = 0});
  hearing = {origin_ + path.leaving * path.length_m, path.share, moment_};
}

}  // namespace creak
