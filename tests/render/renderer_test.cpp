#include "render/renderer.hpp"

#include <gmock/gmock.h>

#include "app/places.hpp"
#include "camera.hpp"
#include "render/flash_limiter.hpp"
#include "render/scale_governor.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

TEST(Picture, PointAndSpotLightsCastShadows) {
  for (const char* shape : {"", "cone: 100, pitch: 0"}) {
    Camera camera(one_level(open_floor(fmt::format(R"(
  wall: {{type: block, from: [-9, 0, -3.2], to: [9, 4, -3], material: plaster}}
  screen: {{type: block, from: [-9, 0, 1], to: [0, 4, 1.1]}}
  lamp: {{type: light, at: [0, 1.6, 2], range: 20, brightness: 6, {}}}
)",
                                                   shape))));
    const Image image = camera.picture();
    EXPECT_GT(colour_at(image, {0.6, 0.5}).r, 1.8 * colour_at(image, {0.4, 0.5}).r) << shape;
  }
}

TEST(Picture, NoLightComesThroughAWallOrAShutDoor) {
  Camera camera(one_level(
      two_rooms("prompt: ' '",
                "  lamp: {type: light, at: [0, 1.5, -1], brightness: 20, lit: {flag: a}}", 3)));
  const Image dark = camera.picture();
  camera.trial.session().play().set(camera.trial.game().flags.find("a")->var, true);

  EXPECT_EQ(difference(dark, camera.picture()), 0);
  camera.trial.play("[use: door, go: start, look: door]");
  EXPECT_GT(difference(dark, camera.picture()), 0.1);
}

TEST(Picture, ShadowsAreRedrawnOnlyWhenSomethingInRangeMoves) {
  Camera camera(one_level(two_rooms("", "  lamp: {type: light, at: [1, 2]}")));
  EXPECT_EQ(camera.counts().shadow_faces, 6);
  camera.trial.pass(0.2F, {.move = {0, 1}});
  EXPECT_EQ(camera.counts().shadow_faces, 0);
  camera.trial.play("[hold: {use: true, for: 0.2}]");
  EXPECT_THAT(camera.counts().shadow_faces, testing::AllOf(testing::Gt(0), testing::Lt(6)));
}

TEST(Picture, ARoomTakesAnyNumberOfLights) {
  std::string lamps =
      "  wall: {type: block, from: [-9, 0, -8.2], to: [9, 4, -8], material: plaster}\n";
  for (int i = 0; i < 40; ++i) {
    lamps += fmt::format("  lamp_{}: {{type: light, at: [{}, 1.6, -7.6], range: 1}}\n", i,
                         0.3F * static_cast<float>(i) - 5.85F);
  }
  Camera camera(one_level(open_floor(lamps)));
  EXPECT_EQ(camera.counts().lights, 40);
  const Image image = camera.picture();
  for (const float x : {0.25F, 0.5F, 0.75F}) EXPECT_GT(colour_at(image, {x, 0.5}).r, 150) << x;
}

TEST(Picture, FogSwallowsWhatIsFar) {
  Camera camera(one_level(open_floor("fog: '#ff0000'\nfog_density: 0.1")));
  const Image image = camera.picture();
  EXPECT_GT(colour_at(image, {0.5, 0.5}).r, colour_at(image, {0.5, 0.95}).r + 30);
}

TEST(Picture, ASegmentThatFoldsOverTheLastDoesNotShowThroughIt) {
  Camera camera(left_turns());
  camera.trial.play("[advance: 1]");
  ASSERT_TRUE(camera.trial.holds("{open: entry_door}"));
  for (const Eye& eye :
       {Eye{{7.5F, 1.6F, 3}, rotation_of(180, 0)}, Eye{{1, 1.6F, 3}, rotation_of(90, 0)}}) {
    Scene joined = camera.trial.scene();
    joined.eye = eye;
    Scene alone = joined;
    alone.stages.resize(1);
    camera.display.begin();
    EXPECT_LT(difference(camera.display.capture(joined), camera.display.capture(alone)), 0.002);
  }
}

TEST(Picture, CrossingAJointChangesNothingAndRedrawsNoShadow) {
  Files files = left_turns();
  files["game.yaml"] += "  gun: {model: pistol, start: 1, gun: {ammo: key}}";
  Camera camera(files);
  State before = camera.trial.state();
  int crossings = 0;
  camera.trial.play("[advance: 3]", {.after_tick = [&](Session& session) {
                      if (before.player.instance != session.state.player.instance) {
                        ++crossings;
                        Session earlier(session.game);
                        earlier.restore(before);
                        Scene scene = compose_scene(earlier.view());
                        scene.hands = camera.trial.scene().hands;
                        scene.eye = camera.trial.scene().eye.carried_by(scene.stages.back().frame);
                        camera.display.begin();
                        const Image last = camera.display.capture(scene);
                        EXPECT_EQ(camera.counts().shadow_faces, 0);
                        // The gun, which covers 2% of the picture, takes its bounced light from the
                        // new room.
                        EXPECT_LT(difference(last, camera.display.capture(camera.trial.scene())),
                                  0.006);
                      }
                      before = session.state;
                    }});
  EXPECT_EQ(crossings, 3);
}

TEST(Picture, TheGlitchHasTwoLevels) {
  Camera camera(left_turns());
  camera.display.begin();
  const auto mean_change = [&](Glitch level) {
    float sum = 0;
    Scene scene = camera.trial.scene();
    for (int i = 0; i < 8; ++i) {
      scene.time_s = 0.3F * static_cast<float>(i);
      Scene glitched = scene;
      glitched.glitch = strength_of(level);
      sum += difference(camera.display.capture(scene), camera.display.capture(glitched));
    }
    return sum / 8;
  };
  EXPECT_GT(mean_change(Glitch::subtle), 0);
  EXPECT_GT(mean_change(Glitch::full), 4 * mean_change(Glitch::subtle));
}

TEST(FlashLimiter, KeepsAFlickerUnderThreeFlashesASecond) {
  Trial trial(one_level(open_floor(
      "  lamp: {type: light, at: [0, -2]}\nstory: {s: [do: [flicker: {light: lamp, for: 20}]]}")));
  const auto flashes_per_s = [&](bool limited) {
    trial.session().restart(0);
    FlashLimiter limiter;
    float extreme = 1;
    float direction = -1;
    float turns = 0;
    for (int tick = 0; tick < ticks_in(20); ++tick) {
      trial.session().tick();
      Scene scene = trial.scene();
      if (limited) limiter.apply(scene);
      const float change = (scene.stages[0].lights.at(0).light.brightness - extreme) * direction;
      if (change > 0 || change < -0.1F) extreme += change * direction;
      if (change < -0.1F) direction = -direction, ++turns;
    }
    return turns / 2 / 20;
  };
  EXPECT_GT(flashes_per_s(false), 3);
  EXPECT_THAT(flashes_per_s(true), testing::AllOf(testing::Gt(1), testing::Lt(3)));
}

TEST(ScaleGovernor, FallsToFitItsBudgetIgnoresHitchesAndRecovers) {
  constexpr float budget_s = 0.04F;
  ScaleGovernor governor;
  const auto run = [&](float full_s, int hitch_every) {
    for (int i = 1; i <= 300; ++i) {
      const float hitch_s = i % hitch_every == 0 ? 1 : 0;
      governor.note_frame(full_s * governor.scale() * governor.scale() + hitch_s, budget_s);
    }
    return governor.scale();
  };
  EXPECT_EQ(run(0.035F, 5), 1);
  EXPECT_FLOAT_EQ(run(0.06F, 1000), 0.8F);
  EXPECT_FLOAT_EQ(run(9, 1000), 0.6F);
  EXPECT_EQ(run(0.02F, 5), 1);
}

TEST(Text, IsShapedWithLigaturesFallbackAndDirection) {
  Fonts fonts(data_folder() / "fonts");
  const auto width = [&](std::string_view text) {
    return fonts.shape(text, {Typeface::roman, 60}).width_px;
  };
  EXPECT_LT(width("AV"), width("A") + width("V") - 2);
  EXPECT_EQ(fonts.shape("e\u0301", {}).glyphs.size(), 1);
  const ShapedLine hebrew = fonts.shape("שלום", {});
  EXPECT_EQ(hebrew.glyphs.front().type.face, Typeface::fallback);
  EXPECT_GT(hebrew.glyphs.front().byte, hebrew.glyphs.back().byte);
}

TEST(Text, WrapsAtSpacesOrAnywhereToFitItsWidth) {
  Painter painter(data_folder() / "fonts");
  painter.begin({1280, 720});
  for (const std::string& text :
       {std::string(200, 'm'), std::string("some words that go on and on and on and on")}) {
    const TextBlock& block = painter.set(text, Typeface::roman, 30, 200);
    EXPECT_LE(block.size.x, 201);
    EXPECT_GT(block.size.y, 60);
  }
}

}  // namespace
}  // namespace creak
