#include "app/manual.hpp"

#include <algorithm>

#include "app/places.hpp"
#include "assets/yaml.hpp"
#include "playtest/order.hpp"
#include "rules/guards/profile.hpp"
#include "rules/load/kit.hpp"
#include "rules/load/load_game.hpp"
#include "rules/load/material_record.hpp"
#include "rules/story/conversation.hpp"
#include "rules/things/prop.hpp"
#include "rules/things/room.hpp"
#include "rules/things/station.hpp"
#include "rules/things/teletype.hpp"

namespace creak {
namespace {

using Rows = std::vector<std::string>;

constexpr std::string_view preface = R"(# Reference

`creak reference` writes this page from the engine's field declarations. [Making a game](games.md)
explains the ideas.

Wherever a map of fields is expected, a lone value stands for its first field, so `say: Hello` is
`say: {text: Hello}`. Wherever a list is expected, a lone item will do. A model or sound can be
`none`.
)";

std::string type_of(const Field& field) {
  std::string type = field.type->name();
  if (field.limits) type += fmt::format(", {} to {}", field.limits->first, field.limits->second);
  if (!field.unit_name.empty()) type += fmt::format(" {}", field.unit_name);
  return type;
}

std::string default_of(const Field& field) {
  if (field.is_required) return "required";
  std::string value =
      field.preset_text.empty() ? field.type->show(field.value) : std::string(field.preset_text);
  std::ranges::replace(value, '\n', ' ');
  return value.empty() ? "" : fmt::format("`{}`", value);
}

Rows rows_of(const Fields& fields, const std::string& prefix = "") {
  Rows rows;
  for (const Field& field : fields.list()) {
    const std::string name = prefix + std::string(field.name);
    rows.push_back(fmt::format("| `{}` | {} | {} | {} |\n", name, type_of(field), default_of(field),
                               field.help));
    Fields inner;
    field.type->inner_fields(inner);
    std::ranges::move(rows_of(inner, name + "."), std::back_inserter(rows));
  }
  return rows;
}

template <Record T>
Rows rows_of(T& record) {
  Fields fields;
  record.declare(fields);
  return rows_of(fields);
}

/// Takes one table's rows out of another, if it has a row for every one of those fields.
bool remove_shared(Rows& rows, const Rows& shared) {
  const auto name_of = [](const std::string& row) { return row.substr(0, row.find('|', 1)); };
  const auto has = [&](const std::string& row) {
    return std::ranges::count(rows, name_of(row), name_of) > 0;
  };
  if (!std::ranges::all_of(shared, has)) return false;
  std::erase_if(rows, [&](const std::string& row) { return std::ranges::count(shared, row) > 0; });
  return true;
}

std::string row_for(const std::string& name, const Model& model) {
  constexpr auto mounts = words("floor", "wall", "ceiling");
  std::vector<std::string> parts;
  if (model.locate("light")) parts.emplace_back("light");
  for (const Animation& animation : model.animations) parts.push_back(animation.name);
  const vec3 size = model.bounds.size();
  return fmt::format("| `{}` | {:.2f}, {:.2f}, {:.2f} | {} | {} |\n", name, size.x, size.y, size.z,
                     mounts.at(static_cast<std::size_t>(Placement::mount_of(&model))),
                     fmt::join(parts, ", "));
}

class Manual {
 public:
  void heading(int depth, std::string_view title, std::string_view text = {}) {
    text_ += fmt::format("\n{} {}\n", std::string(static_cast<std::size_t>(depth), '#'), title);
    if (!text.empty()) text_ += fmt::format("\n{}\n", text);
  }

  void table(const Rows& rows) {
    if (rows.empty()) return;
    text_ += fmt::format("\n| Field | Type | Default | Meaning |\n|---|---|---|---|\n{}",
                         fmt::join(rows, ""));
  }

  template <Record T>
  void record(std::string_view title) {
    T defaults;
    heading(3, title);
    table(rows_of(defaults));
  }

  void file(std::string_view title, void (*add_fields)(Fields&)) {
    Fields fields;
    add_fields(fields);
    heading(2, title);
    table(rows_of(fields));
  }

  template <class Base>
  void family(std::string_view title, std::string_view text, const Registry<Base>& registry) {
    heading(2, title, text);
    for (const auto& kind : registry.kinds()) {
      heading(3, fmt::format("`{}`", kind.name), kind.help);
      table(rows_of(*kind.make()));
    }
  }

  void things(const Registry<Thing>& registry);
  void kit();

  std::string finish() && { return std::move(text_); }

 private:
  std::string text_{preface};
};

/// Fields that many types share are listed once, and each type says which of those it has.
void Manual::things(const Registry<Thing>& registry) {
  Prop prop;
  const auto rows_from = [&](void (*declare)(Prop&, Fields&)) {
    Fields fields;
    declare(prop, fields);
    return rows_of(fields);
  };
  const Rows common = rows_from([](Prop& any, Fields& fields) { any.Thing::declare(fields); });
  Rows usable = rows_from([](Prop& any, Fields& fields) { any.Usable::declare(fields); });
  Rows placed = rows_of(prop);
  remove_shared(placed, usable);
  remove_shared(usable, common);

  heading(2, "Things", "Each has a `type`, and may be `like` one of the game's `templates`.");
  heading(3, "Any thing");
  table(common);
  heading(3, "Any usable thing");
  table(usable);
  heading(3, "Any thing with a model");
  table(placed);
  for (const auto& kind : registry.kinds()) {
    Rows rows = rows_of(*kind.make());
    std::string text(kind.help);
    remove_shared(rows, common);
    if (remove_shared(rows, usable)) text += " It is [usable](#any-usable-thing).";
    if (remove_shared(rows, placed)) text += " It [has a model](#any-thing-with-a-model).";
    heading(3, fmt::format("`{}`", kind.name), text);
    table(rows);
  }
}

void Manual::kit() {
  const Path folder = data_folder() / "kit";

  heading(2, "The kit", "Every game can name these.");
  Problems problems;
  Library library({folder});
  const Node file = read_kit_files(folder, problems).value_or(Node{});
  for (const Node& section : file.children) {
    heading(3, "Kit " + section.key, "| Name | Fields |\n|---|---|");
    for (const Node& entry : section.children) {
      Node shown = entry;
      std::erase_if(shown.children, [](const Node& field) { return field.key == "barks"; });
      text_ += fmt::format("| `{}` | `{}` |\n", entry.key, shown.summary());
      if (section.key == "materials") library.materials.add(entry.key, {});
    }
  }
  heading(3, "Kit models", "| Name | Width, height, depth | Mount | Has |\n|---|---|---|---|");
  for (const std::string& name : library.model_names()) {
    text_ += row_for(name, *library.model(name));
  }
  std::vector<std::string> sounds = library.sound_names();
  std::erase_if(sounds,
                [](const std::string& name) { return name.back() >= '0' && name.back() <= '9'; });
  heading(3, "Kit sounds", fmt::format("`{}`", fmt::join(sounds, "`, `")));
}

}  // namespace

std::string write_manual(const Vocabulary& vocabulary) {
  Manual manual;
  manual.file("game.yaml", add_game_fields);
  manual.record<Item>("Item");
  manual.record<Counter>("Counter");
  manual.record<Ending>("Ending");
  manual.record<Objective>("Objective");
  manual.record<Clue>("Clue");
  manual.record<Station>("Station");
  manual.record<Lockpicking>("Lockpicking");
  manual.record<Tier>("Tier");
  manual.record<Profile>("Profile");
  manual.record<Topic>("Topic");
  manual.record<Choice>("Choice");
  manual.record<MaterialRecord>("Material");
  manual.record<Style>("Style");
  manual.record<Sky>("Sky");
  manual.file("A level file", add_level_fields);
  manual.record<Room>("Room");
  manual.record<Step>("Step");
  manual.record<Teletype::Entry>("Terminal line");
  manual.things(vocabulary.things);
  manual.family("Conditions", "What is true now. Plain `true` and `false` are conditions too.",
                vocabulary.conditions);
  manual.family("Events", "They count only while their step listens.", vocabulary.triggers);
  manual.family("Actions", "One that takes time holds up the next.", vocabulary.actions);
  manual.family("Walkthrough steps", "A file in `tests/` is a list of these.", order_kinds());
  manual.kit();
  return std::move(manual).finish();
}

}  // namespace creak
