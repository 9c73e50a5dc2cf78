"""A child's head and shoulders, as dimly reflected in a screen."""

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from paper import Pixels

SIZE = 256
Y, X = np.mgrid[:SIZE, :SIZE].astype(float)
# She holds her head a little to one side.
HEAD_X, HEAD_Y = X - 128 + 0.1 * (Y - 150), Y - 0.1 * (X - 128)


def oval(x: Pixels, y: Pixels, radii: tuple[float, float], blur_px: float) -> Pixels:
    return gaussian_filter(((x / radii[0]) ** 2 + (y / radii[1]) ** 2 < 1) * 1.0, blur_px)


def patch(x: float, y: float, radii: tuple[float, float], blur_px: float) -> Pixels:
    return oval(HEAD_X - x, HEAD_Y - y, radii, blur_px)


def shoulders() -> Pixels:
    light = 0.24 * oval(X - 128, Y - 250, (88, 72), 5)
    light = np.maximum(light, 0.3 * oval(X - 128, Y - 170, (16, 24), 3))
    for side in (-1, 1):
        light += 0.24 * oval(X - 128 - 21 * side, Y - 194 + 0.4 * side * (X - 128) - 8, (19, 9), 2)
    return light


def face() -> Pixels:
    light = 0.5 + 0.2 * patch(-6, 108, (26, 36), 10) + 0.12 * patch(0, 123, (4, 6), 2)
    for side in (-1, 1):
        light += 0.1 * patch(22 * side, 127, (10, 8), 5)
        light *= 1 - 0.55 * patch(17 * side, 107, (13, 10), 4)
        light *= 1 - 0.9 * patch(17 * side, 108, (8, 4.6), 1.4)
        light += 0.45 * patch(17 * side - 2, 107, (1.3, 1.3), 0.8)
    light *= 1 - 0.45 * patch(0, 131, (7, 2), 1.8)
    return light * (1 - 0.7 * patch(0, 143, (10, 1.8), 1.5))


def paint(seed: int) -> Image.Image:
    strands = gaussian_filter(np.random.default_rng(seed).normal(size=(SIZE, SIZE)), (14, 0.9))
    hair = np.maximum(patch(0, 96, (52, 58), 3), patch(0, 135, (56, 48), 4))
    fringe = np.clip((HEAD_Y - 86 + 60 * strands) / 8, 0, 1)
    skin = patch(0, 110, (39, 50), 2.5) * fringe
    light = np.maximum(shoulders(), hair * (0.2 + 0.6 * strands) * np.clip((195 - Y) / 120, 0, 1))
    light += skin * (face() - light)
    light *= np.clip(1.0 - (X - 110) / 190, 0, 1.15) * np.clip((SIZE - Y) / 55, 0, 1)
    return Image.fromarray(np.uint8(255 * np.clip(gaussian_filter(light, 1), 0, 1))).convert("RGB")
