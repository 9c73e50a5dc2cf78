"""Paints Dead Air's crayon drawings and its reflection. Needs numpy, scipy and Pillow."""

import zlib
from pathlib import Path

import reflection
from crayon import Sheet
from scenes import DRAWINGS, Drawing, write_back

OUTPUT = Path(__file__).resolve().parents[2] / "games" / "dead-air" / "materials"
JPEG_QUALITY = 84


def build(drawing: Drawing) -> None:
    seed = zlib.crc32(drawing.name.encode())
    front, back = Sheet(seed), Sheet(seed + 1)
    drawing.front(front)
    back.show_through(front)
    write_back(back, drawing)
    front.image().save(OUTPUT / f"{drawing.name}.jpg", quality=JPEG_QUALITY)
    back.image().save(OUTPUT / f"{drawing.name}_back.jpg", quality=JPEG_QUALITY)


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for drawing in DRAWINGS:
        build(drawing)
    reflection.paint(seed=7).save(OUTPUT / "reflection.png")


if __name__ == "__main__":
    main()
