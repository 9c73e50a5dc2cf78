"""The commands' output, files and exit statuses."""
import json
import re
import shutil
import wave

from PIL import Image, ImageStat

from support import CELLAR, ROOT, ProgramTest


class CommandsTest(ProgramTest):
    def cellar_with(self, name, old, new):
        folder = shutil.copytree(CELLAR, self.home / "cellar")
        (folder / name).write_text((folder / name).read_text().replace(old, new, 1))
        return folder

    def test_check_passes_the_cellar_and_a_shipped_game_by_name(self):
        for game in (CELLAR, "doorstep"):
            report = json.loads(self.creak("check", game, "--json").stdout)
            self.assertEqual(report, {"ok": True, "problems": []})

    def test_check_gives_file_line_and_column(self):
        folder = self.cellar_with("levels/house.yaml", "key: iron_key", "key: iron_kye")
        report = json.loads(self.creak("check", folder, "--json", status=1).stdout)
        self.assertEqual(report, {"ok": False, "problems": [{
            "file": str(folder / "levels/house.yaml"), "line": 14, "column": 59,
            "message": "Unknown item `iron_kye`. Did you mean `iron_key`?"}]})

    def test_a_missing_game_is_a_fault_and_wrong_usage_is_not(self):
        self.assertIn("`doorstep`?", self.creak("check", "dorstep", status=1).stdout)
        self.assertIn("`escape`?", self.creak("test", CELLAR, "escap", status=1).stdout)
        for arguments in ([], ["dance"], ["check"], ["shot", CELLAR, "--out", "x", "--size", "9"]):
            self.creak(*arguments, status=2)

    def test_walkthroughs_give_the_same_hash_with_and_without_pictures_and_sound(self):
        plain = json.loads(self.creak("test", CELLAR, "--json").stdout)
        self.assertEqual([(each["name"], each["ok"], each["ending"], each["error"])
                          for each in plain["walkthroughs"]],
                         [("escape", True, "outside", None), ("linger", True, "taken", None)])
        out, sound = self.home / "out", self.home / "mix.wav"
        full = self.creak("test", CELLAR, "--json", "--out", out, "--audio", sound,
                          "--size", "320x180")
        self.assertEqual(json.loads(full.stdout), plain)
        self.assertEqual(sorted(path.name for path in out.iterdir()),
                         ["escape-last.png", "escape-study.png", "linger-last.png"])
        with wave.open(str(sound)) as mix:
            ticks = sum(each["ticks"] for each in plain["walkthroughs"])
            self.assertAlmostEqual(mix.getnframes() / mix.getframerate(), ticks / 60, delta=0.1)

    def test_a_failed_walkthrough_names_its_line(self):
        folder = self.cellar_with("tests/escape.yaml", "- use: key\n", "")
        self.assertRegex(self.creak("test", folder, status=1).stdout,
                         "escape.yaml:4:3: `use: lamp` failed: .*`study_door`, which is locked")

    def test_a_screenshot_stays_in_its_folder_whatever_its_name(self):
        folder = self.cellar_with("tests/escape.yaml", "screenshot: study", "screenshot: /../../x")
        self.creak("test", folder, "escape", "--out", self.home / "out", "--size", "64x64")
        self.assertEqual(len(list((self.home / "out").glob("escape-*.png"))), 2)

    def test_shot_draws_from_where_it_is_told(self):
        brightness = {}
        for place in ("1.5,1.6,5.5", "12,1.6,3"):
            path = self.home / "shot.png"
            self.creak("shot", CELLAR, "--out", path, "--at", place, "--facing", "north",
                       "--size", "320x200")
            with Image.open(path) as image:
                self.assertEqual(image.size, (320, 200))
                brightness[place] = ImageStat.Stat(image.convert("L")).mean[0]
        self.assertGreater(brightness["1.5,1.6,5.5"], 1.5 * brightness["12,1.6,3"])
        self.assertGreater(brightness["12,1.6,3"], 8, "an unlit room is still not black")

    def test_probe_finds_light_by_a_candle_and_none_behind_a_wall(self):
        def light(place):
            return json.loads(self.creak("probe", CELLAR, "light", "--at", place,
                                         "--json").stdout)["light"]
        self.assertGreater(light("1,1.3,4.5"), 0.4)
        self.assertLess(light("-0.5,1.3,4.5"), 0.05)

    def test_with_no_display_play_says_so_and_leaves_pictures(self):
        said = self.creak("play", CELLAR, "--size", "320x180").stdout
        self.assertIn("no display", said)
        folder = self.home / re.search("pictures are in (.*)", said)[1]
        self.assertTrue((folder / "escape-study.png").exists())

    def test_the_reference_is_current(self):
        self.assertEqual(self.creak("reference").stdout, (ROOT / "docs/reference.md").read_text(),
                         "run: build/creak reference > docs/reference.md")

    def test_the_manuals_example_level_is_a_game(self):
        rooms, story = re.findall("```yaml\n(.*?)```", (ROOT / "docs/games.md").read_text(), re.S)
        self.creak("check", self.write_game({
            "game.yaml": "{title: T, start: a, counters: {noise: {max: 1}}, endings: {away: Away}}",
            "levels/a.yaml": rooms + story}))
