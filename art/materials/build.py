"""Write the kit's seamless materials: build.py [NAME...], or all of them."""

import argparse
from collections.abc import Callable
from pathlib import Path

import finishes
import ground
import masonry
import textiles
import tiling
import timber
import wallpapers
from canvas import Canvas
from surface import Surface

Recipe = Callable[[Canvas], Surface]

OUTPUT = Path(__file__).resolve().parents[2] / "kit" / "materials"
PIXELS_PER_M = 512

BUILDING: list[Recipe] = [
    wallpapers.wallpaper, wallpapers.wallpaper_stripe, wallpapers.wallpaper_floral,
    timber.panelling, timber.floorboards, timber.parquet,
    masonry.plaster, masonry.brick, masonry.stone, masonry.flagstones, masonry.concrete,
    tiling.tiles, tiling.wall_tiles, tiling.linoleum, textiles.carpet, textiles.padding,
    ground.asphalt, ground.gravel, ground.grass, ground.snow,
]
PROPS: list[Recipe] = [
    timber.wood, finishes.paint, finishes.metal, finishes.porcelain,
    textiles.fabric, textiles.leather, textiles.curtain,
]
# Each material is named after its recipe and covers a square of this many metres.
MATERIALS = {recipe.__name__: (recipe, size_m)
             for recipes, size_m in ((BUILDING, 2), (PROPS, 1)) for recipe in recipes}


def build(name: str) -> None:
    recipe, size_m = MATERIALS[name]
    surface = recipe(Canvas(name, size_m * PIXELS_PER_M, size_m))
    surface.save(OUTPUT, name)
    print(f"{name}: mean albedo {surface.colour.mean(axis=(0, 1)).round(2)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MATERIALS))
    names = parser.parse_args().names or list(MATERIALS)
    if unknown := [name for name in names if name not in MATERIALS]:
        parser.error(f"no such material: {', '.join(unknown)}")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name in names:
        build(name)


if __name__ == "__main__":
    main()
