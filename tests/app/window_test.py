"""The real window, under Xvfb, with real keys and mouse motion."""
import json
import os
import subprocess
import time

from PIL import ImageGrab, ImageStat

from support import CREAK, ProgramTest

WIDTH, HEIGHT = 640, 360

# The door is a quarter turn to the player's right, and the room behind it is lit red.
GAME = {
    "game.yaml": """
title: Window
start: here
flags: {again: false}
remember: [again]
endings: {out: {title: Out, card: false}}
""",
    "levels/here.yaml": """
rooms:
  near: {from: [0, 0], to: [6, 4]}
  far: {from: [6, 0], to: [10, 4]}
things:
  start: {type: start, at: [2, 2], facing: north}
  door: {type: door, between: [near, far]}
  lamp: {type: light, at: [8, 2], colour: "#ff0000", brightness: 4}
story:
  main: [{when: {inside: far}, do: [set: again, end: out]}]
""",
}


class WindowTest(ProgramTest):
    def setUp(self):
        super().setUp()
        read_end, write_end = os.pipe()
        self.spawn(["Xvfb", "-displayfd", str(write_end), "-nolisten", "tcp", "-noreset",
                    "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], pass_fds=[write_end])
        os.close(write_end)
        with open(read_end) as pipe:
            self.environment["DISPLAY"] = ":" + pipe.readline().strip()
        self.folder = self.home / "data" / "creak"

    def spawn(self, command, **options):
        process = self.enterContext(subprocess.Popen(
            command, env=self.environment, stderr=subprocess.PIPE, text=True, **options))
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment,
                              capture_output=True, text=True, timeout=60).stdout

    def keys(self, *names):
        self.xdotool("key", "--delay", 150, *names)

    def wait_for(self, condition, what):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, f"never saw {what}")
            time.sleep(0.05)
        return result

    def screen(self):
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])

    def start(self, *arguments):
        self.game = self.spawn([CREAK, "play", *arguments, "--size", f"{WIDTH}x{HEIGHT}"])
        self.wait_for(lambda: self.screen().getbbox(), "a picture")
        self.xdotool("search", "--name", "Window|Creak", "windowfocus", "--sync")

    def stored(self, name):
        path = self.folder / name
        return json.loads(self.wait_for(lambda: path.exists() and path.read_text(), name))

    def saved(self):
        (self.folder / "games/Window/quick.json").unlink(missing_ok=True)
        self.keys("F5")
        return self.stored("games/Window/quick.json")

    def redness(self):
        middle = self.screen().crop((WIDTH // 2 + 10, 100, WIDTH // 2 + 50, 160))
        red, green, _ = ImageStat.Stat(middle).mean
        return red - green

    def turn_right(self, counts):
        """Gives how far the player turned."""
        self.xdotool("mousemove_relative", 1, 0)
        before = self.wait_for(lambda: self.saved()["player"]["look"], "a save")[0]
        for _ in range(counts // 100):
            self.xdotool("mousemove_relative", 100, 0)
            time.sleep(0.05)
        time.sleep(0.5)
        return self.saved()["player"]["look"][0] - before

    def walk_up_to_the_door(self):
        self.assertAlmostEqual(self.turn_right(900), 90, delta=1)
        self.xdotool("keydown", "w")
        self.wait_for(lambda: self.saved()["player"]["feet"][0] > 5.5, "the player at the door")
        self.xdotool("keyup", "w")

    def test_keys_and_mouse_open_a_door_and_a_load_shuts_it_again(self):
        self.start(self.write_game(GAME))
        self.keys("Return")
        self.walk_up_to_the_door()
        time.sleep(0.5)
        self.assertLess(self.redness(), 15)
        self.keys("e")
        self.wait_for(lambda: self.redness() > 60, "the lit room through the open door")
        self.keys("F9")
        self.wait_for(lambda: self.redness() < 15, "the door shut again")
        self.game.terminate()
        self.assertEqual(self.game.stderr.read().count("no sound device"), 1)

    def test_pausing_stops_time_and_sensitivity_applies_at_once(self):
        self.start(self.write_game(GAME), "--skip-menu")
        self.xdotool("mousemove_relative", 0, 40)
        self.keys("Escape")
        tick = self.saved()["tick"]
        self.keys("Down", "Down", "Down", "Return", *["Right"] * 10, "Escape")
        self.assertAlmostEqual(self.stored("settings.json")["mouse"], 1, delta=0.001)
        self.assertEqual(self.saved()["tick"], tick)
        self.keys("Escape")
        self.assertAlmostEqual(self.turn_right(200), 100, delta=1)

    def test_a_finished_run_is_remembered_and_quitting_to_the_menu_forgets(self):
        self.start(self.write_game(GAME), "--skip-menu")
        self.walk_up_to_the_door()
        self.keys("e")
        self.xdotool("keydown", "w")
        self.assertEqual(self.stored("games/Window/memory.json")["flags"], {"again": True})
        self.xdotool("keyup", "w")
        self.xdotool("mousemove", 80, 185, "sleep", 0.3, "click", 1)  # New game.
        self.assertEqual(self.saved()["variables"]["flag.again"], 1)
        self.keys("Escape", "Up", "Return")
        self.wait_for(lambda: not self.stored("games/Window/memory.json")["flags"], "it forgotten")
        self.keys("Up", "Return")
        self.assertEqual(self.game.wait(60), 0)

    def test_the_launcher_opens_a_shipped_game(self):
        self.start()
        self.keys("Down", "Return")
        self.wait_for(lambda: self.xdotool("search", "--name", "^Doorstep$"), "Doorstep's window")
