"""Outlines and their rasterisation. Points are complex numbers, in metres."""

from collections.abc import Iterable
from itertools import product

import numpy as np
from PIL import Image, ImageDraw

from canvas import Canvas, Field, Value

Outline = np.ndarray
Shape = tuple[Outline, float]  # An outline and the value it is filled with, from 0 to 1.

SUPERSAMPLING = 3


def curve(start: complex, heading_deg: float, length_m: float, turn_deg: float = 0.0,
          curl_deg: float = 0.0, steps: int = 24) -> Outline:
    """A path that bends evenly by `turn_deg` and winds a further `curl_deg` near its end."""
    t = np.linspace(0, 1, steps)
    strides = np.exp(1j * np.radians(heading_deg + turn_deg * t + curl_deg * t**4))
    return start + (np.cumsum(strides) - strides[0]) * length_m / steps


def ribbon(path: Outline, width_m: Value) -> Outline:
    tangent = np.gradient(path)
    side = 0.5j * width_m * tangent / np.abs(tangent)
    return np.concatenate([path + side, (path - side)[::-1]])


def blade(path: Outline, width_m: float, belly: float = 1.0) -> Outline:
    """A ribbon pointed at both ends; a `belly` above 1 moves its widest part to the tip."""
    return ribbon(path, width_m * np.sin(np.pi * np.linspace(0, 1, len(path)) ** belly))


def disc(centre: complex, radius_m: float, sides: int = 14) -> Outline:
    return centre + radius_m * np.exp(2j * np.pi * np.arange(sides) / sides)


def arc(centre: complex, radius_m: float, from_deg: float, to_deg: float) -> Outline:
    return centre + radius_m * np.exp(1j * np.radians(np.linspace(from_deg, to_deg, 24)))


def box(centre: complex, width_m: float, height_m: float) -> Outline:
    return centre + symmetric(complex(width_m, -height_m), complex(width_m, height_m)) / 2


def symmetric(*half: complex) -> Outline:
    """An outline from the corners on its right-hand side."""
    return np.r_[half, -np.conj(half[::-1])]


def mirrored(shapes: list[Shape]) -> list[Shape]:
    return [(side, ink) for outline, ink in shapes for side in (outline, -outline.conj())]


def placed(shapes: list[Shape], at: complex, turn_scale: complex = 1) -> list[Shape]:
    return [(outline * turn_scale + at, ink) for outline, ink in shapes]


def whorl(shapes: list[Shape], count: int) -> list[Shape]:
    """`count` copies, turned evenly about the origin."""
    return [shape for turn in disc(0, 1, count) for shape in placed(shapes, 0, turn)]


def half_drop(canvas: Canvas, columns: int, rows: int) -> list[complex]:
    """The places of a diamond repeat: each cell's corner and its middle."""
    return [complex((column + drop) / columns, (row + drop) / rows) * canvas.size_m
            for column, row, drop in product(range(columns), range(rows), (0.0, 0.5))]


def rasterise(canvas: Canvas, outlines: Iterable[tuple[Outline, int]], mode: str) -> Image.Image:
    """Fill outlines in order, supersampled and wrapped round the edges."""
    side = canvas.pixels * SUPERSAMPLING
    image = Image.new(mode, (side, side))
    pen = ImageDraw.Draw(image)
    for outline, value in outlines:
        points = np.c_[outline.real, outline.imag] * side / canvas.size_m
        spans = zip(points.min(axis=0) // side, points.max(axis=0) // side)
        for tile in product(*(range(int(low), int(high) + 1) for low, high in spans)):
            pen.polygon((points - np.array(tile) * side).ravel().tolist(), fill=value)
    return image


def draw(canvas: Canvas, shapes: Iterable[Shape]) -> Field:
    """Fill shapes in order, antialiased."""
    image = rasterise(canvas, ((outline, round(ink * 255)) for outline, ink in shapes), "L")
    return np.asarray(image.reduce(SUPERSAMPLING)) / 255.0


def repeat(canvas: Canvas, motif: list[Shape], places: list[complex]) -> Field:
    return draw(canvas, (shape for at in places for shape in placed(motif, at)))
