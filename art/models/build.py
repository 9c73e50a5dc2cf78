"""Builds kit/models/NAME.glb for the named models, or for all of them.

    blender -b --factory-startup --python-exit-code 1 -P art/models/build.py -- [NAME...]
"""

import importlib
import pkgutil
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE))

from toolkit.export import export_model  # noqa: E402
from toolkit.model import CATALOGUE  # noqa: E402

OUTPUT = HERE.parents[1] / "kit" / "models"


def main(names: list[str]) -> None:
    for module in pkgutil.iter_modules([str(HERE / "props")]):
        importlib.import_module(f"props.{module.name}")
    if unknown := sorted(set(names) - set(CATALOGUE)):
        raise ValueError(f"no model {', '.join(unknown)}; choose from {', '.join(CATALOGUE)}")
    for name in names or CATALOGUE:
        export_model(CATALOGUE[name](), OUTPUT / f"{name}.glb")


if __name__ == "__main__":
    main(sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else [])
