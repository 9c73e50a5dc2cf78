"""What lies underfoot out of doors."""

import numpy as np

import wear
from canvas import Canvas, Field, ramp
from drawing import blade, curve, draw
from layout import courses
from masonry import vary
from surface import Surface


def scatter_stones(surface: Surface, size_m: float, level_m: float, share: float,
                   grey: float) -> None:
    """Bed rounded stones at `level_m`; `share` of the possible places get one."""
    canvas = surface.canvas
    cells = canvas.cells(size_m, wobble=0.04)
    inside = np.minimum(cells.edge_m / size_m * 1.6, 0.62 - cells.centre_m / size_m) - 0.05
    top_m = level_m + size_m * (0.4 * np.sqrt(inside.clip(0)) + 0.06 * canvas.each(cells.index))
    shown = (canvas.each(cells.index) < 2 * share - 1) & (top_m > surface.height)
    stones = ramp(inside, 0, 0.12) * shown
    surface.stain(canvas.blur(stones, size_m / 6) * (1 - stones), wear.DIRT)
    surface.paint(stones, (grey, grey * 0.94, grey * 0.84), 0.72)
    surface.shade(stones * 0.7 * canvas.each(cells.index))
    surface.stain(stones * canvas.each(cells.index), (1.12, 1.0, 0.84))
    surface.height += stones * (top_m - surface.height)


def gravel(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.14, 0.115, 0.085), 0.95)
    for size_m, level_m, share in ((0.014, 0.0, 0.9), (0.024, 0.001, 0.6), (0.038, 0.003, 0.2)):
        scatter_stones(surface, size_m, level_m, share, grey=0.28)
    surface.height = canvas.blur(surface.height, 0.0012) * 0.8 + 0.003 * canvas.noise(0.25)
    wear.soil(surface, 0.3)
    return surface


def asphalt(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.11, 0.11, 0.112), 0.82)
    scatter_stones(surface, 0.009, 0.0, 0.9, grey=0.14)
    grit = canvas.noise(0.005, detail=0.7)
    surface.height = surface.height * 0.35 + 0.0002 * grit
    surface.shade(0.14 * grit)
    splits = canvas.warp(ramp(canvas.cells(0.22).edge_m, 0.003, 0.0005), 0.02, 0.002)
    splits *= 0.8 * canvas.patches(0.4, -0.8, 2)
    tar = canvas.patches(0.18, 0.9, 1.2)
    surface.paint(tar * 0.5, (0.08, 0.08, 0.085), 0.45)
    surface.paint(splits, (0.03, 0.028, 0.025), 0.95)
    surface.height = surface.height * (1 - tar) - 0.003 * splits + 0.0012 * canvas.noise(0.2)
    wear.crack(surface, 4, 0.7)
    wear.soil(surface, 0.25)
    return surface


def tufts(canvas: Canvas, count: int, length_m: float) -> Field:
    """Fans of flattened blades; each blade's value is its brightness."""
    rng = canvas.rng
    paths = (curve(root + complex(*rng.normal(0, 0.012, 2)), lie_deg + rng.normal(0, 38),
                   length_m * rng.uniform(0.5, 1.2), rng.normal(0, 45), steps=6)
             for root, lie_deg in zip(canvas.points(count), rng.uniform(0, 360, count))
             for _ in range(12))
    return draw(canvas, ((blade(path, 0.0036, 0.6), rng.uniform(0.45, 1)) for path in paths))


def grass(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.075, 0.06, 0.04), 0.95)
    layers = ((1500, 0.08, (0.115, 0.14, 0.068)), (650, 0.11, (0.19, 0.21, 0.11)),
              (260, 0.15, (0.38, 0.33, 0.18)))
    for count, length_m, colour in layers:
        blades = tufts(canvas, count, length_m)
        surface.paint(blades, colour, 0.75)
        surface.height += 0.0014 * blades + 0.006 * canvas.blur(blades, 0.012)
    rime = canvas.patches(0.25, -2.5, 6) * ramp(surface.height, 0.003, 0.008)
    surface.paint(rime * 0.5, (0.5, 0.54, 0.53))
    return surface


def snow(canvas: Canvas) -> Surface:
    """Wind-carved drifts with a glittering crust."""
    surface = Surface(canvas, (0.8, 0.82, 0.86), 0.7)
    phase = (canvas.y * 7 + 0.4 * canvas.noise(0.3, 1.4, 0.15)) % 1
    ridges = ramp(phase, 0, 0.8) * ramp(phase, 1, 0.78) * ramp(canvas.noise(0.25, 2), -2, 2)
    crust = canvas.noise(0.007, detail=0.6)
    surface.height += (0.005 * ridges + 0.008 * canvas.noise(0.4, 1.5, 0.12) + 0.00022 * crust
                       - 0.003 * canvas.blur(wear.specks(canvas, 200, 0.014), 0.004))
    surface.shade(0.015 * crust + 0.06 * ridges)
    surface.roughness -= 0.5 * ramp(canvas.noise(0.003), 1.6, 2.2)
    surface.stain(wear.scratches(canvas, 40, 0.03) * 0.8, wear.DIRT)
    return surface


def earth(canvas: Canvas) -> Surface:
    """Trodden soil, with clods, small stones and dead roots."""
    surface = Surface(canvas, (0.085, 0.064, 0.046), 0.9)
    loose = canvas.patches(0.14, -1.2, 2.5)
    clods = canvas.noise(0.03, detail=0.35) * (0.25 + loose)
    surface.shade(0.2 * clods + 0.1 * canvas.noise(0.008) + 0.55 * loose)
    for size_m, share in ((0.025, 0.14), (0.06, 0.08)):
        scatter_stones(surface, size_m, 0.0, share, grey=0.14)
    roots = wear.scratches(canvas, 160, 0.14, width_m=0.004)
    surface.paint(roots * 0.7, (0.22, 0.17, 0.1))
    surface.height = (canvas.blur(surface.height, 0.002) + 0.0013 * clods + 0.001 * roots
                      + 0.005 * canvas.noise(0.25, detail=0.1))
    surface.roughness -= 0.3 * (1 - loose)
    surface.even_out(0.2)
    return surface


def cobbles(canvas: Canvas) -> Surface:
    """Granite setts, domed by wheels, with rain standing between them."""
    pieces = courses(canvas, 15, 22, spread=0.3, wobble_m=0.005)
    surface = Surface(canvas, (0.17, 0.17, 0.175), 0.34)
    vary(surface, pieces, 0.42)
    edge_m = pieces.edge_m(0.04) - 0.006 + 0.002 * canvas.each(pieces.index)
    dome = 1 - np.exp(-edge_m.clip(0) / 0.018)
    joint = ramp(edge_m, 0.003, -0.002)
    surface.shade(0.09 * canvas.noise(0.012, detail=0.7) + 0.8 * (dome - 0.8))
    surface.paint(joint, (0.045, 0.04, 0.03), 0.6)
    surface.paint(joint * canvas.patches(0.2, 0, 1), (0.045, 0.07, 0.025), 0.8)
    surface.roughness += 0.06 * canvas.each(pieces.index)
    lumps = 0.0006 * canvas.noise(0.04, detail=0.2) + pieces.settle(canvas, 0.003, 0.05)
    surface.height += dome * (0.016 + lumps) + 0.003 * canvas.noise(0.4)
    wear.flood(surface, 0.16, 0.006)
    return surface
