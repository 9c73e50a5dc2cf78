#include "ui/hud.hpp"

#include <algorithm>

#include "rules/story/speech.hpp"
#include "rules/things/throwable.hpp"
#include "ui/lock_panels.hpp"
#include "ui/monitor.hpp"
#include "ui/pages.hpp"
#include "ui/palette.hpp"
#include "ui/stealth_hud.hpp"

namespace creak {
namespace {

constexpr float text_width = 800;

void paint_prompt(Painter& painter, const Prompt& prompt, const mat4& view_projection) {
  const vec4 clip = view_projection * vec4(prompt.anchor, 1);
  if (prompt.opacity == 0 || clip.w <= 0) return;
  const vec2 anchor = painter.place_of(clip);
  const TextBlock& verb = painter.letter(prompt.verb, Typeface::roman, 25, 400);
  const TextBlock& label = painter.letter(prompt.label, Typeface::italic, 20, 400);
  const vec2 half(std::max(verb.size.x, label.size.x) / 2 - 8, 0);
  painter.haze(anchor + vec2(0, 28) - half, anchor + vec2(0, 30 + label.size.y) + half, 34,
               {black, 0.4F * prompt.opacity});
  painter.haze(anchor, anchor, 4, {bone, prompt.opacity});
  painter.bright_text(verb, anchor + vec2(0, 12), {bone, prompt.opacity});
  painter.bright_text(label, anchor + vec2(0, 10 + verb.size.y), {bone * 0.9F, prompt.opacity});
}

void paint_caption(Painter& painter, const Caption& caption, float foot) {
  const TextBlock& line = painter.letter(caption.line->text, Typeface::roman, 28, text_width);
  const TextBlock& speaker =
      painter.letter(caption.line->speaker, Typeface::italic, 22, text_width);
  const vec2 top(painter.size().x / 2, foot - 12 - line.size.y);
  const vec2 half(line.size.x / 2, 0);
  painter.haze(top - half + vec2(0, 12 - speaker.size.y), top + half + vec2(0, line.size.y - 12),
               44, {black, 0.6F * caption.opacity});
  painter.bright_text(speaker, top - vec2(0, speaker.size.y), {ash, caption.opacity});
  painter.bright_text(line, top, {bone, caption.opacity}, caption.typed.size());
}

void paint_footer(Painter& painter, std::string_view text, float foot, float opacity = 1) {
  if (text.empty()) return;
  const TextBlock& line = painter.letter(text, Typeface::roman, 19, text_width);
  const vec2 top(painter.size().x / 2, foot);
  painter.haze(top + vec2(-line.size.x / 2, 10), top + vec2(line.size.x / 2, 14), 30,
               {black, 0.6F * opacity});
  painter.bright_text(line, top, {bone * 0.88F, opacity});
}

/// The last line said, over what the player may answer. The list scrolls to keep the chosen one.
void paint_answers(Painter& painter, const Answers& answers, float foot) {
  constexpr float width = 680;
  constexpr int most_rows = 6;
  const auto count = static_cast<int>(answers.texts.size());
  const int first = std::clamp(answers.row - most_rows + 2, 0, std::max(count - most_rows, 0));
  const int end = std::min(first + most_rows, count);
  const auto set = [&](int row) -> const TextBlock& {
    return painter.letter(answers.texts[static_cast<std::size_t>(row)], Typeface::roman, 25,
                          width - 30, Align::left);
  };
  const TextBlock& speaker =
      painter.letter(answers.speaker, Typeface::italic, 21, width, Align::left);
  const TextBlock& question =
      painter.letter(answers.question, Typeface::italic, 24, width, Align::left);
  float height = speaker.size.y + question.size.y + 20;
  for (int row = first; row < end; ++row) height += set(row).size.y + 3;

  const vec2 half(width / 2, 0);
  vec2 pen(painter.size().x / 2, foot - 16 - height);
  painter.haze(pen - half + vec2(0, 20), pen + half + vec2(0, height + 40), 70, {black, 0.78F});
  painter.bright_text(speaker, pen, {amber, 1});
  painter.bright_text(question, pen + vec2(0, speaker.size.y), {bone * 0.9F, 1});
  pen.y += speaker.size.y + question.size.y + 20;
  painter.rectangle(pen - half - vec2(0, 10), pen + half - vec2(0, 9), {ash, 0.3F});
  for (int row = first; row < end; ++row) {
    const bool is_chosen = row == answers.row;
    if (is_chosen) {
      painter.text(painter.set("◆", Typeface::fallback, 14, 40), pen - half + vec2(8, 8),
                   {amber, 1});
    }
    painter.bright_text(set(row), pen + vec2(15, 0), is_chosen ? vec4(bone, 1) : vec4(ash, 0.75F));
    pen.y += set(row).size.y + 3;
  }
}

/// The keys that matter just now.
std::string_view hint_for(const View& view, const Stage& here) {
  const State& state = view.state();
  const Texts& texts = view.game().texts;
  if (state.page) return texts.put_down;
  if (state.journal.is_open) return texts.journal_help;
  if (state.picking) return texts.pick_help;
  if (state.dial) return texts.code_help;
  return here.hint.empty() && carried_thing(view) != nullptr ? texts.carry_help : here.hint;
}

/// A heading over a rule, and some words, in the middle of the screen.
void paint_card(Painter& painter, std::string_view heading, std::string_view text, float opacity) {
  const TextBlock& title = painter.letter(heading, Typeface::roman, 60, text_width);
  const TextBlock& body = painter.letter(text, Typeface::italic, 27, 720);
  const vec2 top = painter.size() / 2.0F - vec2(0, (title.size.y + body.size.y) / 2 + 40);
  const vec2 rule = top + vec2(0, title.size.y + 14);
  painter.heading(heading, 60, text_width, Align::centre, top, opacity);
  painter.rectangle(rule - vec2(60, 0), rule + vec2(60, 1), {ash, 0.6F * opacity});
  painter.bright_text(body, rule + vec2(0, 26), {bone * 0.88F, opacity});
}

/// Three copies, in the colours that the glitch pulls apart.
void paint_banner(Painter& painter, const std::string& text, int tick) {
  Random shake = Random::stream(static_cast<std::uint64_t>(tick / 5), "banner");
  const TextBlock& word =
      painter.set(text, Typeface::terminal, count_characters(text) <= 6 ? 240 : 96, 880);
  const vec2 top = (painter.size() - vec2(0, word.size.y)) / 2.0F;
  painter.rectangle({}, painter.size(), {black, 0.45F});
  for (const vec4 colour : {vec4(0.1F, 0.6F, 0.7F, 0.6F), vec4(0.8F, 0.08F, 0.06F, 0.8F)}) {
    painter.text(word, top + vec2(shake.between(-16, 16), shake.between(-5, 5)), colour);
  }
  painter.text(word, top, {bone, 1});
}

void paint_readout(Painter& painter, const std::string& text) {
  const TextBlock& figures = painter.set(text, Typeface::terminal, 40, 400);
  const vec2 top(painter.size().x / 2, 34);
  painter.haze(top + vec2(-90, 14), top + vec2(90, 34), 40, {black, 0.6F});
  painter.bright_text(figures, top, {1, 0.74F, 0.36F, 1});
}

}  // namespace

void paint_hud(Painter& painter, const View& view, const Scene& scene,
               const mat4& view_projection) {
  const State& state = view.state();
  const Texts& texts = view.game().texts;
  if (const Ending* ending = view.ending()) {
    const float shown = state.screen.card.linear();
    painter.rectangle({}, painter.size(), {black, std::min(2 * shown, 1.0F)});
    if (!ending->has_card) return;
    paint_card(painter, ending->title, ending->text, glm::smoothstep(0.2F, 1.0F, shown));
    paint_footer(painter, texts.ending_help, painter.size().y - 40,
                 glm::smoothstep(0.8F, 1.0F, shown));
    return;
  }
  const Stage& here = scene.stages.front();
  if (here.monitor) {
    paint_monitor(painter, *here.monitor, view_projection, scene.glitch, state.tick);
  }
  if (!here.readout.empty()) paint_readout(painter, here.readout);
  if (state.picking) paint_picking(painter, view, *state.picking);
  if (state.dial) paint_dial(painter, *state.dial);
  paint_markers(painter, scene, view_projection);
  if (state.screen.banner_time.moving()) paint_banner(painter, state.screen.banner, state.tick);
  if (state.page) {
    paint_page(painter, *state.page);
  } else if (state.journal.is_open) {
    paint_journal(painter, view);
  } else {
    paint_prompt(painter, state.prompt, view_projection);
  }
  const float foot = painter.size().y - (paint_status(painter, view, scene) ? 80.0F : 40.0F);
  paint_footer(painter, hint_for(view, here), foot);
  if (here.answers) paint_answers(painter, *here.answers, foot);
  if (const auto caption = caption_of(view)) paint_caption(painter, *caption, foot);
  if (!state.capture) return;
  const float gone = state.capture->linear();
  painter.rectangle({}, painter.size(), {black, glm::smoothstep(0.2F, 0.7F, gone)});
  paint_card(painter, texts.caught, {},
             glm::smoothstep(0.15F, 0.4F, gone) * glm::smoothstep(1.0F, 0.85F, gone));
}

void paint_notice(Painter& painter, std::string_view text, float opacity) {
  painter.bright_text(painter.letter(text, Typeface::italic, 23, text_width),
                      {painter.size().x / 2, 28}, {bone, opacity});
}

}  // namespace creak
