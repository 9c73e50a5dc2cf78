"""Floor coverings."""

import numpy as np

from pictures.canvas import Canvas
from pictures.lettering import write

MADDER, INDIGO, OCHRE, IVORY = "702824", "242c44", "a07c44", "bcac88"


def wrapped(place: np.ndarray, length: float, repeats: int) -> np.ndarray:
    """The offset from the middle of the nearest repeat, from -1 to 1."""
    return (place / length * repeats % 1) * 2 - 1


def rosette(canvas: Canvas, x: np.ndarray, y: np.ndarray, within: np.ndarray, petals: int,
            colours: list[str]) -> None:
    """Nested flowers of unit radius about where x and y are zero, outermost colour first."""
    for layer, colour in enumerate(colours):
        lobes = 1 + 0.12 * (-1) ** layer * np.cos(petals * np.arctan2(y, x))
        reach = (np.hypot(x, y) + abs(x) + abs(y)) / 2
        canvas.tint(within & (reach < (1 - layer / len(colours)) * lobes), colour)


def carpet(canvas: Canvas, across: int, along: int, medallions: int) -> np.ndarray:
    """A flowered field of `across` by `along` cells, inside a border one cell wide."""
    x, y = wrapped(canvas.x, 1, across), wrapped(canvas.y, canvas.height, along)
    cells_in = canvas.margin() * across
    field, border = cells_in > 1.9, (cells_in > 0.4) & (cells_in < 1.6)
    canvas.tint(field & (abs(abs(x) + abs(y) - 1) < 0.09), "3c2028")
    rosette(canvas, x * 2.2, y * 2.2, field, 4, [OCHRE, INDIGO])
    rosette(canvas, (canvas.x - 0.5) * 3.3, wrapped(canvas.y, canvas.height, medallions) * 1.5,
            field, 12, [IVORY, INDIGO, INDIGO, OCHRE, MADDER, IVORY, INDIGO, OCHRE])
    canvas.tint(border, INDIGO)
    rosette(canvas, (1 - abs(x)) * 1.25, (1 - abs(y)) * 1.25, border, 8, [OCHRE, MADDER, IVORY])
    for line, colour in ((0.12, INDIGO), (0.36, OCHRE), (1.62, OCHRE), (1.88, IVORY)):
        canvas.fill((abs(cells_in - line) - 0.05) / across, colour)
    canvas.tint(np.clip(canvas.clouds(0.4), 0, 2) * 0.15, "887860")
    return canvas.aged("2c241c") * (1 + 0.05 * canvas.clouds(0.003))[..., None]


def rug_pile() -> np.ndarray:
    return carpet(Canvas(340, 510, MADDER), 12, 18, 1)


def runner_pile() -> np.ndarray:
    return carpet(Canvas(144, 512, MADDER), 9, 32, 4)


def coir() -> np.ndarray:
    canvas = Canvas(320, 200, "8c6c3c")
    canvas.fill(abs(canvas.margin() - 0.055) - 0.014, "382818")
    write(canvas, "WELCOME", 0.5, 0.23, 0.16, "382818", 0.65)
    canvas.tint(np.clip(canvas.clouds(0.2), 0, 1) * 0.6, "7c6038")
    return canvas.aged("30281c") * (1 + 0.12 * canvas.clouds(0.003))[..., None]
