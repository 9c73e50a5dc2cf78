#include "rules/figure.hpp"

#include <algorithm>

#include "core/time.hpp"

namespace creak {
namespace {

constexpr float crossfade_s = 0.2F;

bool is_gait(Clip clip) {
  using enum Clip;
  return clip == walk || clip == run || clip == sneak || clip == search || clip == cover_left ||
         clip == cover_right || clip == cover_low_left || clip == cover_low_right;
}

}  // namespace

Figure::Figure(const Model* model, float step_m) : model_(model) {
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    entries_[i].step_m = step_m;
    if (model == nullptr) continue;
    std::string name(words_of(Clip{})[i]);
    if (model->posture(name, 0).animation == nullptr) {
      name = is_gait(static_cast<Clip>(i)) ? "walk" : "idle";
    }
    entries_[i].animation = model->posture(name, 0).animation;
    if (const auto step = model->locate("step_" + name)) {
      entries_[i].step_m = std::max(glm::length(*step), 0.1F);
    }
  }
}

float Figure::length_s(Clip clip) const {
  const Animation* animation = entry(clip).animation;
  return animation != nullptr ? animation->length_s : 0;
}

bool Figure::play(Mime& mime, Clip clip, float walked_m) const {
  if (mime.clip != clip) {
    // A change in mid-fade keeps whichever of the two was showing more.
    if (mime.fading_share < 0.5F) {
      mime.fading = mime.clip;
      mime.fading_time_s = mime.time_s;
    }
    mime.fading_share = 1;
    mime.clip = clip;
    mime.time_s = 0;
  }
  mime.fading_share = std::max(mime.fading_share - tick_s / crossfade_s, 0.0F);
  const float whole_s = length_s(clip);
  if (!is_gait(clip)) {
    mime.time_s += tick_s;
    if (mime.time_s > whole_s) mime.time_s = clip < Clip::reach ? mime.time_s - whole_s : whole_s;
    return false;
  }
  const float steps = mime.steps + walked_m / step_m(clip);
  const bool lands = std::floor(steps) > std::floor(mime.steps);
  mime.steps = steps < 2 ? steps : steps - 2;
  mime.time_s = whole_s * mime.steps / 2;
  return lands;
}

Posture Figure::posture(const Mime& mime) const {
  if (mime.fading_share == 0) return {entry(*mime.clip).animation, mime.time_s};
  return {entry(*mime.clip).animation, mime.time_s, entry(*mime.fading).animation,
          mime.fading_time_s, glm::smoothstep(0.0F, 1.0F, mime.fading_share)};
}

}  // namespace creak
