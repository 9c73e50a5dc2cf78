#include "rules/load/level_loader.hpp"

#include <algorithm>
#include "rules/load/inheritance.hpp"

#include "rules/load/segments.hpp"
#include "rules/things/mark.hpp"
#include "rules/things/room.hpp"

namespace creak {

void LevelFile::declare(Fields& fields) {
  fields.add("rooms", rooms, "[Rooms](#room), by name.");
  fields.add("things", things, "[Things](#things), by name. They share their names with rooms.");
  fields.add("story", story, "Sequences by name, each a list of [steps](#step).");
  fields.add("flags", flags, "Flags of this level alone, each with its first value.");
  fields.add("counters", counters, "[Counters](#counter) of this level alone.");
  fields.add("hallway", hallway, "Makes it a hallway of other levels, with no rooms of its own.");
  atmosphere.declare(fields);
}

LevelLoader::LevelLoader(Level& level, Node root, const Section& templates, GameReader& reader)
    : level_(level), root_(std::move(root)), templates_(templates), reader_(reader) {
  if (reader.expect(root_, Node::Kind::map, "`rooms:` and `things:`")) reader.read(root_, file_);
  level.atmosphere = file_.atmosphere;
  level.hallway = file_.hallway;
  Fields of_atmosphere;
  file_.atmosphere.declare(of_atmosphere);
  level.has_atmosphere = std::ranges::any_of(
      of_atmosphere.list(), [&](const Field& field) { return root_.find(field.name) != nullptr; });
  read_tallies(file_.flags, file_.counters, {level.flags, level.counters, level.variables}, reader);
  for (const Node& entry : file_.rooms.entries()) add_thing(entry, true);
  for (const Node& entry : file_.things.entries()) add_thing(entry, false);
  link_ends(level, reader);
  if (level.hallway && !entries_.empty()) {
    reader.report(entries_.front().record.at,
                  "A hallway has no rooms or things. Put them in a segment.");
  }
}

void LevelLoader::add_thing(const Node& entry, bool is_room) {
  const std::size_t reports = reader_.problems().reports();
  const Node none;
  Node record =
      inherit(entry, templates_.map != nullptr ? *templates_.map : none, "template", reader_);
  const bool expanded = reader_.problems().reports() == reports;
  auto thing = expanded ? make_thing(record, is_room) : nullptr;
  const bool is_known = thing != nullptr;
  if (!is_known) thing = std::make_unique<Thing>();
  thing->name = entry.key;
  thing->id = ThingId::at(level_.things.size());
  if (level_.things.add(entry.key, std::move(thing))) {
    entries_.push_back(
        {std::move(record), is_known ? Site::Status::waiting : Site::Status::faulty});
  } else {
    reader_.report(entry.key_at, fmt::format("A room is also named `{}`. Rename one.", entry.key));
  }
}

std::unique_ptr<Thing> LevelLoader::make_thing(const Node& record, bool is_room) const {
  if (is_room) return std::make_unique<Room>();
  const Node* type = record.find("type");
  if (type == nullptr) {
    reader_.report(record.at, "`type` is missing. " +
                                  suggestion("", reader_.vocabulary.things.kinds().names()));
    return nullptr;
  }
  const auto* kind = reader_.vocabulary.things.look_up(*type, reader_);
  if (kind == nullptr) return nullptr;
  auto thing = kind->make();
  thing->type = kind->name;
  return thing;
}

void LevelLoader::read() {
  reader_.level = &level_;
  for (auto& thing : level_.things) read_thing(*thing, entries_[thing->id.index()]);

  for (const Node& entry : file_.story.entries()) level_.story.add(entry.key, {});
  std::size_t index = 0;
  for (const Node& entry : file_.story.entries()) {
    reader_.path() = {level_.name, "story", entry.key};
    level_.story[index].read(entry, index, level_.variables, reader_);
    ++index;
  }
}

void LevelLoader::read_thing(Thing& thing, Site::Entry& entry) {
  if (entry.status == Site::Status::faulty) return;
  const std::size_t reports = reader_.problems().reports();
  reader_.path() = {level_.name, "things", thing.name};
  Name ignored;
  Fields fields;
  thing.declare(fields);
  fields.add("like", ignored, "");
  if (dynamic_cast<Room*>(&thing) == nullptr) fields.add("type", ignored, "");
  reader_.read_fields(entry.record, fields);
  thing.link(reader_);
  if (reader_.problems().reports() > reports) entry.status = Site::Status::faulty;
}

void LevelLoader::build(const Level* first_level) {
  if (level_.hallway) check_hallway(*level_.hallway, *root_.find("hallway"), reader_);
  for (auto& thing : level_.things) thing->demands = reader_.demands_on(*thing);
  Site site(level_, entries_, reader_.loading().library, reader_.problems());
  site.build();
  for (auto& thing : level_.things) {
    thing->allot(level_.variables);
    if (thing->can_vanish()) level_.conditional.push_back(thing.get());
    if (thing->demands.watched) level_.watched.push_back(thing.get());
  }
  if (&level_ == first_level && !has_start(level_)) {
    reader_.report(root_.source_of("things"),
                   "The first level needs a start, such as `start: {type: start, at: [1, 1]}`.");
  }
}

}  // namespace creak
