"""A material being painted, and its conversion to colour, normal and roughness maps."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from canvas import Canvas, Field, Value, mix

Colour = tuple[float, float, float]


@dataclass
class Encoding:
    """What is traded for smaller files: JPEG quality, and the size of the lesser maps."""

    colour_quality: int
    normal_quality: int
    roughness_quality: int = 70
    normal_shrink: int = 1
    roughness_shrink: int = 1


class Surface:
    """Linear albedo, height in metres and perceptual roughness over a canvas."""

    def __init__(self, canvas: Canvas, colour: Colour, roughness: float) -> None:
        self.canvas = canvas
        self.colour = np.full((*canvas.x.shape, 3), colour, dtype=float)
        self.height = np.zeros_like(canvas.x)
        self.roughness = np.full_like(canvas.x, roughness)

    def paint(self, mask: Field, colour: Colour, roughness: float | None = None) -> None:
        """Cover what is there."""
        self.colour = mix(self.colour, np.array(colour), mask[..., None])
        if roughness is not None:
            self.roughness = mix(self.roughness, roughness, mask)

    def stain(self, amount: Value, tint: Colour) -> None:
        """Multiply by `tint` where `amount` is 1; a negative amount bleaches."""
        self.colour *= np.array(tint) ** np.asarray(amount)[..., None]

    def shade(self, stops: Field) -> None:
        """Lighten or darken without changing hue; one stop doubles the albedo."""
        self.stain(stops, (2.0, 2.0, 2.0))

    def expose(self, mean: Colour) -> None:
        """Scale the albedo so that it averages `mean`."""
        self.colour *= np.array(mean) / self.colour.mean(axis=(0, 1))

    def even_out(self, radius_m: float) -> None:
        """Remove changes of tone broader than `radius_m`: from afar, they show up the repeat."""
        broad = np.dstack([self.canvas.blur(channel, radius_m)
                           for channel in np.moveaxis(self.colour, 2, 0)])
        self.colour *= broad.mean(axis=(0, 1)) / broad

    def normals(self) -> Field:
        slope_x, slope_y = (
            (np.roll(self.height, -1, axis) - np.roll(self.height, 1, axis))
            / (2 * self.canvas.pixel_m) for axis in (1, 0))
        normals = np.dstack([-slope_x, -slope_y, np.ones_like(slope_x)])
        return normals / np.linalg.norm(normals, axis=2, keepdims=True)

    def save(self, folder: Path, name: str, encoding: Encoding) -> None:
        write_jpeg(folder / f"{name}_colour.jpg", to_srgb(self.colour), encoding.colour_quality)
        write_jpeg(folder / f"{name}_normal.jpg", self.normals() / 2 + 0.5,
                   encoding.normal_quality, encoding.normal_shrink)
        write_jpeg(folder / f"{name}_roughness.jpg", self.roughness.clip(0.05, 1),
                   encoding.roughness_quality, encoding.roughness_shrink)


def to_srgb(linear: Field) -> Field:
    linear = linear.clip(0, 1)
    return np.where(linear < 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)


def to_image(values: Field) -> Image.Image:
    """Rows are flipped, since a canvas counts them upwards."""
    return Image.fromarray(np.rint(values[::-1] * 255).astype(np.uint8))


def write_jpeg(path: Path, values: Field, quality: int, shrink: int = 1) -> None:
    to_image(values).reduce(shrink).save(path, quality=quality, subsampling=0, optimize=True)
