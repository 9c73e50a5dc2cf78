"""The committed sounds, decoded by the library that the engine uses."""
import ctypes
import math
import re
import unittest
from array import array
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KIT = ROOT / "kit"
CEILING_DB = -1
MOMENT_S = 0.2
SEAM_CONTEXT_S = 0.05
INAUDIBLE_KINK_DB = -66
MOODS = ("ambient", "tense", "chase")

SNDFILE = ctypes.CDLL("libsndfile.so.1")
SNDFILE.sf_open.restype = ctypes.c_void_p
SFM_READ = 0x10


class Info(ctypes.Structure):
    _fields_ = [("frames", ctypes.c_int64), ("rate_hz", ctypes.c_int), ("channels", ctypes.c_int),
                ("unused", ctypes.c_int * 3)]


def decode(path):
    """The sample rate, and the samples of each channel."""
    info = Info()
    file = ctypes.c_void_p(SNDFILE.sf_open(bytes(path), SFM_READ, ctypes.byref(info)))
    assert file, f"Cannot decode {path}"
    samples = array("f", [0]) * (info.frames * info.channels)
    address, count = samples.buffer_info()
    SNDFILE.sf_read_float(file, ctypes.c_void_p(address), ctypes.c_int64(count))
    SNDFILE.sf_close(file)
    return info.rate_hz, [samples[n::info.channels] for n in range(info.channels)]


def decibels(amplitude):
    return 20 * math.log10(max(amplitude, 1e-9))


def seam_db(samples, rate_hz):
    """How much more sharply a loop bends at its join than anywhere near it."""
    context = round(SEAM_CONTEXT_S * rate_hz)
    near = samples[-context:] + samples[:context]
    kinks = [abs(a - 2 * b + c) for a, b, c in zip(near, near[1:], near[2:])]
    usual = max(kinks[:context - 2] + kinks[context:])
    return decibels(max(kinks[context - 2:context])) - max(decibels(usual), INAUDIBLE_KINK_DB)


class Sound:
    """The measurements of one file."""

    def __init__(self, path):
        rate_hz, channels = decode(path)
        self.name, self.owner = path.stem, path.parents[1]
        self.family = re.sub(r"_\d+$", "", self.name)
        self.peak_db = decibels(max(max(max(each), -min(each)) for each in channels))
        self.seam_db = max(seam_db(each, rate_hz) for each in channels)
        size = round(MOMENT_S * rate_hz)
        moments = [math.hypot(*(math.hypot(*each[at:at + size]) for each in channels))
                   for at in range(0, len(channels[0]), size)]
        self.loudest_db = decibels(max(moments) / math.sqrt(size))
        self.level_db = decibels(math.hypot(*moments) / math.sqrt(len(channels[0])))

    def __repr__(self):
        return f"{self.owner.name}/{self.name}"


def loop_names():
    recipes = "".join(path.read_text() for path in ROOT.glob("art/sounds/recipes/*.py"))
    return {"open_line", *re.findall(r"@loop\(.*\)\ndef (\w+)", recipes)}


class SoundsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        paths = sorted([*KIT.glob("sounds/*"), *ROOT.glob("games/*/sounds/*")])
        cls.sounds = [Sound(path) for path in paths]

    def named(self, pattern):
        found = [sound for sound in self.sounds if re.fullmatch(pattern, sound.name)]
        self.assertTrue(found, f"No sound is named {pattern}")
        return found

    def families(self, pattern):
        takes = defaultdict(list)
        for sound in self.named(pattern):
            takes[sound.owner, sound.family].append(sound)
        return takes.values()

    def assert_even(self, sounds, measure, within_db):
        levels = {sound: round(getattr(sound, measure), 1) for sound in sounds}
        self.assertLessEqual(max(levels.values()) - min(levels.values()), within_db, levels)

    def test_nothing_clips_and_nothing_is_silent(self):
        self.assertEqual([s for s in self.named(".*") if not -40 < s.peak_db < CEILING_DB], [])

    def test_no_loop_has_a_seam(self):
        loops = [sound for name in loop_names() for sound in self.named(name)]
        self.assertIn("organ", [sound.name for sound in loops])
        self.assertEqual({sound: sound.seam_db for sound in loops if sound.seam_db > 1}, {})

    def test_a_loop_that_is_cut_short_has_a_seam(self):
        rate_hz, (left, _) = decode(KIT / "sounds" / "room_tone.ogg")
        self.assertGreater(seam_db(left[:left.index(max(left))], rate_hz), 20)

    def test_the_takes_of_a_sound_are_as_loud_as_each_other(self):
        for takes in self.families(r".*_\d+"):
            self.assert_even(takes, "loudest_db", within_db=3)

    def test_every_footstep_has_four_different_takes(self):
        for takes in self.families("step_.*"):
            self.assertGreaterEqual(len({take.level_db for take in takes}), 4, takes)

    def test_the_floors_of_the_kit_are_about_as_loud_as_each_other(self):
        steps = set(re.findall(r"footsteps: (\w+)", (KIT / "materials.yaml").read_text()))
        self.assert_even(self.named(rf"({'|'.join(steps)})_\d+"), "loudest_db", within_db=9)

    def test_lines_through_one_medium_are_as_loud_as_each_other(self):
        for medium in ("radio", "phone", "tannoy", "room", "far"):
            lines = [sound for sound in self.named(f"{medium}_.*") if sound.owner != KIT]
            self.assert_even(lines, "loudest_db", within_db=4)

    def test_barks_for_one_occasion_are_as_loud_as_each_other(self):
        clips = defaultdict(list)
        profiles = (KIT / "profiles.yaml").read_text()
        for occasion, lines in re.findall(r"(\w+):\n((?: +- .*clip: .*\n)+)", profiles):
            clips[occasion] += re.findall(r"clip: (\w+)", lines)
        self.assertIn("alert", clips)
        for names in clips.values():
            self.assert_even([self.named(name)[0] for name in names], "loudest_db", within_db=5)

    def test_no_two_games_share_a_score(self):
        games = {path.parent for path in ROOT.glob("games/*/game.yaml")}
        for mood in MOODS:
            borrowers = games - {sound.owner for sound in self.named(f"music_{mood}")}
            self.assertLessEqual(len(borrowers), 1, f"{borrowers} play the kit's {mood} music")

    def test_music_of_one_mood_is_as_loud_in_every_game(self):
        for mood in (*MOODS, "ending"):
            self.assert_even(self.named(f"music_{mood}"), "level_db", within_db=3)
