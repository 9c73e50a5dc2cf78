#include "rules/story/recording.hpp"

#include <algorithm>

namespace creak {
namespace {

/// The pause after a sentence is worth this many letters.
constexpr float pause_letters = 8;
constexpr float letters_per_s = 14;

float weight_of(const std::string& sentence) {
  return static_cast<float>(count_characters(sentence)) + pause_letters;
}

}  // namespace

void Recording::declare(Fields& fields) {
  fields.add("clip", clip_, "The voice.");
  fields.add("text", sentences_, "Its subtitles, a sentence or two at a time.");
  fields.add("speaker", speaker_, "A name to show over them.");
}

float Recording::letters() const {
  float sum = 0;
  for (const std::string& sentence : sentences_) sum += weight_of(sentence);
  return sum;
}

float Recording::length_s() const {
  return clip_.sound != nullptr ? clip_.sound->length_s : letters() / letters_per_s;
}

void Recording::subtitle(const Play& play, float time_s) const {
  float ends_s = 0;
  for (const std::string& sentence : sentences_) {
    ends_s += length_s() * weight_of(sentence) / letters();
    if (time_s >= ends_s) continue;
    std::optional<Line>& shown = play.state().speech.remark;
    if (!shown || shown->text != sentence) {
      shown = Line{.text = sentence, .speaker = speaker_, .least_s = ends_s - time_s};
    }
    return;
  }
}

void Recording::hush(const Play& play) const {
  std::optional<Line>& shown = play.state().speech.remark;
  if (shown && std::ranges::count(sentences_, shown->text) > 0) shown.reset();
}

void Recording::sound(Loop loop, float time_s, Stage& stage) const {
  if (clip_.sound == nullptr) return;
  loop.sound = clip_.sound;
  loop.bus = Bus::voice;
  loop.start_s = time_s;
  stage.loops.push_back(loop);
}

}  // namespace creak
