"""A sheet, and wax crayons in an unsteady hand. Positions are pixels from the top left."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import gaussian_filter, gaussian_filter1d

import paper
from paper import HEIGHT, WIDTH, Pixels

Point = tuple[float, float]
Colour = tuple[float, float, float]

BLACK: Colour = (0.11, 0.10, 0.12)
GREY: Colour = (0.47, 0.48, 0.52)
RED: Colour = (0.80, 0.11, 0.12)
ORANGE: Colour = (0.93, 0.50, 0.12)
YELLOW: Colour = (0.98, 0.80, 0.12)
GREEN: Colour = (0.18, 0.52, 0.24)
BLUE: Colour = (0.17, 0.36, 0.72)
NAVY: Colour = (0.10, 0.14, 0.36)
PURPLE: Colour = (0.45, 0.22, 0.58)
PINK: Colour = (0.94, 0.60, 0.58)
BROWN: Colour = (0.42, 0.24, 0.12)

SAMPLE_PX = 2.0


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def arc(centre: Point, radii: Point, start: float = 0, end: float = 360) -> list[Point]:
    """Part of an ellipse, in degrees clockwise from the right."""
    angles = np.radians(np.linspace(start, end, 24))
    return [(centre[0] + radii[0] * np.cos(a), centre[1] + radii[1] * np.sin(a)) for a in angles]


def resample(points: Sequence[Point]) -> Pixels:
    path = np.array(points, dtype=float)
    along = np.append(0, np.cumsum(np.hypot(*np.diff(path, axis=0).T)))
    steps = np.linspace(0, along[-1], max(3, int(along[-1] / SAMPLE_PX)))
    return np.column_stack([np.interp(steps, along, axis) for axis in path.T])


def crossings(corners: Pixels, y: float) -> list[float]:
    """Where a level line cuts a polygon, from left to right."""
    edges = zip(corners, np.roll(corners, 1, axis=0))
    return sorted(a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
                  for a, b in edges if (a[1] <= y) != (b[1] <= y))


class Sheet:
    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.pixels = paper.blank(self.rng)
        self.tooth = paper.tooth(self.rng)
        self.spared = np.zeros((HEIGHT, WIDTH))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 5,
             passes: int = 1) -> None:
        """A firm line. Further passes go over it, and never quite hit it."""
        for _ in range(passes):
            self._stroke(self._wobble(points, min(1.9, width / 3)), colour, width, 0.95)

    def outline(self, corners: Sequence[Point], colour: Colour, width: float = 5) -> None:
        """A closed shape, whose end overshoots its start."""
        path = [(x, y) for x, y in resample([*corners, corners[0]])]
        self.line(path + path[:6], colour, width)

    def fill(self, corners: Sequence[Point], colour: Colour, pressure: float = 0.68,
             gap: float = 5) -> None:
        """Colours a shape in, back and forth, and over its edges."""
        angle = self.rng.uniform(0.45, 1.0)
        for lean in (angle, angle + 0.3):
            zigzag = self._zigzag(corners, lean, gap)
            if len(zigzag) > 1:
                self._stroke(self._wobble(zigzag, 1.8), colour, 6, pressure)

    def shape(self, corners: Sequence[Point], inside: Colour, edge: Colour,
              width: float = 4) -> None:
        self.fill(corners, inside)
        self.outline(corners, edge, width)

    def dot(self, at: Point, colour: Colour, radius: float = 2) -> None:
        self._stroke(np.array(arc(at, (radius, radius))), colour, radius + 2, 1.1)

    def spare(self, corners: Sequence[Point]) -> None:
        """Makes every later stroke go round a shape."""
        mask = Image.new("F", (WIDTH, HEIGHT))
        ImageDraw.Draw(mask).polygon(list(corners), fill=1)
        ragged = gaussian_filter(np.asarray(mask), 5) + 0.1 * paper.noise(self.rng, 3)
        self.spared = np.maximum(self.spared, np.clip(4 * ragged - 1.5, 0, 1))

    def show_through(self, front: "Sheet") -> None:
        """Adds the ghost of what is drawn on the other side."""
        ghost = gaussian_filter(front.pixels[:, ::-1] / paper.CREAM, (2, 2, 0))
        self.pixels *= 0.92 + 0.08 * ghost

    def image(self) -> Image.Image:
        shade = paper.folds(self.rng) * (1.03 - 0.06 * self.tooth)
        return Image.fromarray(np.uint8(255 * np.clip(self.pixels * shade[..., None], 0, 1)))

    def _drift(self, count: int, smoothness: int) -> Pixels:
        """A slow wander, with a deviation of about 1."""
        margin = 3 * smoothness
        drift = gaussian_filter1d(self.rng.normal(size=count + 2 * margin), smoothness)
        return drift[margin:-margin] * np.sqrt(3.5 * smoothness)

    def _wobble(self, points: Sequence[Point], amount_px: float) -> Pixels:
        path = resample(points)
        for axis in path.T:
            axis += amount_px * self._drift(len(path), 16) + 0.35 * self._drift(len(path), 3)
        return path

    def _zigzag(self, corners: Sequence[Point], angle: float, gap: float) -> list[Point]:
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        turned = np.array(corners) @ turn
        points: list[Point] = []
        y = turned[:, 1].min() + 1
        while cuts := crossings(turned, y):
            x = cuts[-1 if len(points) % 2 else 0] + self.rng.normal(0, 2.5)
            points.append((turn[0] @ (x, y), turn[1] @ (x, y)))
            y += gap * self.rng.uniform(0.3, 1.2)
        return points

    def _stroke(self, path: Pixels, colour: Colour, width: float, pressure: float) -> None:
        """Lays wax wherever the crayon presses deeper than the paper's tooth."""
        force = pressure * (1 + 0.13 * self._drift(len(path), 14))
        canvas = Image.new("F", (WIDTH, HEIGHT))
        pen = ImageDraw.Draw(canvas)
        for (x, y), weight in zip(path, force):
            reach = width * (0.25 + 0.25 * weight / pressure)
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), fill=float(weight))
        pressed = gaussian_filter(np.asarray(canvas), 0.9) * (1 - self.spared)
        depth = np.roll(self.tooth, self.rng.integers(0, 2, 2), (0, 1))
        wax = np.clip(2.6 * (pressed - depth) + 0.3, 0, 0.93) * np.clip(4 * pressed, 0, 1)
        laid = np.array(colour) * (0.62 + 0.42 * self.pixels)
        self.pixels += wax[..., None] * (laid - self.pixels)
