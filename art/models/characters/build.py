"""Builds kit/models/visitor.glb and kit/models/girl.glb.

    blender -b --factory-startup --python-exit-code 1 -P art/models/characters/build.py
"""

import sys
from pathlib import Path

MODELS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(MODELS))

from characters.girl import girl  # noqa: E402
from characters.rigging import export_character  # noqa: E402
from characters.visitor import visitor  # noqa: E402

OUTPUT = MODELS.parents[1] / "kit" / "models"

if __name__ == "__main__":
    for build in (visitor, girl):
        export_character(build(), OUTPUT / f"{build.__name__}.glb")
