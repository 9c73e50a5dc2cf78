"""A square, wrapping patch of material and the seamless fields that can be made on it."""

import zlib
from dataclasses import dataclass

import numpy as np
from scipy import fft, ndimage, spatial

Field = np.ndarray
Value = Field | float


def ramp(field: Value, zero_at: Value, one_at: Value) -> Field:
    """Smooth step; it falls instead of rising when `one_at` is the smaller."""
    t = np.clip((field - zero_at) / (one_at - zero_at), 0.0, 1.0)
    return t * t * (3.0 - 2.0 * t)


def mix(first: Value, second: Value, amount: Value) -> Field:
    return np.asarray(first + (second - first) * amount)


def centred(position: Field, period: Value) -> Field:
    """Signed distance to the nearest multiple of `period`."""
    return (position + period / 2) % period - period / 2


def wave(position: Field, period: float) -> Field:
    return np.cos(2 * np.pi * position / period)


@dataclass
class Cells:
    """A Voronoi pattern: for each pixel, its cell and where in the cell it lies."""

    index: Field
    centre_m: Field
    edge_m: Field


class Canvas:
    """Lengths are metres, x runs right and y runs up. The name seeds all randomness."""

    def __init__(self, name: str, pixels: int, size_m: float) -> None:
        self.pixels = pixels
        self.size_m = size_m
        self.pixel_m = size_m / pixels
        self.rng = np.random.default_rng(zlib.crc32(name.encode()))
        axis = (np.arange(pixels) + 0.5) * self.pixel_m
        self.x, self.y = np.meshgrid(axis, axis)

    def noise(self, size_m: float, stretch: float = 1.0, detail: float = 0.0) -> Field:
        """Unit-variance blotches `size_m` high and `stretch` times as wide.

        `detail` runs from 0, smooth, to 1, as ragged at every smaller scale.
        """
        across = fft.rfftfreq(self.pixels, self.pixel_m)[None, :] * stretch
        up = fft.fftfreq(self.pixels, self.pixel_m)[:, None]
        frequency = np.hypot(across, up) * size_m * 2
        spectrum = (1 + frequency**2) ** (-mix(2.2, 0.5, detail**0.5))
        # Blotches near the size of the whole canvas would give its repeat away.
        spectrum *= ramp(np.hypot(across / stretch, up) * self.size_m, 0.0, 2.5)
        white = self.rng.standard_normal(self.x.shape, dtype=np.float32)
        field = fft.irfft2(fft.rfft2(white) * spectrum)
        return field / field.std()

    def patches(self, size_m: float, above: float, soft: float = 1.0) -> Field:
        """A ragged mask, rising from 0 to 1 where noise passes `above` standard deviations."""
        return ramp(self.noise(size_m, detail=0.6), above, above + soft)

    def blur(self, field: Field, radius_m: float) -> Field:
        spectrum = ndimage.fourier_gaussian(fft.rfft2(field), radius_m / self.pixel_m, self.pixels)
        return fft.irfft2(spectrum)

    def sample(self, field: Field, x: Field, y: Field) -> Field:
        where = [y / self.pixel_m - 0.5, x / self.pixel_m - 0.5]
        return ndimage.map_coordinates(field, where, order=1, mode="grid-wrap")

    def wobble(self, size_m: float, amount_m: float) -> tuple[Field, Field]:
        """The x and y of every pixel, pushed about by noise."""
        return (self.x + amount_m * self.noise(size_m, detail=0.35),
                self.y + amount_m * self.noise(size_m, detail=0.35))

    def warp(self, field: Field, size_m: float, amount_m: float) -> Field:
        return self.sample(field, *self.wobble(size_m, amount_m))

    def each(self, index: Field) -> Field:
        """One random number from -1 to 1 for each distinct index."""
        return self.rng.uniform(-1, 1, index.max() + 1)[index]

    def points(self, count: int) -> Field:
        """Random places, as complex numbers."""
        return self.rng.uniform(0, self.size_m, (count, 2)) @ np.array([1, 1j])

    def cells(self, size_m: float, wobble: float = 0.06) -> Cells:
        seeds = self.points(round((self.size_m / size_m) ** 2))
        tree = spatial.cKDTree(np.c_[seeds.real, seeds.imag], boxsize=self.size_m)
        distance, index = tree.query(np.dstack(self.wobble(size_m, size_m * wobble)), k=2)
        return Cells(index[..., 0], distance[..., 0], (distance[..., 1] - distance[..., 0]) / 2)
