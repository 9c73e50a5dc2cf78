"""Runs the built program as a user would, with a home of its own."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CREAK = os.environ["CREAK"]
ROOT = Path(__file__).resolve().parents[2]
CELLAR = ROOT / "examples" / "cellar"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = {
            "PATH": os.environ["PATH"],
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CACHE_HOME": str(self.home / "cache"),
            "ALSOFT_DRIVERS": "none",
        }

    def creak(self, *arguments, status=0):
        done = subprocess.run([CREAK, *map(str, arguments)], env=self.environment,
                              capture_output=True, text=True, timeout=300)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def write_game(self, files):
        folder = self.home / "a game é"
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        return folder
