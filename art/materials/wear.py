"""What years of use and neglect do to any surface."""

import numpy as np

from canvas import Canvas, Field, mix, ramp
from drawing import Shape, blade, curve, disc, draw
from surface import Surface

DIRT = (0.5, 0.45, 0.37)
DAMP = (0.68, 0.58, 0.42)
SOOT = (0.36, 0.37, 0.4)
ALGAE = (0.66, 0.76, 0.56)


def scratches(canvas: Canvas, count: int, length_m: float, spread_deg: float = 180.0,
              width_m: float = 0.001) -> Field:
    """Short strokes heading within `spread_deg` of the x axis."""
    uniform = canvas.rng.uniform
    paths = (curve(start, uniform(-spread_deg, spread_deg), length_m * uniform(0.2, 1),
                   uniform(-25, 25), steps=8) for start in canvas.points(count))
    return draw(canvas, [(blade(path, width_m), uniform(0.3, 1)) for path in paths])


def specks(canvas: Canvas, count: int, radius_m: float) -> Field:
    uniform = canvas.rng.uniform
    spots = [(disc(at, radius_m * uniform(0.4, 1) ** 2), uniform(0.4, 1))
             for at in canvas.points(count)]
    return canvas.warp(draw(canvas, spots), radius_m * 2, radius_m / 4)


def fracture(canvas: Canvas, start: complex, heading: float, length_m: float,
             forks: int) -> list[Shape]:
    steps = 40
    headings = heading + np.cumsum(canvas.rng.normal(0, 0.1, steps))
    strides = np.exp(1j * (headings + canvas.rng.normal(0, 0.55, steps)))
    path = start + np.cumsum(strides) * length_m / steps
    shapes = [(blade(path, 0.0002 + 0.0005 * forks), 0.6 + 0.2 * forks)]
    for fork in canvas.rng.choice(path, forks):
        turn = canvas.rng.choice([-0.9, 0.9])
        shapes += fracture(canvas, fork, heading + turn, length_m * 0.4, forks - 1)
    return shapes


def crack(surface: Surface, count: int, length_m: float, strength: float = 1.0) -> None:
    canvas = surface.canvas
    lines = strength * draw(canvas, [
        shape for start in canvas.points(count)
        for shape in fracture(canvas, start, canvas.rng.uniform(0, 2 * np.pi), length_m, 2)])
    surface.stain(lines * 1.5 + canvas.blur(lines, 0.008) * 1.5, DIRT)
    surface.height -= lines * 0.001


def dampen(surface: Surface, strength: float, stretch: float = 0.45) -> None:
    """Brown water marks with tide lines at their rims and mildew inside."""
    canvas = surface.canvas
    level = canvas.noise(0.55, stretch, detail=0.42)
    tides = sum(ramp(level, at - 0.03, at) * np.exp(-np.abs(level - at) * 7) for at in (0.8, 1.4))
    wet = ramp(level, 0.2, 2.2)
    mildew = ramp(canvas.noise(0.007) + canvas.noise(0.05) * 0.6, 1.4, 2.6) * wet
    surface.stain(strength * (wet * 0.6 + tides * canvas.patches(0.2, -1.2, 2) * 0.55), DAMP)
    surface.stain(strength * mildew, (0.4, 0.43, 0.38))


def streak(surface: Surface, strength: float) -> None:
    """Grime washed down a wall."""
    canvas = surface.canvas
    runs = ramp(canvas.noise(0.6, 0.035, detail=0.4), 0.0, 2.5)
    surface.stain(strength * runs * canvas.patches(0.4, -0.8, 2), DIRT)


def soil(surface: Surface, strength: float) -> None:
    """Uneven grime, which also dulls a polish."""
    grime = surface.canvas.noise(0.3, detail=0.8)
    surface.stain(grime * strength * 0.25, DIRT)
    surface.roughness += grime * strength * 0.12


def scuff(surface: Surface, count: int, strength: float) -> None:
    """Fine scratches and black heel marks."""
    fine = scratches(surface.canvas, count, 0.16)
    surface.roughness += fine * 0.25
    surface.height -= fine * 0.0001
    heels = scratches(surface.canvas, count // 6, 0.09, width_m=0.005)
    surface.stain(strength * (heels * surface.canvas.patches(0.01, -1, 2) + fine * 0.4), DIRT)


def flood(surface: Surface, share: float, depth_m: float) -> None:
    """Rain lies level over the lowest `share` of the ground, and is murky at `depth_m`."""
    level_m = np.quantile(surface.height, share)
    under_m = level_m - surface.height
    water = ramp(under_m, -depth_m / 8, depth_m / 8)
    surface.shade(-0.45 * ramp(under_m, -depth_m, 0) - 0.4 * ramp(under_m, 0, depth_m))
    surface.roughness = mix(surface.roughness, 0.12, water)
    surface.height = np.maximum(surface.height, level_m)
