#include "app/preferences.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>

#include "app/places.hpp"

namespace creak {
namespace {

using Json = nlohmann::json;

constexpr int format = 1;

/// From 1 / `most` to `most`, with 1 in the middle.
float factor_for(float slider, float most) { return std::pow(most, 2 * slider - 1); }

std::string percent(float slider) { return fmt::format("{:.0f}%", 100 * slider); }

struct Slider {
  const char* key;
  const char* label;
  float Preferences::* member;
  std::string (*show)(float);
};

struct Toggle {
  const char* key;
  const char* label;
  bool Preferences::* member;
};

constexpr float most_sensitive = 5;
constexpr float fastest_text = 2.5F;

constexpr std::array<Slider, 6> sliders{{
    {"mouse", "Mouse sensitivity", &Preferences::mouse,
     [](float slider) { return fmt::format("{:.2f}×", factor_for(slider, most_sensitive)); }},
    {"text", "Text speed", &Preferences::text,
     [](float slider) { return fmt::format("{:.2f}×", factor_for(slider, fastest_text)); }},
    {"master", "Volume", &Preferences::master, percent},
    {"music", "Music", &Preferences::music, percent},
    {"effects", "Effects", &Preferences::effects, percent},
    {"voice", "Voices", &Preferences::voice, percent},
}};
constexpr std::array<Toggle, 2> toggles{{{"invert", "Invert looking", &Preferences::invert},
                                         {"fullscreen", "Full screen", &Preferences::fullscreen}}};

MenuItem quality_item(Detail& detail) {
  const auto next = [&detail] {
    detail = all_details.at((static_cast<std::size_t>(detail) + 1) % all_details.size());
  };
  return {"Quality", next, std::string(name_of(detail))};
}

/// The slider's lowest position leaves the scale to choose itself.
MenuItem scale_item(std::optional<float>& scale) {
  static constexpr float least_position = 0.02F;
  static constexpr vec2 scales = Fineness::scales;
  const auto slide = [&scale](float to) {
    scale = to < least_position ? std::nullopt : std::optional(glm::mix(scales.x, scales.y, to));
  };
  return {"Render scale",
          {},
          scale ? percent(*scale) : "auto",
          slide,
          (scale.value_or(scales.x) - scales.x) / (scales.y - scales.x)};
}

/// An empty object if the file is missing or unreadable.
Json read_object(const std::function<Path()>& path) {
  try {
    const Json json = Json::parse(read_file(path(), std::size_t{1} << 20), nullptr, false);
    return json.is_object() ? json : Json::object();
  } catch (const Fault&) {
    return Json::object();
  }
}

Path settings_file() { return user_folder() / "settings.json"; }
Path memory_file(const Game& game) { return user_folder(game.title) / "memory.json"; }

}  // namespace

float gain_for(float slider) {
  constexpr float span_db = 40;
  return slider <= 0 ? 0 : std::pow(10.0F, span_db * (slider - 1) / 20);
}

Preferences Preferences::load() {
  Json json = read_object(settings_file);
  Preferences preferences;
  for (const Slider& each : sliders) {
    if (json[each.key].is_number()) {
      preferences.*each.member = std::clamp(json[each.key].get<float>(), 0.0F, 1.0F);
    }
  }
  for (const Toggle& each : toggles) preferences.*each.member = json[each.key] == true;
  for (const Detail each : all_details) {
    if (json["quality"] == name_of(each)) preferences.fineness.detail = each;
  }
  if (json["scale"].is_number()) {
    preferences.fineness.scale =
        std::clamp(json["scale"].get<float>(), Fineness::scales.x, Fineness::scales.y);
  }
  return preferences;
}

/// Whatever else the file holds, perhaps from a later version, is kept.
void Preferences::save() const {
  Json json = read_object(settings_file);
  json.emplace("format", format);
  for (const Slider& each : sliders) json[each.key] = this->*each.member;
  for (const Toggle& each : toggles) json[each.key] = this->*each.member;
  json["quality"] = name_of(fineness.detail);
  json["scale"] = fineness.scale ? Json(*fineness.scale) : Json("auto");
  write_file(settings_file(), json.dump(2));
}

vec2 Preferences::sensitivity() const {
  return factor_for(mouse, most_sensitive) * vec2(1, invert ? -1 : 1);
}

float Preferences::text_speed() const { return factor_for(text, fastest_text); }

Volumes Preferences::volumes() const {
  return {gain_for(master), gain_for(music), gain_for(effects), gain_for(voice)};
}

std::vector<MenuItem> Preferences::menu_items() {
  std::vector<MenuItem> items;
  for (const Slider& each : sliders) {
    float& position = this->*each.member;
    items.push_back(
        {each.label, {}, each.show(position), [&position](float to) { position = to; }, position});
  }
  for (const Toggle& each : toggles) {
    bool& is_on = this->*each.member;
    items.push_back({each.label, [&is_on] { is_on = !is_on; }, is_on ? "on" : "off"});
  }
  items.push_back(quality_item(fineness.detail));
  items.push_back(scale_item(fineness.scale));
  return items;
}

Memory load_memory(const Game& game) {
  Json json = read_object([&] { return memory_file(game); });
  Memory memory;
  for (const auto& [name, value] : json["flags"].items()) memory[name] = value == true;
  return memory;
}

void save_memory(const Game& game, const Memory& memory) {
  if (!game.remembered.empty()) {
    write_file(memory_file(game), Json{{"format", format}, {"flags", memory}}.dump(2));
  }
}

}  // namespace creak
