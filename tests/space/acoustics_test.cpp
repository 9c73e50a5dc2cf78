#include <gmock/gmock.h>

#include <utility>

#include "rules/hearing.hpp"
#include "rules/things/door.hpp"
#include "support/scenes.hpp"

namespace creak {
namespace {

using testing::Bool;

constexpr float radius_m = 30;

/// Each case runs as the game hears it, and again on a shuffled heap of the level's triangles that
/// knows of no rooms, openings or owners.
class SoundPaths : public testing::TestWithParam<bool> {
 protected:
  void build(const std::string& level) {
    trial_ = std::make_unique<Trial>(one_level(level));
    const Scenery& scenery = trial_->view().level().scenery;
    heap_ = {.obstacles = scenery.obstacles};
    for (const Fixture& each : scenery.fixtures) {
      heap_.fixtures.push_back({{}, each.model, each.matrix});
    }
    Random random{1};
    for (Triangle& each : heap_.obstacles) {
      std::swap(each, heap_.obstacles[random.next() % heap_.obstacles.size()]);
    }
    bare_ =
        std::make_unique<Acoustics>(heap_, Fittings{}, std::vector{Bounds{vec3(-99), vec3(99)}});
  }

  SoundPath one_way(vec3 from, vec3 to) {
    const View view = trial_->view();
    if (!GetParam()) return Earshot(view, from, {}, radius_m).path_to(view, to).value();
    return Soundfield(*bare_, *view.space().parts.front().fittings, from, {}, radius_m).path_to(to);
  }

  /// It must be as strong the other way.
  SoundPath path(vec3 from, vec3 to) {
    const SoundPath there = one_way(from, to);
    EXPECT_NEAR(one_way(to, from).strength(radius_m), there.strength(radius_m),
                0.1 * there.strength(radius_m));
    return there;
  }
  float strength(vec3 from, vec3 to) { return path(from, to).strength(radius_m); }

  std::unique_ptr<Trial> trial_;

 private:
  Scenery heap_;
  std::unique_ptr<Acoustics> bare_;
};

float in_the_open(float length_m) { return 1 - length_m / radius_m; }

std::string row_of_rooms(std::string_view walls, std::string_view things = "") {
  return fmt::format(
      "rooms:\n"
      "  a: {{from: [0, 0], to: [4, 6], style: crypt, walls: {0}}}\n"
      "  b: {{from: [4, 0], to: [8, 6], style: crypt, walls: {0}}}\n"
      "  c: {{from: [8, 0], to: [12, 6], style: crypt, walls: {0}}}\n"
      "things:\n  start: {{type: start, at: [2, 3]}}\n{1}",
      walls, things);
}

TEST_P(SoundPaths, EachWallCountsOnceAsItsMaterial) {
  for (const auto& [material, share] :
       {std::pair("stone", 0.2F), {"wood", 0.5F}, {"curtain", 0.8F}}) {
    build(row_of_rooms(material));
    EXPECT_NEAR(strength({1, 1.5, 3}, {3, 1.5, 3}), in_the_open(2), 1e-4);
    EXPECT_NEAR(strength({2, 1.5, 3}, {6, 1.5, 3}), share * in_the_open(4), 1e-4) << material;
    EXPECT_NEAR(strength({2, 1.5, 3}, {10, 1.5, 3}), share * share * in_the_open(8), 1e-4)
        << material;
  }
}

TEST_P(SoundPaths, AThinPillarBarelyDims) {
  build(row_of_rooms("stone",
                     "  pillar: {type: block, from: [1.85, 0, 1.85], to: [2.15, 2.8, 2.15]}"));
  for (const float gap_m : {0.4F, 1.0F, 1.7F}) {
    const SoundPath round = path({2, 1.5, 2 - gap_m}, {2, 1.5, 5});
    EXPECT_GT(round.strength(radius_m), 0.98 * in_the_open(3 + gap_m));
    EXPECT_GT(round.length_m, 3 + gap_m);
  }
  const View view = trial_->view();
  const auto quiet = Earshot(view, {2, 1.5, 1.7}, {}, 1.5).path_to(view, {2, 1.5, 2.3});
  EXPECT_EQ(quiet.value().share, 1);
}

TEST_P(SoundPaths, AnOpenDoorPassesItAndAShutOneIsWood) {
  build(row_of_rooms("stone", "  door: {type: door, between: [a, b]}"));
  const vec3 from(2, 1.5, 0.7);
  const vec3 to(6, 1.5, 0.7);
  const float length_m = 2 * glm::length(vec2(1.9, 1.8)) + 0.2F;
  EXPECT_NEAR(strength({2, 1.5, 3}, {6, 1.5, 3}), 0.5 * in_the_open(4), 1e-4);
  EXPECT_NEAR(strength(from, to), 0.5 * in_the_open(length_m), 0.01);
  trial_->play("[use: door]");
  EXPECT_NEAR(strength({2, 1.5, 3}, {6, 1.5, 3}), in_the_open(4), 1e-4);
  EXPECT_NEAR(strength(from, to), in_the_open(length_m), 0.02);
  EXPECT_GT(glm::dot(path(from, to).arriving, glm::normalize(vec3(4.1, 1.5, 2.5) - to)), 0.99);
}

TEST_P(SoundPaths, ShuttingADoorNeverStrengthensAPathThroughIt) {
  build(row_of_rooms("stone",
                     "  door: {type: door, between: [a, b], open: true}\n"
                     "story: {shut: [{when: {after: 0.1}, do: [close: door]}]}"));
  Random random{7};
  std::vector<std::array<vec3, 2>> pairs(30);
  for (auto& [from, to] : pairs) {
    from = {random.between(0.3F, 3.7F), random.between(0.1F, 2), random.between(0.3F, 5.7F)};
    to = {random.between(4.3F, 7.7F), random.between(0.1F, 2), random.between(0.3F, 5.7F)};
  }
  std::vector<float> last(pairs.size(), 1);
  for (int moment = 0; moment < 10; ++moment, trial_->pass(0.1F)) {
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const float now = strength(pairs[i][0], pairs[i][1]);
      EXPECT_LE(now, std::exchange(last[i], now) + 1e-3) << moment << " " << i;
    }
  }
  EXPECT_THAT(last, testing::Each(testing::Le(0.5)));
}

TEST_P(SoundPaths, ADoorInFrontOfAWallDoesNotMakeItLeak) {
  build(row_of_rooms("stone", "  door: {type: door, between: [a, b]}"));
  EXPECT_NEAR(strength({2, 1.5, 3}, {10, 1.5, 3}), 0.5 * 0.2 * in_the_open(8), 1e-4);
}

TEST_P(SoundPaths, ItComesRoundAnLShapedCorridorFromTheCorner) {
  build(
      "rooms:\n  long: {from: [0, 0], to: [2, 10], style: crypt}\n"
      "  foot: {from: [0, 0], to: [10, 2], style: crypt, joins: long}\n"
      "things: {start: {type: start, at: [1, 9]}}");
  const SoundPath round = path({1, 1.5, 9}, {9, 1.5, 1});
  EXPECT_EQ(round.share, 1);
  EXPECT_EQ(path({1, 0, 9}, {9, 0, 1}).share, 1);
  EXPECT_NEAR(round.length_m, 2 * glm::length(vec2(0.9, 7.1)), 0.2);
  EXPECT_GT(glm::dot(round.arriving, glm::normalize(vec3(-7.1, 0, 0.9))), 0.999);
}

TEST_P(SoundPaths, ItComesUpAStairwell) {
  const std::string storeys =
      "rooms:\n  down: {from: [0, 0], to: [8, 8], style: crypt}\n"
      "  up: {from: [0, 0], to: [8, 8], elevation: 3, style: crypt}\n"
      "things:\n  start: {type: start, at: [4, 4], in: down}\n";
  const vec3 below(6, 1.5, 4);
  const vec3 above(6, 4.5, 4);
  build(storeys);
  EXPECT_NEAR(strength(below, above), 0.2 * in_the_open(3), 1e-4);
  build(storeys + "  stairs: {type: stairs, from: [0.8, 0, 6.5], to: [0.8, 3, 2]}");
  const SoundPath round = path(below, above);
  EXPECT_EQ(round.share, 1);
  EXPECT_THAT(round.length_m, testing::AllOf(testing::Gt(9.9), testing::Lt(12)));
  EXPECT_LT(round.arriving.x, -0.8);
  EXPECT_LT(round.arriving.y, 0);
}

TEST_P(SoundPaths, MaskingIsTakenAtTheNoiseAndNotAtTheListener) {
  build(row_of_rooms("stone", "  rain: {type: sound, clip: rain, at: [2, 3], range: 2, masks: 4}"));
  const vec3 wet(2, 1.5, 3);
  const vec3 dry(6, 1.5, 3);
  EXPECT_EQ(masked_radius_m(trial_->view(), wet, 12), 8);
  EXPECT_EQ(masked_radius_m(trial_->view(), wet, 1.5), 0);
  EXPECT_EQ(masked_radius_m(trial_->view(), dry, 12), 12);
  EXPECT_NEAR(strength(dry, wet), 0.2 * in_the_open(4), 1e-4);
}

TEST_P(SoundPaths, ItIsAsStrongBothWaysThroughRandomRooms) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Random random{seed};
    const auto opening = [&](const char* name, const char* rooms, float x) {
      return fmt::format("  {}: {{type: {}, between: {}, at: [{}, {}]}}\n", name,
                         random.whole(0, 1) == 0 ? "door" : "arch", rooms, x, random.between(1, 5));
    };
    const std::string first = opening("one", "[a, b]", 4);
    build(row_of_rooms(seed % 2 == 0 ? "stone" : "wood", first + opening("two", "[b, c]", 8)));
    const auto point = [&] {
      const auto room = static_cast<float>(random.whole(0, 2));
      return vec3(4 * room + random.between(0.3F, 3.7F), random.between(0.1F, 2.5F),
                  random.between(0.3F, 5.7F));
    };
    for (int i = 0; i < 100; ++i) EXPECT_GT(strength(point(), point()), 0);
  }
}

INSTANTIATE_TEST_SUITE_P(, SoundPaths, Bool(),
                         [](const auto& each) { return each.param ? "Triangles" : "Rooms"; });

TEST(Sound, BendsRoundCornersAcrossFreshlyJoinedSegments) {
  Trial trial(left_turns());
  trial.play("[advance: 2]");
  const View here = trial.view();
  const Joint& ahead = trial.state()[here.instance()].joints.back();
  const vec3 ear = here.player_feet() + up;
  const vec3 beyond = here.in(ahead.to).level().ends.exit->doorway().to_outer({0, 1, 0.4F});
  const SoundPath path =
      Earshot(here, ear, {}, radius_m).path_to(here.in(ahead.to), beyond).value();
  EXPECT_EQ(path.share, 0.5F);
  EXPECT_GT(path.length_m, glm::distance(ear, ahead.frame.to_outer(beyond)));
  EXPECT_GT(glm::dot(path.leaving, glm::normalize(ahead.threshold.position + up - ear)), 0.95);
}

}  // namespace
}  // namespace creak
