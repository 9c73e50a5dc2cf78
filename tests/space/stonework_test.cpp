#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "rules/things/room.hpp"
#include "space/body.hpp"
#include "support/trial.hpp"

namespace creak {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::uint64_t seeds = 24;

constexpr std::string_view cathedral = R"(
rooms:
  nave: {from: [-5, -20], to: [5, 20], height: 16, style: nave}
  west: {from: [-9, -20], to: [-5, 20], height: 7, style: aisle}
  east: {from: [5, -20], to: [9, 20], height: 7, style: aisle}
things:
  start:       {type: start, at: [0, 0]}
  west_arcade: {type: arcade, between: [nave, west]}
  east_arcade: {type: arcade, between: [nave, east]}
  west_high:   {type: window, in: nave, at: [-5, 0], row: true, sill: 10, width: 2.4}
  east_high:   {type: window, in: nave, at: [5, 0], row: true, sill: 10, width: 2.4}
  west_low:    {type: window, in: west, at: [-9, 0], row: true, sill: 2.6, width: 1.8}
  east_low:    {type: window, in: east, at: [9, 0], row: true, sill: 2.6, width: 1.8}
)";

/// A hall of any size and stone style, with a gallery, an aisle, a porch, an apse and a crypt. Two
/// bare rooms with no way in lie hard against it: `loft` above, and `annex` to the west.
std::string random_church(Random& random) {
  constexpr std::array styles{"nave",   "aisle",    "chapel",    "cloister",
                              "vestry", "catacomb", "undercroft"};
  const auto style = [&] {
    return styles.at(static_cast<std::size_t>(random.whole(0, styles.size() - 1)));
  };
  const auto metres = [&](float low, float high) {
    return std::round(random.between(low, high) * 10) / 10;
  };
  const float width_m = metres(7, 11);
  const float length_m = metres(14, 24);
  const float height_m = metres(6, 14);
  const std::array chosen{style(), style(), style(), style(), style()};
  const std::array sizes_m{metres(3, 5.5F), metres(1.5F, width_m - 1.5F), metres(1, 2)};
  return fmt::format(R"(
rooms:
  hall:    {{from: [0, 0], to: [{w}, {l}], height: {h}, style: {0}}}
  gallery: {{from: [0, 0], to: [{w}, 3], elevation: 3, within: hall, walls: railing, style: {0}}}
  aisle:   {{from: [{w}, 0], to: [15, {l}], height: {aisle}, style: {1}}}
  porch:   {{from: [0, -4], to: [{w}, 0], height: {aisle}, style: {2}}}
  apse:    {{from: [2, {l}], to: [5, 28], height: {aisle}, style: {3}, joins: hall}}
  crypt:   {{from: [0, 0], to: [{w}, {l}], elevation: -3.6, height: 3.4, style: {4}}}
  loft:    {{from: [0, 0], to: [{w}, {l}], elevation: {above}, style: padded}}
  annex:   {{from: [-3, -4], to: [0, {l}], height: {above}, style: padded}}
things:
  start:  {{type: start, at: [3.5, 0, 5]}}
  arcade: {{type: arcade, between: [hall, aisle]}}
  way:    {{type: {way}, between: [hall, porch], at: [{x}, 0], width: {wide}}}
  up:     {{type: stairs, from: [2, 0, 7.5], to: [2, 3, 3]}}
  down:   {{type: stairs, from: [5, 0, 7], to: [5, -3.6, 12]}}
  pillar: {{type: column, at: [3.5, 0, 11], width: 0.5}}
)",
                     chosen[0], chosen[1], chosen[2], chosen[3], chosen[4], fmt::arg("w", width_m),
                     fmt::arg("l", length_m), fmt::arg("h", height_m),
                     fmt::arg("above", height_m + wall_thickness_m), fmt::arg("aisle", sizes_m[0]),
                     fmt::arg("x", sizes_m[1]), fmt::arg("wide", sizes_m[2]),
                     fmt::arg("way", random.between(0, 1) < 0.5F ? "door" : "arch"));
}

/// Calls `check(trial, random)` for each of the seeded churches.
template <class Check>
void each_church(const Check& check) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random = Random::stream(seed, "church");
    const std::string level = random_church(random);
    SCOPED_TRACE(level);
    Trial trial(one_level(level));
    check(trial, random);
  }
}

Bounds inside_of(Trial& trial, std::string_view room) {
  return trial.thing(room).whereabouts().local.grown({-half_wall_m, 0, -half_wall_m});
}

vec3 point_in(const Bounds& box, Random& random) {
  const vec3 share{random.between(0, 1), random.between(0, 1), random.between(0, 1)};
  return glm::mix(box.min, box.max, share);
}

vec3 any_direction(Random& random) {
  const float facing_deg = random.between(0, 360);
  return direction_of(facing_deg, random.between(-90, 90));
}

/// A place on the floor of one of a church's rooms where a body can stand.
vec3 standing_place(Trial& trial, std::string_view room, Random& random) {
  const Bounds inside = inside_of(trial, room);
  for (Surroundings around;;) {
    const vec3 feet = raised(plan(point_in(inside, random)), inside.min.y);
    around.gather(trial.view().space(), feet);
    // A body is stopped only from outside, so one would fit within a pier or across a door's leaf.
    if (trial.thing("way").whereabouts().contains(feet + up)) continue;
    const auto hit = trial.view().space().cast({feet + up * 0.1F, {1, 0, 0}, 20});
    if (hit && hit->entering && around.fits(feet, Body::standing_m)) return feet;
  }
}

TEST(Stonework, EveryRoomOfARandomChurchCanBeWalkedTo) {
  each_church([](Trial& trial, Random& /*random*/) {
    EXPECT_EQ(trial.attempt("[go: aisle, go: porch, go: gallery, go: apse, go: crypt]"), "");
  });
}

TEST(Stonework, NothingPokesIntoTheRoomsAboveAndBeside) {
  each_church([](Trial& trial, Random& /*random*/) {
    for (const char* room : {"loft", "annex"}) {
      const Bounds air = inside_of(trial, room).grown(-0.001F);
      for (const Fixture& fixture : trial.view().level().scenery.fixtures) {
        for (const auto& [a, b, c] : fixture.model->triangles()) {
          for (const Ray& edge : {Ray::between(a, b), Ray::between(b, c), Ray::between(c, a)}) {
            ASSERT_FALSE(air.entry(edge)) << room << fmt::format(" {} {} {}", a.x, a.y, a.z);
          }
        }
      }
    }
  });
}

TEST(Stonework, NoRayGetsOutAndHardlyOneSeesTheBackOfAFace) {
  constexpr int rays = 3000;
  each_church([](Trial& trial, Random& random) {
    for (const char* room : {"hall", "aisle", "porch", "apse", "crypt"}) {
      int backs = 0;
      for (int i = 0; i < rays; ++i) {
        const vec3 eye = standing_place(trial, room, random) + up * 1.5F;
        const Ray ray{eye, any_direction(random), 60};
        const auto hit = trial.view().space().cast(ray);
        ASSERT_TRUE(hit) << room;
        if (!hit->entering) ++backs;
      }
      EXPECT_LE(backs, rays / 1000) << room;
    }
  });
}

TEST(Stonework, WhateverStandsProudAtBodyHeightIsAnObstacle) {
  constexpr float proudest_m = 0.13F;  // The corner of the cap on a balustrade's post.
  each_church([](Trial& trial, Random& random) {
    for (const char* room : {"hall", "gallery", "aisle", "porch", "apse", "crypt"}) {
      for (int i = 0; i < 2000; ++i) {
        const vec3 feet = standing_place(trial, room, random);
        const vec3 from = feet + up * random.between(0.7F, Body::standing_m);
        const Ray reach{from, direction_of(random.between(0, 360)), Body::radius_m - proudest_m};
        ASSERT_FALSE(trial.view().space().cast(reach))
            << room << fmt::format(" at [{}, {}, {}]", from.x, from.y, from.z);
      }
    }
  });
}

TEST(Stonework, AVaultClearsItsWindowsAndItsGallery) {
  Trial trial(one_level(R"(
rooms:
  hall:    {from: [0, 0], to: [8, 20], height: 10, style: nave}
  gallery: {from: [0, 0], to: [8, 3], elevation: 4.5, within: hall, walls: railing, style: nave}
things:
  start:  {type: start, at: [4, 10]}
  lancet: {type: window, in: hall, at: [0, 11], sill: 5, width: 0.8, height: 2.5}
)"));
  const Space& space = trial.view().space();
  EXPECT_FALSE(space.cast({{3, 7.3F, 11}, {-1, 0, 0}, 4}, RayFilter::sight()));
  EXPECT_FALSE(space.cast({{0.6F, 4.6F, 0.6F}, up, Body::standing_m}));
  const auto web = space.cast({{1, 1, 9.4F}, up, 10});
  ASSERT_TRUE(web);
  EXPECT_LT(web->distance_m, 8.5F) << "the ceiling is flat";
}

TEST(Stonework, AWindowsHeadIsPointedAndItsPaneIsShown) {
  Trial trial(one_level(R"(
rooms:
  chapel: {from: [0, 0], to: [4, 7], height: 6, style: chapel}
things:
  start: {type: start, at: [2, 2]}
  row:   {type: window, at: [0, 2], row: true, sill: 1, width: 0.8, height: 2}
)"));
  const auto sees_out = [&](float y, float z) {
    return !trial.view().space().cast({{1, y, z}, {-1, 0, 0}, 1.3F}, RayFilter::sight());
  };
  EXPECT_TRUE(sees_out(2.9F, 1.75F));
  EXPECT_FALSE(sees_out(2.9F, 2.1F));
  EXPECT_TRUE(sees_out(2, 2.1F));
  EXPECT_TRUE(sees_out(2, 5.25F));
  const Scene scene = trial.scene();
  EXPECT_EQ(std::ranges::count(scene.stages[0].actors, trial.thing("row").id.value,
                               [](const Actor& actor) { return actor.key.index; }),
            2);
}

TEST(Stonework, AnArcadeWithASillIsCrossedOnlyAtItsWays) {
  const auto cloister = [](std::string_view fields) {
    return one_level(fmt::format(R"(
rooms:
  walk:  {{from: [0, 0], to: [3.5, 14], height: 4.2, style: cloister}}
  garth: {{from: [3.5, 0], to: [12, 14], height: 4.2, style: churchyard, ceiling: none}}
things:
  start:  {{type: start, at: [2, 2]}}
  arcade: {{type: arcade, between: [walk, garth], {}}}
)",
                                 fields));
  };
  for (const char* closed : {"sill: 0.8", "sill: 0.2", "skip: [1, 2, 3, 4]"}) {
    EXPECT_THAT(Trial(cloister(closed)).attempt("[go: garth]"), HasSubstr("no way leads there"));
  }
  EXPECT_EQ(Trial(cloister("sill: 0.8, ways: [3]")).attempt("[go: garth]"), "");
  EXPECT_THAT(problems_in(cloister("ways: [5]")), ElementsAre(HasSubstr("this wall has 4")));
  EXPECT_THAT(problems_in(cloister("bays: 12")), ElementsAre(HasSubstr("too narrow")));
  EXPECT_THAT(problems_in(cloister("height: 5")), ElementsAre(HasSubstr("room for 4.2 m")));
}

TEST(Stonework, ExtremeSizesGiveSoundModels) {
  Trial trial(one_level(R"(
rooms:
  closet:  {from: [-0.5, 0], to: [0, 0.5], height: 0.5, style: nave, spans: 8}
  chimney: {from: [-2, 2], to: [0, 3], height: 60, style: nave, bay: 2}
  hall:    {from: [0, 0], to: [60, 60], height: 2.4, style: undercroft, spans: 8}
  tower:   {from: [60, 0], to: [90, 30], height: 60, style: chapel, bay: 20}
things:
  start: {type: start, at: [3, 3]}
  hatch: {type: arch, between: [hall, chimney], width: 0.3, height: 0.3}
  slot:  {type: window, in: hall, at: [30, 0], width: 40, height: 0.4}
  slit:  {type: window, in: tower, at: [70, 0], width: 0.3, height: 50}
  vast:  {type: window, in: tower, at: [90, 15], width: 28}
  gate:  {type: door, between: [hall, tower], width: 20}
  stump: {type: column, at: [70, 10], width: 5, height: 0.5}
)"));
  for (const Fixture& fixture : trial.view().level().scenery.fixtures) {
    for (const Mesh& mesh : fixture.model->meshes) {
      for (const Vertex& vertex : mesh.vertices) {
        ASSERT_LT(glm::length(vertex.position), 200);
        ASSERT_NEAR(glm::length(vertex.normal), 1, 0.001);
      }
    }
  }
}

TEST(Stonework, ANaveWithAislesIsModestAndInChunks) {
  Trial trial(one_level(cathedral));
  std::size_t inside = 0;
  std::size_t outside = 0;
  for (const Fixture& fixture : trial.view().level().scenery.fixtures) {
    (fixture.cell == Cells::outdoors ? outside : inside) += fixture.model->triangles().size();
    const vec3 size = fixture.model->bounds.size();
    EXPECT_LT(std::max(size.x, size.z), 10);
  }
  EXPECT_LT(inside, 40000);
  EXPECT_LT(outside, 15000);
}

}  // namespace
}  // namespace creak
