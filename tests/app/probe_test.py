"""The figures of sight, sound and locks, as `creak probe` gives them."""
import json
import math

from support import ProgramTest

GAME = {
    "game.yaml": "title: Probed\nstart: here\nprofiles: {owl: {dark: 0.05, focus_range: 30}}",
    "levels/here.yaml": """
rooms:
  hall: {from: [-20, -20], to: [20, 2], style: crypt}
  cell: {from: [-20, 2], to: [20, 8], style: crypt}
things:
  start: {type: start, at: [15, 5]}
  sentry: {type: guard, at: [0, 0], facing: north}
  owl: {type: guard, at: [0, 0], facing: north, profile: owl}
  screen: {type: block, from: [-2, 0, -4.2], to: [-1, 1.2, -4]}
  rain: {type: sound, clip: rain, at: [10, -10], range: 3, masks: 4}
""",
}


class Probe(ProgramTest):
    def probe(self, *arguments):
        return json.loads(self.creak("probe", self.write_game(GAME), *arguments, "--json").stdout)

    def seconds(self, metres, degrees, light, *more, guard="sentry"):
        turn = math.radians(degrees)
        at = f"--at={metres * math.sin(turn)},{-metres * math.cos(turn)}"
        return self.probe("sight", "--guard", guard, at, "--light", light, *more)["seconds"]

    def lock(self, tier, skill, error):
        return self.probe("lock", "--tier", tier, "--skill", skill, "--error", error)

    def test_the_times_to_alert(self):
        self.assertAlmostEqual(self.seconds(2, 0, 1), 0.5, places=3)
        self.assertTrue(4.8 <= self.seconds(13.5, 33, 0.4, "--crouch") <= 5)
        self.assertAlmostEqual(self.seconds(5, 60, 1, "--moving"), 12, delta=0.5)
        self.assertIsNone(self.seconds(5, 60, 1))
        self.assertIsNone(self.seconds(1, 0, 0.19, "--moving"))

    def test_the_light_factor_is_squared(self):
        self.assertAlmostEqual(self.seconds(2, 0, 0.6), 5 - 4.5 * 0.25, places=3)
        self.assertAlmostEqual(self.seconds(2, 0, 0.2001), 5, places=3)

    def test_the_cones_end_where_the_profile_says(self):
        self.assertIsNone(self.seconds(15.1, 0, 1))
        self.assertIsNone(self.seconds(10, 36, 1, "--moving"))
        self.assertIsNone(self.seconds(5, 81, 1, "--moving"))
        self.assertIsNotNone(self.seconds(18, 0, 0.1, guard="owl"))

    def test_low_cover_hides_only_a_crouched_player(self):
        self.assertIsNotNone(self.seconds(4.9, -19, 1))
        self.assertIsNone(self.seconds(4.9, -19, 1, "--crouch"))

    def test_the_table_of_locks(self):
        for tier, arc, seconds in [("simple", 30, 6.7), ("standard", 20, 4.5),
                                   ("advanced", 12, 3.1), ("expert", 6, 2.2), ("master", 3, 1.5)]:
            worst = self.lock(tier, 0, 180)
            self.assertEqual((worst["arc"], worst["turn"], worst["opens"]), (arc, 0, False))
            self.assertAlmostEqual(worst["break_seconds"], seconds, delta=0.05)
            edge = self.lock(tier, 1, arc / 2 + 4)
            self.assertEqual((edge["arc"], edge["turn"], edge["opens"], edge["break_seconds"]),
                             (arc + 8, 90, True, None))

    def test_turn_and_wear_between_the_extremes(self):
        half_way = self.lock("standard", 1, -52)
        self.assertAlmostEqual(half_way["turn"], 67.5, places=3)
        self.assertAlmostEqual(half_way["break_seconds"], 100 / (22 * 0.65 * 0.5), places=3)
        near = self.lock("simple", 0, 15.01)
        self.assertFalse(near["opens"])
        self.assertAlmostEqual(near["break_seconds"], 100 / (15 * 0.3), delta=0.02)

    def test_sound_is_masked_and_then_dimmed(self):
        wet = self.probe("sound", "--from=10,1,-10", "--to=10,1,-6", "--radius", 12)
        self.assertEqual((wet["radius"], wet["strength"], wet["direction"]), (8, 0.5, [0, 0, -1]))
        silent = self.probe("sound", "--from=10,1,-10", "--to=10,1,-9.5", "--radius", 1.5)
        self.assertEqual((silent["radius"], silent["strength"]), (0, 0))
        walled = self.probe("sound", "--from=0,1,-15", "--to=0,1,5", "--radius", 50)
        self.assertAlmostEqual(walled["strength"], 0.12, places=4)

    def test_wrong_usage_is_named(self):
        game = self.write_game(GAME)
        self.assertIn("--radius", self.creak("probe", game, "sound", "--from", "0,1,0",
                                             "--to", "1,1,0", status=2).stderr)
        self.assertIn("no bearing", self.creak("probe", game, "lock", "--tier", "simple",
                                               "--crouch", status=2).stderr)
        self.assertIn("`sentry`", self.creak("probe", game, "sight", "--guard", "sentri",
                                             "--at", "0,1", status=1).stderr)
