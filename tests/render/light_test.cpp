#include <gmock/gmock.h>

#include "camera.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

constexpr vec2 middle(0.5F);

constexpr std::string_view plain_materials = R"(
materials:
  card: {tint: "#c0c0c0", mottle: 0}
  red_glass: {tint: "#ff2010", see_through: true}
)";

/// A room whose north wall is a plain card, with a window in its south wall.
Files card_room(std::string_view fields, std::string_view things) {
  return one_level(fmt::format(R"({}
fog_density: 0
grade: {{bloom: 0, vignette: 0, grain: 0}}
rooms:
  room: {{from: [-4, -0.1], to: [4, 4], height: 5, walls: card, floor: card}}
things:
  start: {{type: start, at: [3, 3]}}
{})",
                               fields, things),
                   plain_materials);
}

class AtEachPreset : public testing::TestWithParam<Detail> {
 protected:
  /// The light that is drawn on a point of the card. It is found by matching the picture with one
  /// under plain ambient light, so it does not depend on how light becomes a picture.
  static float drawn_level(Camera& camera, vec3 point) {
    const vec3 eye = point + vec3(0.5F, 0, 1);
    const float shown = colour_at(camera.take(camera.scene_from(eye, point)), middle).g;
    Atmosphere even = camera.trial.view().atmosphere();
    even.own_moon = Moon{.brightness = 0, .indoors = 0};
    vec2 span(0, 1);
    for (int step = 0; step < 9; ++step) {
      const float root = (span.x + span.y) / 2;
      even.ambient.linear = vec3(root * root);
      Scene scene = camera.scene_from(eye, point, &even);
      scene.stages.front().lights.clear();
      (colour_at(camera.take(scene), middle).g < shown ? span.x : span.y) = root;
    }
    return span.x * span.y;
  }

  /// Gives the light level there.
  static float expect_agreement(Camera& camera, vec3 point) {
    const float level = light_level(camera.trial.view(), point + vec3(0, 0, 0.01F));
    EXPECT_NEAR(drawn_level(camera, point), level, 0.06F * level + 0.002F) << point.x;
    return level;
  }
};

TEST_P(AtEachPreset, TheLightLevelIsTheDrawnBrightnessLitShadowedAndDoused) {
  constexpr vec3 open(-2, 2, 0);
  constexpr vec3 screened(2, 2, 0);
  Camera camera(card_room("sky: moonless\nambient: '#303030'\nhaze: 0\ndust: 0", R"(
  lamp: {type: light, at: [-2, 2, 2], range: 3.5, brightness: 2, colour: "#ffffff",
         lit: {not: {flag: a}}}
  other: {type: light, at: [2, 2, 2], range: 3.5, brightness: 2, colour: "#ffffff",
         lit: {not: {flag: a}}}
  screen: {type: block, from: [1.6, 0, 1.6], to: [2.4, 3, 1.7]}
)"),
                GetParam());
  const float lit = expect_agreement(camera, open);
  const float bounced = expect_agreement(camera, screened);
  camera.set_flag("a");
  const float doused = expect_agreement(camera, open);
  EXPECT_GT(lit, 3 * bounced);
  EXPECT_GT(bounced, 2 * doused);
  EXPECT_EQ(expect_agreement(camera, screened), doused);
}

TEST_P(AtEachPreset, TheLightLevelIsTheDrawnBrightnessInAConeAndInAMoonbeam) {
  Camera camera(card_room(R"(
moon: {bearing: south, height: 10, colour: "#ffffff", indoors: 0.3}
ambient: "#303030"
haze: 0
dust: 0)",
                          R"(
  spot: {type: light, at: [-2, 2, 2], pitch: 0, cone: 40, range: 5, colour: "#ffffff"}
  hole: {type: window, in: room, at: [2, 4], sill: 2, width: 0.6, height: 1.4}
)"),
                GetParam());
  const float beside = expect_agreement(camera, {-0.5F, 2, 0});
  EXPECT_GT(expect_agreement(camera, {-2, 2, 0}), 5 * beside);
  EXPECT_GT(expect_agreement(camera, {2, 1.82F, 0}), 5 * beside);
}

TEST_P(AtEachPreset, NoLightHazeOrBloomComesThroughAWall) {
  for (const char* shape : {"", "cone: 90, pitch: 0, facing: south"}) {
    const std::string lamp = fmt::format(
        "  lamp: {{type: light, model: bulb, at: [2, 1.5, -0.3], brightness: 40, range: 12, "
        "lit: {{flag: a}}, {}}}\nhaze: 10\ndust: 4",
        shape);
    // With the door open the lamp does shine into this room, but not on the wall that hides it.
    Camera camera(one_level(two_rooms("", lamp)), GetParam());
    const auto picture = [&] {
      return camera.take(camera.scene_from({3, 1.5F, 1.5F}, {3, 1.5F, 0}));
    };
    for (const char* deed : {"[]", "[use: door, go: start]"}) {
      camera.trial.session().restart(0);
      camera.trial.play(deed);
      const Image dark = picture();
      camera.set_flag("a");
      EXPECT_EQ(difference(dark, picture(), 4), 0) << shape << deed;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Picture, AtEachPreset,
                         testing::Values(Detail::low, Detail::medium, Detail::high),
                         [](const auto& each) { return std::string(name_of(each.param)); });

TEST(Picture, StainedGlassColoursTheMoonlightAndItsShaft) {
  Camera camera(card_room("moon: {bearing: south, height: 20, colour: '#ffffff'}\nhaze: 3", R"(
  red: {type: window, in: room, at: [-2, 4], sill: 2.5, glass: red_glass}
)"));
  const vec3 patch = colour_at(camera.take(camera.scene_from({0, 2, 1}, {-2, 1.7F, 0})), middle);
  const vec3 shaft = colour_at(camera.take(camera.scene_from({0, 2.4F, 2}, {-4, 2.4F, 2})), middle);
  const vec3 below = colour_at(camera.take(camera.scene_from({0, 1, 2}, {-4, 1, 2})), middle);
  EXPECT_GT(patch.r, 2 * patch.b);
  EXPECT_GT(shaft.r, below.r + 30);
}

TEST(Picture, RainFallsInTheOpenAndNotUnderARoof) {
  Camera camera(one_level(R"(
rain: 1
grade: {grain: 0}
rooms:
  yard: {from: [-9, -9], to: [9, 0], ceiling: none, height: 6}
  porch: {from: [-9, 0], to: [9, 9], walls: none, joins: yard}
things:
  start: {type: start, at: [0, 1]}
  back: {type: block, from: [-9, 0, 7], to: [9, 2.7, 7.2]}
)"));
  const auto motion = [&](vec3 target) {
    Scene scene = camera.scene_from({0, 1.4F, 0.5F}, target);
    scene.field_of_view_deg = 20;
    const Image before = camera.take(scene);
    scene.time_s += 0.3F;
    return difference(before, camera.take(scene), 6);
  };
  EXPECT_GT(motion({0, 1.4F, -9}), 0.01);
  EXPECT_EQ(motion({0, 1.4F, 7}), 0);
}

TEST(Picture, ADecalLiesOnTheNearestWallTakesItsLightAndStaysOnItsOwnSide) {
  Camera camera(one_level(two_rooms("", R"(
  lamp: {type: light, at: [2, 1.5, 1.5], lit: {flag: b}}
  stain: {type: decal, image: blood, at: [2, 1.5, 0.4], size: 2, present: {flag: a}}
)")));
  const auto from = [&](float z) {
    return camera.take(camera.scene_from({2, 1.5F, z}, {2, 1.5F, 0}));
  };
  const Image front = from(1);
  const Image back = from(-1);
  camera.set_flag("a");
  const Image stained = from(1);
  EXPECT_GT(difference(front, stained, 12), 0.05);
  EXPECT_EQ(difference(back, from(-1), 2), 0);
  camera.set_flag("b");
  EXPECT_GT(colour_at(from(1), middle).r, 2 * colour_at(stained, middle).r);
}

TEST(Decal, NamesAnImageThatIsMissing) {
  EXPECT_THAT(problems_in(one_level(open_floor("  stain: {type: decal, image: blod, at: [1, 1]}"))),
              testing::ElementsAre(testing::HasSubstr("decal_blood")));
}

TEST(Picture, AFlameMovesWhileItIsLitAndIsGoneWhenItIsNot) {
  Camera camera(one_level(open_floor(R"(
  candle: {type: light, model: candle, at: [0, -3], lit: {not: {flag: a}}}
dust: 0
grade: {grain: 0}
)")));
  const auto at = [&](float time_s) {
    Scene scene = camera.scene_from({0, 0.19F, -2.8F}, {0, 0.19F, -3});
    scene.time_s = time_s;
    return camera.take(scene);
  };
  EXPECT_GT(colour_at(at(0), middle).r, 220);
  EXPECT_GT(difference(at(0), at(0.7F)), 0.001);
  camera.set_flag("a");
  EXPECT_LT(colour_at(at(0), middle).r, 60);
  EXPECT_EQ(difference(at(0), at(0.7F), 2), 0);
}

}  // namespace
}  // namespace creak
