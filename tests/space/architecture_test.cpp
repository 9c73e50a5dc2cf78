#include <gmock/gmock.h>

#include <set>

#include "rules/things/room.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

constexpr std::string_view house = R"(
rooms:
  hall:    {from: [0, 0], to: [6, 8], height: 5.8, style: parlour}
  landing: {from: [0, 0], to: [6, 2], elevation: 3, within: hall, walls: railing}
  bedroom: {from: [0, -4], to: [6, 0], elevation: 3}
  kitchen: {from: [0, -4], to: [6, 0]}
  vault:   {from: [6, -4], to: [9, 0]}
  alcove:  {from: [6, 5], to: [8, 8], joins: hall}
  cellar:  {from: [0, -4], to: [6, 0], elevation: -3, style: cellar}
  yard:    {from: [-3, 8], to: [9, 14], walls: none, ceiling: none, style: yard}
things:
  start:  {type: start, at: [3, 6]}
  up:     {type: stairs, from: [0.7, 0, 6], to: [0.7, 3, 2]}
  down:   {type: stairs, from: [1, 0, -3.3], to: [4.8, -3, -3.3]}
  top:    {type: door, between: [landing, bedroom]}
  arch:   {type: arch, between: [hall, kitchen]}
  front:  {type: door, between: [hall, yard]}
  sealed: {type: door, between: [kitchen, vault], jammed: true}
  sash:   {type: window, in: bedroom, at: [3, -4], sill: 0.2}
  step:   {type: block, from: [2.4, 3, -3.9], to: [3.6, 3.2, -3.4]}
  table:  {type: prop, model: table, at: [4, 4], facing: 30}
)";

const Room* room_at(Trial& trial, vec3 feet) {
  for (const Region* region : trial.view().level().regions) {
    if (region->bounds().overlaps({feet + up * Body::step_m, feet + up})) {
      return dynamic_cast<const Room*>(region);
    }
  }
  return nullptr;
}

TEST(Architecture, EveryRoomOfAHouseCanBeWalkedTo) {
  Trial trial(one_level(house));
  EXPECT_EQ(trial.attempt("[go: bedroom, go: cellar, go: alcove, go: yard, go: landing]"), "");
}

TEST(Architecture, RandomInputNeverLeavesTheLevelOrPassesAShutDoor) {
  Trial trial(one_level(house));
  std::set<std::string> visited;
  for (const char* start : {"hall", "bedroom", "landing", "kitchen", "cellar", "yard"}) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      trial.session().restart(seed);
      trial.play(fmt::format("[go: {}]", start));
      Fidget fidget(seed + Hash().add(start).value());
      for (int tick = 0; tick < 6000; ++tick) {
        trial.session().tick(fidget.next());
        const Room* room = room_at(trial, trial.feet());
        ASSERT_NE(room, nullptr) << "from " << start << ", seed " << seed << ", tick " << tick;
        ASSERT_LT(trial.state().player.fall_speed, 5)
            << "fell, from " << start << ", seed " << seed;
        visited.insert(room->name);
      }
    }
  }
  EXPECT_THAT(visited,
              testing::ElementsAre("alcove", "bedroom", "cellar", "hall", "kitchen", "yard"));
}

TEST(Architecture, AnEnclosedRoomHasNoCrackForARay) {
  Trial trial(one_level(house));
  Random random;
  for (int i = 0; i < 20000; ++i) {
    const vec3 from(random.between(6.3F, 8.7F), random.between(0.1F, 2.7F),
                    random.between(-3.7F, -0.3F));
    const vec3 direction = direction_of(random.between(0, 360), random.between(-90, 90));
    ASSERT_TRUE(trial.view().space().cast({from, direction, 6}));
  }
}

TEST(Architecture, TheTrimOfAHouseIsNoObstacle) {
  const auto obstacles_in = [](std::string_view style) {
    Trial trial(one_level(fmt::format(R"(
rooms:
  room:   {{from: [0, 0], to: [6, 8], height: 3.2, style: {0}}}
  alcove: {{from: [6, 5], to: [8, 8], joins: room, style: {0}}}
things:
  start: {{type: start, at: [3, 6]}}
  sash:  {{type: window, in: room, at: [3, 0]}}
)",
                                      style)));
    return trial.view().level().scenery.obstacles.size();
  };
  for (const char* style : {"parlour", "dining", "bedroom", "cellar"}) {
    EXPECT_EQ(obstacles_in(style), obstacles_in("kitchen")) << style;
  }
}

TEST(Architecture, FlightsCanBeStackedOrAskew) {
  Trial trial(one_level(R"(
rooms:
  ground: {from: [0, 0], to: [8, 8]}
  first:  {from: [0, 0], to: [8, 8], elevation: 3}
  second: {from: [0, 0], to: [8, 8], elevation: 6}
  third:  {from: [0, 0], to: [8, 8], elevation: 9}
things:
  start: {type: start, at: [4, 0, 7]}
  one:   {type: stairs, from: [0.7, 0, 6], to: [0.7, 3, 2]}
  two:   {type: stairs, from: [0.7, 3, 6], to: [0.7, 6, 2]}
  askew: {type: stairs, from: [3.5, 6, 6], to: [6.5, 9, 3]}
)"));
  EXPECT_EQ(trial.attempt("[go: [4, 9, 1], go: [4, 0, 1]]"), "");
}

TEST(Architecture, ADropGoesOneWay) {
  Trial trial(one_level(R"(
rooms:
  loft: {from: [0, 0], to: [4, 4], elevation: 2}
  pit:  {from: [4, 0], to: [8, 4], height: 5}
things:
  start: {type: start, at: [1, 2]}
  hatch: {type: door, between: [loft, pit], drop: true}
)"));
  EXPECT_EQ(trial.attempt("[go: [7, 0, 3]]"), "");
  EXPECT_THAT(trial.attempt("[go: loft]"), testing::HasSubstr("no way leads there"));
}

TEST(Architecture, ThingsRestOnTablesBlocksAndRugsAndHangOnWalls) {
  Trial trial(one_level(two_rooms("", R"(
  on_table: {type: pickup, item: key, atop: table}
  table:    {type: prop, model: table, at: [2, 5]}
  on_block: {type: pickup, item: key, at: [-3, 5]}
  block:    {type: block, from: [-3.5, 0, 4], to: [-2.5, 0.9, 6]}
  on_rug:   {type: pickup, item: key, at: [0, -4]}
  rug:      {type: prop, model: rug, at: [0, -4]}
  picture:  {type: prop, model: mirror, at: [4, 3]}
  bulb:     {type: light, model: bulb, at: [1, 3]}
)")));
  const auto pose = [&](const char* name) { return trial.thing(name).whereabouts().pose; };
  EXPECT_NEAR(pose("on_table").position.y, 0.76, 0.005);
  EXPECT_NEAR(pose("on_block").position.y, 0.9, 0.001);
  EXPECT_NEAR(pose("on_rug").position.y, 0.01, 0.002);
  EXPECT_EQ(pose("picture"), (Pose{{3.9F, 1.5F, 3}, 270}));
  EXPECT_FLOAT_EQ(pose("bulb").position.y, 2.8F);
}

}  // namespace
}  // namespace creak
