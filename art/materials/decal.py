"""A mark on a clear ground, and its conversion to an image with transparency."""

from pathlib import Path

import numpy as np
from scipy import ndimage

from canvas import Canvas, Field, mix, ramp
from drawing import Shape, draw, placed
from surface import Colour, to_image, to_srgb

# Few enough levels to compress well, and too many to show as bands.
COLOUR_LEVELS = 51
ALPHA_LEVELS = 127


class Decal:
    """It is drawn 1 m square, whatever size it is shown at, with the origin in its middle."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.x, self.y = canvas.x - 0.5, canvas.y - 0.5
        self.alpha = np.zeros_like(self.x)
        self.premultiplied = np.zeros((*self.x.shape, 3))

    def draw(self, shapes: list[Shape]) -> Field:
        return draw(self.canvas, placed(shapes, 0.5 + 0.5j))

    def blot(self, width_m: float, height_m: float, ragged: float, centre: complex = 0,
             detail: float = 0.45) -> Field:
        """About 1 at the middle of an uneven oval, 0 on its outline and negative beyond."""
        reach = np.hypot((self.x - centre.real) / width_m, (self.y - centre.imag) / height_m) * 2
        return 1 - reach + ragged * self.canvas.noise(min(width_m, height_m) / 3, detail=detail)

    def lay(self, cover: Field, colour: Colour) -> None:
        cover = cover.clip(0, 1)
        self.premultiplied = mix(self.premultiplied, np.array(colour), cover[..., None])
        self.alpha = mix(self.alpha, 1.0, cover)

    def save(self, path: Path) -> None:
        """Clear pixels take the nearest colour, so that filtering leaves no fringe."""
        margin = ramp(np.abs(self.x), 0.495, 0.46) * ramp(np.abs(self.y), 0.495, 0.46)
        alpha = posterise(self.alpha * margin, ALPHA_LEVELS)
        nearest = tuple(ndimage.distance_transform_edt(
            alpha == 0, return_distances=False, return_indices=True))
        colour = to_srgb(self.premultiplied[nearest] / self.alpha[nearest][..., None])
        to_image(np.dstack([posterise(colour, COLOUR_LEVELS), alpha])).save(path, optimize=True)


def posterise(values: Field, levels: int) -> Field:
    return np.rint(values * levels) / levels
