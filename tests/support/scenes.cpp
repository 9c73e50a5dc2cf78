#include "support/scenes.hpp"

namespace creak {
namespace {

Files hallway_game(std::string_view fields) {
  return one_level(fmt::format("hallway: {{{}}}\n", fields));
}

/// A point on one of a room's walls, clear of its corners.
std::string on_wall(vec2 size, int side, float y, Random& random) {
  const vec2 point(random.between(0.8F, size.x - 0.8F), random.between(0.8F, 1.2F));
  const std::array<vec2, 3> points{{{0, point.y}, {point.x, 0}, {size.x, point.y}}};
  const vec2 chosen = points.at(static_cast<std::size_t>(side));
  return fmt::format("[{}, {}, {}]", chosen.x, y, chosen.y);
}

std::string random_segment(Random& random) {
  const vec2 size(random.between(2.5F, 7), random.between(7, 12));
  const bool climbs = random.whole(0, 2) == 0;
  const float rise_m = climbs ? random.between(1, 2.5F) : 0;
  std::string text =
      fmt::format("rooms:\n  room: {{from: [0, 0], to: [{}, {}], height: 5.5}}\n", size.x, size.y);
  if (climbs) {
    text += fmt::format(
        "  top: {{from: [0, 0], to: [{}, 2.4], elevation: {}, within: room, walls: railing}}\n",
        size.x, rise_m);
  }
  text += fmt::format("things:\n  entry: {{type: mark, at: [{}, 0, {}]}}\n",
                      random.between(0.8F, size.x - 0.8F), size.y);
  text += fmt::format("  exit: {{type: mark, at: {}}}\n",
                      on_wall(size, random.whole(0, 2), rise_m, random));
  if (climbs) {
    text +=
        fmt::format("  stairs: {{type: stairs, from: [0.7, 0, 5], to: [0.7, {}, 2.4]}}\n", rise_m);
  }
  return text + "story: {count: [{when: start, do: [add: n]}]}\n";
}

}  // namespace

std::string two_rooms(std::string_view door_fields, std::string_view rest, float distance_m) {
  return fmt::format(R"(
rooms:
  near: {{from: [-4, 0], to: [4, 8]}}
  far: {{from: [-4, -8], to: [4, 0]}}
things:
  start: {{type: start, at: [0, {}]}}
  door: {{type: door, between: [near, far], {}}}
{})",
                     distance_m, door_fields, rest);
}

std::string open_floor(std::string_view rest) {
  return fmt::format(R"(
rooms:
  floor: {{from: [-20, -30], to: [20, 10], height: 4}}
things:
  start: {{type: start, at: [0, 0]}}
{})",
                     rest);
}

Files guarded_rooms(int side, int guards, std::uint64_t seed, std::string_view more) {
  constexpr std::array profiles{"watchman", "verger", "sergeant"};
  Random random{seed};
  std::string rooms = "rooms:\n";
  std::string things = "things:\n  start: {type: start, at: [1, 1], facing: south}\n";
  for (int room = 0; room < side * side; ++room) {
    const glm::ivec2 corner = 6 * glm::ivec2(room % side, room / side);
    rooms += fmt::format("  r{}: {{from: [{}, {}], to: [{}, {}], style: crypt}}\n", room, corner.x,
                         corner.y, corner.x + 6, corner.y + 6);
    things +=
        fmt::format("  pillar{}: {{type: block, from: [{}.6, 0, {}.6], to: [{}.4, 2.8, {}.4]}}\n",
                    room, corner.x + 2, corner.y + 2, corner.x + 3, corner.y + 3);
    if (room % 9 != 0) {
      things += fmt::format(
          "  lamp{}: {{type: light, model: candelabrum, at: [{}.4, {}.4], brightness: 3, dousable: "
          "true}}\n",
          room, corner.x + 5, corner.y + 5);
    }
    for (const int next :
         {room % side < side - 1 ? room + 1 : -1, room / side < side - 1 ? room + side : -1}) {
      if (next < 0) continue;
      things += fmt::format("  way{0}_{1}: {{type: {2}, between: [r{0}, r{1}]}}\n", room, next,
                            random.whole(0, 1) == 0 ? "door" : "arch");
    }
  }
  const auto stop = [&] {
    const auto along = [&] {
      return static_cast<float>(6 * random.whole(0, side - 1)) + random.between(1, 2);
    };
    const float x = along();
    return fmt::format("{{at: [{}, {}], wait: 1}}", x, along() + 3);
  };
  for (int guard = 0; guard < guards; ++guard) {
    const std::array stops{stop(), stop(), stop()};
    things += fmt::format("  guard{}: {{type: guard, profile: {}, route: [{}]}}\n", guard,
                          profiles.at(static_cast<std::size_t>(guard % 3)), fmt::join(stops, ", "));
  }
  return one_level(rooms + things, more);
}

Files random_hallway(std::uint64_t seed, std::string_view fields,
                     const std::vector<std::string>& segments) {
  Random random = Random::stream(seed, "shapes");
  Files files = hallway_game(fields);
  for (const std::string& name : segments) {
    files["levels/" + name + ".yaml"] = random_segment(random);
  }
  return files;
}

Files left_turns(int props, std::string_view more_things) {
  // The exit is right beside the entry, so each segment lies over the one before last, and its
  // wing lies over the one before.
  std::string bend = R"(
rooms:
  room: {from: [0, 0], to: [6, 6], style: parlour}
  wing: {from: [6, 0], to: [9, 13], joins: room, style: parlour}
things:
  entry: {type: mark, at: [1, 6], facing: north}
  exit: {type: mark, at: [0, 4], facing: west}
  lamp: {type: light, model: bulb, at: [3, 3], range: 8}
)";
  for (int i = 0; i < props; ++i) {
    const vec2 at = vec2(2.4F, 0.3F) + vec2(i % 30, i / 30) * 0.12F;
    bend += fmt::format("  bottle_{}: {{type: prop, model: bottle, at: [{}, {}], solid: {}}}\n", i,
                        at.x, at.y, i % 3 == 0);
  }
  Files files = hallway_game("regular: [bend]");
  files["levels/bend.yaml"] = bend.append(more_things);
  return files;
}

}  // namespace creak
