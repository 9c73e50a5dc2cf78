#include "app/launcher.hpp"

#include "app/frame_clock.hpp"
#include "app/keyboard.hpp"
#include "app/places.hpp"
#include "assets/yaml.hpp"
#include "render/overlay_pass.hpp"

namespace creak {
namespace {

MenuItem item_for(const std::string& game, std::optional<std::string>& chosen) {
  Problems ignored;  // They are reported if the game is chosen.
  const Node file = read_yaml(find_game(game) / "game.yaml", ignored).value_or(Node{});
  const auto text_of = [&](std::string_view key, const std::string& otherwise) {
    return file.find(key) != nullptr ? file.find(key)->text : otherwise;
  };
  return {text_of("title", game), [game, &chosen] { chosen = game; }, text_of("tagline", "")};
}

}  // namespace

std::optional<std::string> run_launcher(GlWindow& window) {
  using namespace std::chrono_literals;
  std::optional<std::string> chosen;
  bool quits = false;
  MenuPage page{.title = "Creak",
                .subtitle = "Best played in the dark, with headphones.",
                .footer = "Arrows or mouse  choose      Enter  play"};
  for (const std::string& game : shipped_games()) page.items.push_back(item_for(game, chosen));
  page.items.push_back({"Quit", [&] { quits = true; }});

  window.set_title(page.title);
  OverlayPass screen;
  Painter painter(data_folder() / "fonts");
  Keyboard keyboard;
  Menu menu;
  for (FrameClock clock; !chosen && !quits; clock.next_frame_s(16ms)) {
    painter.begin(window.size_px());
    const Requests requests = keyboard.poll();
    quits = requests.close || requests.menu.back;
    menu.handle(page, requests.menu, painter.size());

    // Lamplight through a door that is ajar.
    const vec2 door(painter.size().x * 0.8F, 120);
    const vec3 lamp(1, 0.72F, 0.4F);
    for (const float spread : {520.0F, 200.0F, 70.0F, 22.0F}) {
      painter.haze(door, door + vec2(0, 480), spread, {lamp, 0.07F});
    }
    painter.rectangle(door - vec2(2, 0), door + vec2(2, 480), {lamp, 1});
    if (chosen) page.footer = "Loading…";
    menu.paint(painter, page);
    screen.draw_alone(painter.overlay(), window.size_px());
    window.present();
  }
  return chosen;
}

}  // namespace creak
