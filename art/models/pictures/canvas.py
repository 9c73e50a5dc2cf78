"""A small painting surface. Positions are in canvas widths from the top left corner."""

from random import Random
from typing import Sequence

import numpy as np

from toolkit.finishes import srgb
from toolkit.shape import Point


class Canvas:
    """Shapes are distance fields, negative inside, which `fill` paints."""

    def __init__(self, width_px: int, height_px: int, colour: str, seed: int = 1) -> None:
        self.pixels = np.tile(np.array(srgb(colour)), (height_px, width_px, 1))
        self.y, self.x = (np.mgrid[:height_px, :width_px] + 0.5) / width_px
        self.height = height_px / width_px
        self.pixel = 1 / width_px
        self.random = Random(seed)

    def tint(self, cover: np.ndarray, colour: str) -> None:
        self.pixels += (np.array(srgb(colour)) - self.pixels) * np.clip(cover, 0, 1)[..., None]

    def fill(self, distance: np.ndarray, colour: str, blur: float = 0, opacity: float = 1) -> None:
        self.tint(np.clip(0.5 - distance / (blur + self.pixel), 0, 1) * opacity, colour)

    def oval(self, x: float, y: float, half_width: float, half_height: float) -> np.ndarray:
        reach = np.hypot((self.x - x) / half_width, (self.y - y) / half_height)
        return (reach - 1) * min(half_width, half_height)

    def rectangle(self, left: float, top: float, right: float, bottom: float) -> np.ndarray:
        return np.maximum.reduce([left - self.x, top - self.y, self.x - right, self.y - bottom])

    def margin(self) -> np.ndarray:
        """How far each pixel is from the edge."""
        return -self.rectangle(0, 0, 1, self.height)

    def stroke(self, path: Sequence[Point], width: float, colour: str) -> None:
        points = np.array(path)
        left, top = np.maximum((points.min(0) - width) / self.pixel - 1, 0).astype(int)
        right, bottom = ((points.max(0) + width) / self.pixel + 2).astype(int)
        window = np.s_[top:bottom, left:right]
        distance = np.ones_like(self.x)
        places = self.x[window] + 1j * self.y[window]
        ends = points[:, 0] + 1j * points[:, 1]
        for start, run in zip(ends, np.diff(ends) + 1e-9):
            nearest = start + run * np.clip(((places - start) / run).real, 0, 1)
            distance[window] = np.minimum(distance[window], abs(places - nearest))
        self.fill(distance - width / 2, colour)

    def clouds(self, size: float) -> np.ndarray:
        """Noise with unit spread whose largest features are about `size` across."""
        white = np.random.default_rng(self.random.getrandbits(32)).normal(size=self.x.shape)
        down, across = (np.fft.fftfreq(count, self.pixel) for count in self.x.shape)
        falloff = (1 + (np.hypot(down[:, None], across) * size * 2) ** 2) ** -0.9
        noise = np.fft.ifft2(np.fft.fft2(white) * falloff).real
        return (noise - noise.mean()) / noise.std()

    def aged(self, stain: str = "6a4c28", strength: float = 0.3) -> np.ndarray:
        """The finished pixels, stained in patches and towards the edges."""
        edges = np.exp(-self.margin() * 22)
        self.tint((edges + np.clip(self.clouds(0.25) - 0.3, 0, 2) * 0.4) * strength, stain)
        return self.pixels * (1 + 0.02 * self.clouds(0.006))[..., None]
