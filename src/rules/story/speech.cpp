#include "rules/story/speech.hpp"

#include <algorithm>

#include "rules/load/game_reader.hpp"

namespace creak {
namespace {

float length_of(const Line& line) { return static_cast<float>(count_characters(line.text)); }

/// How long until the line has faded out, counting from when it is whole.
float time_left_s(const Line& line, const Texts& texts) {
  const float reading_s = texts.hold_s + texts.hold_per_letter_s * length_of(line);
  return std::max(reading_s - line.whole_s, line.least_s - line.age_s) + texts.fade_s;
}

auto* shown_line(auto& speech) {
  if (speech.remark) return &*speech.remark;
  return speech.queue.empty() ? nullptr : &speech.queue.front();
}

class Say : public Action {
 public:
  void declare(Fields& fields) override {
    fields.add("text", text_, "The line.").required();
    fields.add("speaker", speaker_, "A name to show over it.");
    fields.add("clip", voice_, "A voice that speaks it. The line stays until that has finished.");
    fields.add("wait", waits_, "Hold up the next action until the line has gone.");
  }

  void start(const Play& play, Task& task) const override {
    task.token = say(play.state(), text_, speaker_, voice_.sound);
  }

  bool is_done(const View& view, const Task& task) const override {
    return !waits_ || std::ranges::count(view.state().speech.queue, task.token, &Line::serial) == 0;
  }

  bool can_trail() const override { return true; }

 private:
  std::string text_;
  std::string speaker_;
  Timed voice_;
  bool waits_ = true;
};

}  // namespace

int say(State& state, std::string_view text, std::string_view speaker, const Sound* voice) {
  Speech& speech = state.speech;
  // A loop that says the same thing faster than it can be read must not pile it up for ever.
  if (speech.queue.size() > 1 && speech.queue.back().text == text) {
    return speech.queue.back().serial;
  }
  speech.queue.push_back({std::string(text), std::string(speaker), ++speech.lines_said});
  if (voice != nullptr) {
    speech.queue.back().clip = voice->name;
    speech.queue.back().least_s = voice->length_s;
  }
  return speech.lines_said;
}

void remark(State& state, std::string_view text) {
  Speech& speech = state.speech;
  if (text.empty()) return;
  if (speech.remark && speech.remark->text == text) {
    speech.remark->whole_s = 0;
    return;
  }
  speech.remark = Line{std::string(text)};
  if (speech.queue.empty()) return;
  // The line that it covers will fade in again, and be given its full time.
  speech.queue.front().age_s = 0;
  speech.queue.front().whole_s = 0;
}

void tick_speech(const Play& play, float text_speed, bool hurried) {
  constexpr float letters_per_click = 3;
  const Texts& texts = play.game().texts;
  Speech& speech = play.state().speech;
  Line* line = shown_line(speech);
  if (line == nullptr) return;

  const float length = length_of(*line);
  line->age_s += tick_s;
  if (!line->clip.empty()) {
    play.sound({.sound = play.game().library.find_sound(line->clip), .bus = Bus::voice});
  }
  line->clip.clear();
  if (line->typed < length) {
    const float typed = line->typed + texts.letters_per_s * text_speed * tick_s;
    if (line->least_s == 0 &&
        std::floor(typed / letters_per_click) > std::floor(line->typed / letters_per_click)) {
      play.sound({.sound = texts.typing, .bus = Bus::voice});
    }
    line->typed = hurried ? length : std::min(typed, length);
    return;
  }
  line->whole_s += text_speed * tick_s;
  if (time_left_s(*line, texts) > 0) return;
  if (speech.remark) {
    speech.remark.reset();
  } else {
    speech.queue.erase(speech.queue.begin());
  }
}

void skip_line(State& state) {
  std::vector<Line>& queue = state.speech.queue;
  if (!queue.empty() && queue.front().whole_s > 0) queue.erase(queue.begin());
}

std::optional<Caption> caption_of(const View& view) {
  const Line* line = shown_line(view.state().speech);
  if (line == nullptr) return std::nullopt;
  const Texts& texts = view.game().texts;
  const float nearest_end_s = std::min(line->age_s, time_left_s(*line, texts));
  return Caption{line, first_characters(line->text, static_cast<std::size_t>(line->typed)),
                 std::clamp(nearest_end_s / texts.fade_s, 0.0F, 1.0F)};
}

void add_speech(Vocabulary& vocabulary) {
  vocabulary.actions.add<Say>("say", "Types a line, after any that are already waiting.");
}

}  // namespace creak
