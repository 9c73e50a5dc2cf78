#include "rules/things/mark.hpp"

#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/player/movement.hpp"
#include "rules/things/room.hpp"

namespace creak {
namespace {

class Start : public Mark {
 public:
  void place(Site& site) override {
    Mark::place(site);
    demands.stood_on = true;
    if (site.level.start != nullptr) {
      site.report("type", fmt::format("`{}` is already the start. Make one a mark.",
                                      site.level.start->name));
    }
    site.level.start = this;
  }
};

}  // namespace

void Mark::declare(Fields& fields) {
  fields.add("at", at_, "Where it is.").required();
  fields.add("in", in_, "The room, where there are floors above one another.");
  fields.add("facing", facing_, "Which way it points: north, by default.");
  fields.add("pitch", pitch_deg_, "How far up a camera here looks.").unit("°").range(-85, 85);
  Thing::declare(fields);
}

void Mark::place(Site& site) {
  box_ = {{site.locate(at_, in_, "at").value_or(vec3(0)), facing_.value_or(Facing{}).degrees},
          {vec3(0), vec3(0)}};
}

void Mark::verify(Site& site) const {
  if (!demands.stood_on) return;
  const vec3 feet = pose().position;
  const Surroundings around = site.surroundings(feet);
  const auto is_beneath = [&](const Room* room) {
    return room->plan().covers(plan(feet)) && room->plan().box.min.y <= feet.y + Body::step_m;
  };
  if (!around.resolve(feet, Body::standing_m)) {
    site.report("at", "The player cannot stand here. Move it 0.35 m clear of walls and furniture.");
  } else if (!around.ground(feet, Body::step_m) && std::ranges::none_of(site.rooms, is_beneath)) {
    site.report("at", "There is no floor under this place. Move it into a room.");
  }
}

vec3 Mark::eye_catcher(const View& /*view*/) const {
  return pose().position + up * (is_on_floor() ? eye_height_m(false) : 0);
}

bool has_start(const Level& level) {
  if (level.hallway || level.ends.entry != nullptr) return true;
  return std::ranges::any_of(level.things,
                             [](const auto& thing) { return thing->type == "start"; });
}

void add_mark(Vocabulary& vocabulary) {
  vocabulary.things.add<Start>("start", "Where the player starts, or arrives by `travel`.");
  vocabulary.things.add<Mark>("mark", "A place for a teleport, a camera, a sound or the bot.");
}

}  // namespace creak
