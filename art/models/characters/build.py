"""Builds kit/models/NAME.glb for the named characters, or for all of them.

    blender -b --factory-startup --python-exit-code 1 -P art/models/characters/build.py -- [NAME...]
"""

import sys
from pathlib import Path

MODELS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(MODELS))

from characters.doll import doll  # noqa: E402
from characters.girl import girl  # noqa: E402
from characters.rigging import export_character  # noqa: E402
from characters.visitor import visitor  # noqa: E402

OUTPUT = MODELS.parents[1] / "kit" / "models"
CAST = {build.__name__: build for build in (visitor, girl, doll)}

if __name__ == "__main__":
    names = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []
    for name in names or CAST:
        export_character(CAST[name](), OUTPUT / f"{name}.glb")
