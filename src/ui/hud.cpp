#include "ui/hud.hpp"

#include <algorithm>

#include "rules/story/speech.hpp"
#include "ui/monitor.hpp"
#include "ui/palette.hpp"

namespace creak {
namespace {

constexpr vec3 paper(0.78F, 0.72F, 0.59F);
constexpr vec3 ink(0.13F, 0.1F, 0.1F);

constexpr float text_width = 800;

void paint_prompt(Painter& painter, const Prompt& prompt, const mat4& view_projection) {
  const vec4 clip = view_projection * vec4(prompt.anchor, 1);
  if (prompt.opacity == 0 || clip.w <= 0) return;
  const vec2 anchor = painter.place_of(clip);
  const TextBlock& verb = painter.set(prompt.verb, Typeface::roman, 25, 400);
  const TextBlock& label = painter.set(prompt.label, Typeface::italic, 20, 400);
  const vec2 half(std::max(verb.size.x, label.size.x) / 2 - 8, 0);
  painter.haze(anchor + vec2(0, 28) - half, anchor + vec2(0, 30 + label.size.y) + half, 34,
               {black, 0.4F * prompt.opacity});
  painter.haze(anchor, anchor, 4, {bone, prompt.opacity});
  painter.bright_text(verb, anchor + vec2(0, 12), {bone, prompt.opacity});
  painter.bright_text(label, anchor + vec2(0, 10 + verb.size.y), {bone * 0.9F, prompt.opacity});
}

void paint_caption(Painter& painter, const Caption& caption) {
  const TextBlock& line = painter.set(caption.line->text, Typeface::roman, 28, text_width);
  const TextBlock& speaker = painter.set(caption.line->speaker, Typeface::italic, 22, text_width);
  const vec2 top(painter.size().x / 2, painter.size().y - 52 - line.size.y);
  const vec2 half(line.size.x / 2, 0);
  painter.haze(top - half + vec2(0, 12 - speaker.size.y), top + half + vec2(0, line.size.y - 12),
               44, {black, 0.6F * caption.opacity});
  painter.bright_text(speaker, top - vec2(0, speaker.size.y), {ash, caption.opacity});
  painter.bright_text(line, top, {bone, caption.opacity}, caption.typed.size());
}

void paint_footer(Painter& painter, std::string_view text, float opacity) {
  painter.bright_text(painter.set(text, Typeface::roman, 19, text_width),
                      {painter.size().x / 2, painter.size().y - 40}, {ash, opacity});
}

/// The type shrinks, and then the sheet widens, until all of the text is on it.
void paint_page(Painter& painter, const Page& page, const Texts& texts) {
  constexpr float margin = 48;
  constexpr float tallest = 590;
  const Typeface face = page.handwritten ? Typeface::italic : Typeface::roman;
  const TextBlock& title = painter.set(page.title, Typeface::roman, 30, 440);
  const float heading = page.title.empty() ? 0 : title.size.y + 18;
  float size = 26;
  float width = 440;
  const auto body = [&]() -> const TextBlock& {
    return painter.set(page.text, face, size, width, Align::left);
  };
  while (heading + body().size.y + 2 * margin > tallest && size > 8) {
    size -= 1;
    if (size < 22) width = std::min(width + 60, text_width);
  }
  const vec2 sheet(width + 2 * margin, std::max(heading + body().size.y + 2 * margin, 260.0F));
  const vec2 middle = painter.size() / 2.0F - vec2(0, 36);
  const vec2 from = middle - sheet / 2.0F;
  const vec2 to = middle + sheet / 2.0F;
  painter.rectangle({}, painter.size(), {black, 0.55F});
  painter.haze(from + 8.0F, to, 30, {black, 0.7F});
  painter.rectangle(from, to, {paper * vec3(0.8F, 0.74F, 0.64F), 1});
  painter.haze(from + 60.0F, to - 60.0F, 66, {paper, 1});
  painter.text(title, {middle.x, from.y + margin}, {ink, 1});
  painter.text(body(), {middle.x, middle.y + (heading - body().size.y) / 2}, {ink, 1});
  paint_footer(painter, texts.put_down, 1);
}

/// A heading over a rule, and some words, in the middle of the screen.
void paint_card(Painter& painter, std::string_view heading, std::string_view text, float opacity) {
  const TextBlock& title = painter.set(heading, Typeface::roman, 60, text_width);
  const TextBlock& body = painter.set(text, Typeface::italic, 27, 720);
  const vec2 top = painter.size() / 2.0F - vec2(0, (title.size.y + body.size.y) / 2 + 40);
  const vec2 rule = top + vec2(0, title.size.y + 14);
  painter.text(title, top, {bone, opacity});
  painter.rectangle(rule - vec2(60, 0), rule + vec2(60, 1), {ash, 0.6F * opacity});
  painter.text(body, rule + vec2(0, 26), {bone * 0.88F, opacity});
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
    paint_footer(painter, texts.ending_help, glm::smoothstep(0.8F, 1.0F, shown));
    return;
  }
  const Stage& here = scene.stages.front();
  if (here.monitor) {
    paint_monitor(painter, *here.monitor, view_projection, scene.glitch, state.tick);
  }
  if (!here.readout.empty()) paint_readout(painter, here.readout);
  paint_footer(painter, here.hint, 1);
  if (state.screen.banner_time.moving()) paint_banner(painter, state.screen.banner, state.tick);
  if (state.page) {
    paint_page(painter, *state.page, texts);
  } else {
    paint_prompt(painter, state.prompt, view_projection);
  }
  if (const auto caption = caption_of(view)) paint_caption(painter, *caption);
}

void paint_notice(Painter& painter, std::string_view text, float opacity) {
  painter.bright_text(painter.set(text, Typeface::italic, 23, text_width),
                      {painter.size().x / 2, 28}, {bone, opacity});
}

}  // namespace creak
