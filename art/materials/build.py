"""Write the kit's seamless materials: build.py [NAME...], or all of them."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import church
import finishes
import glass
import ground
import masonry
import textiles
import tiling
import timber
import wallpapers
from canvas import Canvas
from surface import Encoding, Surface

Recipe = Callable[[Canvas], Surface]

OUTPUT = Path(__file__).resolve().parents[2] / "kit" / "materials"


@dataclass
class Batch:
    """Materials that cover a square of the same size. Each is named after its recipe."""

    size_m: float
    pixels: int
    encoding: Encoding
    recipes: list[Recipe]


FINE = Encoding(colour_quality=85, normal_quality=85)
LEAN = Encoding(colour_quality=80, normal_quality=74, roughness_shrink=2)
GLAZING = Encoding(colour_quality=78, normal_quality=74, normal_shrink=2, roughness_shrink=4)

BATCHES = [
    Batch(1, 512, FINE, [
        timber.wood, finishes.paint, finishes.metal, finishes.porcelain, finishes.brass,
        textiles.fabric, textiles.leather, textiles.curtain, textiles.velvet]),
    Batch(2, 1024, FINE, [
        wallpapers.wallpaper, wallpapers.wallpaper_stripe, wallpapers.wallpaper_floral,
        timber.panelling, timber.floorboards, timber.parquet,
        masonry.plaster, masonry.brick, masonry.stone, masonry.flagstones, masonry.concrete,
        tiling.tiles, tiling.wall_tiles, tiling.linoleum, textiles.carpet, textiles.padding,
        ground.asphalt, ground.gravel, ground.grass, ground.snow]),
    Batch(2, 1024, LEAN, [
        church.limestone, church.slate, tiling.encaustic, textiles.red_carpet, ground.earth]),
    Batch(3, 1024, LEAN, [church.rubble_stone, ground.cobbles]),
    Batch(4, 1280, LEAN, [church.ashlar, tiling.marble_tiles]),
    Batch(1, 512, GLAZING, [glass.leaded_glass]),
    Batch(3, 1024, GLAZING, [glass.stained_glass, glass.stained_glass_blue]),
]
MATERIALS = {recipe.__name__: (recipe, batch) for batch in BATCHES for recipe in batch.recipes}


def build(name: str) -> None:
    recipe, batch = MATERIALS[name]
    surface = recipe(Canvas(name, batch.pixels, batch.size_m))
    surface.save(OUTPUT, name, batch.encoding)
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
