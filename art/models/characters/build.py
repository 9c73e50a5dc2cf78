"""Builds kit/models/NAME.glb for the named characters, or for all of them.

    blender -b --factory-startup --python-exit-code 1 -P art/models/characters/build.py -- [NAME...]
"""

import sys
from importlib import import_module
from pathlib import Path

MODELS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(MODELS))

from characters.rigging import export_character  # noqa: E402

OUTPUT = MODELS.parents[1] / "kit" / "models"
# Each has a module of its own name, with a function of that name.
CAST = ("visitor", "girl", "child", "doll", "spy", "watchman", "verger", "sergeant", "informant")

if __name__ == "__main__":
    names = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []
    for name in names or CAST:
        export_character(getattr(import_module(f"characters.{name}"), name)(),
                         OUTPUT / f"{name}.glb")
