"""Tired school paper: its tooth, its stains and its folds."""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter

WIDTH, HEIGHT = 768, 576
CREAM = np.array([0.91, 0.87, 0.77])
TEA = np.array([0.80, 0.68, 0.48])

Pixels = NDArray[np.float64]


def noise(rng: np.random.Generator, grain_px: float | tuple[float, float]) -> Pixels:
    """Smooth noise over the sheet, with a deviation of 1."""
    field = gaussian_filter(rng.normal(size=(HEIGHT, WIDTH)), grain_px)
    return (field - field.mean()) / field.std()


def tooth(rng: np.random.Generator) -> Pixels:
    """The depth of the paper's pits, about 0 to 1. Wax reaches the deepest last."""
    return 0.5 + 0.17 * noise(rng, 0.65) + 0.09 * noise(rng, (1.8, 0.8))


def blank(rng: np.random.Generator) -> Pixels:
    """A sheet that has yellowed from its edges in."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    to_edge = np.minimum(np.minimum(x, WIDTH - x), np.minimum(y, HEIGHT - y))
    age = 0.55 * np.exp(-to_edge / 22) + 0.07 * noise(rng, 45) + 0.08
    foxing = 0.6 * np.clip(noise(rng, 3.5) - 2.9, 0, 1)
    stain = np.clip(age + foxing, 0, 1)[..., None]
    return CREAM * (1 - stain) + TEA * stain


def folds(rng: np.random.Generator) -> Pixels:
    """The shading of a sheet once folded in four, and carried in a pocket."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    shade = 1 + 0.5 * np.gradient(np.abs(noise(rng, 38)), axis=1)
    for across in (x - WIDTH / 2 + 0.012 * y, y - HEIGHT / 2 - 0.01 * x):
        across = across + 0.5 * noise(rng, 12)
        shade -= 0.11 * np.exp(-(across / 1.2) ** 2)
        shade += 0.035 * np.sign(across) * np.exp(-np.abs(across) / 26)
    return shade
