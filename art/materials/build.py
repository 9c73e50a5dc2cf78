"""Write the kit's seamless materials and its decals: build.py [NAME...], or all of them."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import church
import decay
import finishes
import glass
import ground
import marks
import masonry
import textiles
import tiling
import timber
import wallpapers
from canvas import Canvas
from decal import Decal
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
        masonry.plaster, masonry.brick, masonry.flagstones, masonry.concrete,
        tiling.tiles, tiling.wall_tiles, tiling.linoleum, textiles.carpet, textiles.padding,
        ground.asphalt, ground.gravel, ground.grass, ground.snow]),
    Batch(2, 1024, LEAN, [
        church.limestone, church.slate, tiling.encaustic, textiles.red_carpet, ground.earth]),
    Batch(3, 1024, LEAN, [church.rubble_stone, ground.cobbles]),
    Batch(4, 1280, LEAN, [masonry.stone, church.ashlar, tiling.marble_tiles]),
    Batch(1, 512, GLAZING, [glass.leaded_glass]),
    Batch(3, 1024, GLAZING, [glass.stained_glass, glass.stained_glass_blue]),
]
MATERIALS = {recipe.__name__: (recipe, batch) for batch in BATCHES for recipe in batch.recipes}

DECALS_BY_PIXELS: dict[int, list[Callable[[Decal], None]]] = {
    256: [decay.damp, decay.mould, decay.soot, decay.water_streak, decay.rust, decay.puddle,
          decay.moss, decay.wax, decay.picture_ghost,
          marks.handprint, marks.chalk_cross, marks.chalk_arrow],
    512: [decay.crack, decay.crack_long, decay.peeling, decay.leaves, marks.blood, marks.scratches,
          marks.tally, marks.scrawl_leave, marks.scrawl_listen, marks.crayon],
}
DECALS = {f"decal_{paint.__name__}": (paint, pixels)
          for pixels, painters in DECALS_BY_PIXELS.items() for paint in painters}


def build_decal(name: str) -> None:
    paint, pixels = DECALS[name]
    decal = Decal(Canvas(name, pixels, 1))
    paint(decal)
    decal.save(OUTPUT / f"{name}.png")


def build_material(name: str) -> None:
    recipe, batch = MATERIALS[name]
    surface = recipe(Canvas(name, batch.pixels, batch.size_m))
    surface.save(OUTPUT, name, batch.encoding)
    print(f"{name}: mean albedo {surface.colour.mean(axis=(0, 1)).round(2)}", flush=True)


def main() -> None:
    builders = dict.fromkeys(MATERIALS, build_material) | dict.fromkeys(DECALS, build_decal)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(builders))
    names = parser.parse_args().names or list(builders)
    if unknown := [name for name in names if name not in builders]:
        parser.error(f"no such material or decal: {', '.join(unknown)}")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name in names:
        builders[name](name)


if __name__ == "__main__":
    main()
