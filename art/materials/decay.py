"""Decals of what water, fire and time leave behind."""

import numpy as np

import wear
from canvas import Field, ramp
from decal import Decal
from drawing import Shape, blade, curve, disc, placed

SHADOW = (0.012, 0.01, 0.008)


def runs(decal: Decal, width_m: float, pitch_m: float) -> Field:
    """Trickles from a source at the top, the longest in the middle."""
    canvas = decal.canvas
    threads = canvas.warp(canvas.noise(2.0, pitch_m / 2, 0.3), 0.15, 0.002)
    fallen_m = 0.4 - decal.y + 0.012 * canvas.noise(0.08) - 0.3 * decal.x**2
    across = ramp(np.abs(decal.x), width_m / 2 * (1 + 0.4 * fallen_m.clip(0)), 0)
    reach_m = np.sqrt(across) * (0.62 + 0.2 * threads).clip(0.1, 0.9) + 0.001
    return ramp(fallen_m, reach_m, 0) * ramp(fallen_m, -0.03, 0.03) * across**0.5


def damp(decal: Decal) -> None:
    level = decal.blot(0.72, 0.72, 0.11)
    decal.lay(ramp(level, 0, 0.02) * 0.16 + ramp(level, 0, 0.9) * 0.4, (0.085, 0.055, 0.022))
    for at in (0.0, 0.17, 0.4):
        tide = level - at + 0.03 * decal.canvas.noise(0.1, detail=0.3)
        rim = ramp(tide, -0.015, 0.005) * np.exp(-np.abs(tide) * 20)
        decal.lay(rim * (0.2 + 0.4 * decal.canvas.patches(0.2, -1.5, 3)), (0.085, 0.045, 0.015))


def mould(decal: Decal) -> None:
    canvas = decal.canvas
    level = decal.blot(0.7, 0.7, 0.2)
    colonies = level * 2.0 + 0.7 * canvas.noise(0.007) + 0.45 * canvas.noise(0.03)
    decal.lay(ramp(level, -0.25, 0.8) * 0.5, (0.04, 0.042, 0.02))
    decal.lay(ramp(colonies, 0.3, 2.2) * ramp(level, -0.35, 0.1) * 0.9, (0.012, 0.016, 0.011))


def soot(decal: Decal) -> None:
    """A plume, rising from a flame near the bottom."""
    risen_m = (decal.y + 0.38).clip(0)
    sway_m = 0.035 * risen_m * decal.canvas.noise(0.3, 0.4, 0.3)
    plume = np.exp(-((decal.x + sway_m) / (0.07 + 0.24 * risen_m)) ** 2)
    decal.lay(plume * ramp(decal.y, -0.47, -0.28) * ramp(decal.y, 0.5, -0.3) * 0.95, SHADOW)


def water_streak(decal: Decal) -> None:
    decal.lay(runs(decal, 0.8, 0.05) * 0.55, (0.035, 0.036, 0.02))
    decal.lay(runs(decal, 0.6, 0.015) * 0.6, (0.02, 0.02, 0.014))


def rust(decal: Decal) -> None:
    decal.lay(runs(decal, 0.5, 0.04) * 0.7, (0.3, 0.1, 0.02))
    decal.lay(runs(decal, 0.25, 0.015) * 0.85, (0.15, 0.04, 0.012))
    scab = decal.blot(0.2, 0.13, 0.2, 0.36j, detail=0.7)
    decal.lay(ramp(scab, -0.4, 0.3) * 0.85, (0.14, 0.04, 0.012))
    decal.lay(ramp(scab, 0.2, 0.6), (0.04, 0.017, 0.01))


def split(decal: Decal, fractures: list[Shape], gape_m: float) -> None:
    """Open hairlines to about `gape_m`, with crumbled lips."""
    canvas = decal.canvas
    lines = decal.draw(fractures)
    near = canvas.blur(lines, gape_m / 2) * (1 + 0.35 * canvas.noise(0.03, detail=0.5))
    gap = np.maximum(ramp(near, 0.06, 0.2), ramp(lines, 0, 0.6) * 0.8)
    decal.lay(canvas.blur(gap, 0.014) * 1.1, (0.05, 0.04, 0.03))
    decal.lay(np.roll(gap, -2, axis=0) * 0.35, (0.5, 0.47, 0.4))
    decal.lay(gap * 0.95, SHADOW)


def crack(decal: Decal) -> None:
    arms = ((0.3, -0.07), (1.7, -0.05j), (3.2, 0.07), (4.6, 0.06j))
    split(decal, [shape for heading, start in arms
                  for shape in wear.fracture(decal.canvas, start, heading, 0.5, 2)], 0.006)


def crack_long(decal: Decal) -> None:
    """It runs from top to bottom."""
    shapes = wear.fracture(decal.canvas, 0, 0, 1.0, 2)
    trunk = shapes[0][0]
    split(decal, placed(shapes, 0.45j, -0.88j / trunk[len(trunk) // 2]), 0.007)


def peeling(decal: Decal) -> None:
    """Paint or paper gone to the plaster, and the plaster gone to the laths."""
    canvas = decal.canvas
    level = decal.blot(0.62, 0.7, 0.2, detail=0.4)
    level += 0.07 * canvas.each(canvas.cells(0.05).index)
    bare, hole = ramp(level, 0, 0.015), ramp(level, 0.46, 0.48)
    decal.lay(ramp(level, -0.3, 0.05) * 0.3, (0.08, 0.055, 0.03))
    decal.lay(ramp(level + 0.025 * canvas.noise(0.06), -0.05, -0.035), (0.5, 0.46, 0.36))
    decal.lay(bare, (0.27, 0.23, 0.175))
    decal.lay(bare * canvas.patches(0.08, -1, 3) * 0.5, (0.14, 0.115, 0.08))
    decal.lay(hole, (0.13, 0.078, 0.04))
    decal.lay(hole * ramp(canvas.noise(0.008, 14), -1, 2) * 0.5, (0.05, 0.03, 0.016))
    decal.lay(hole * ramp(np.sin(decal.y * 95), 0.55, 0.8), SHADOW)
    for recess in (bare, hole):
        overhang = 1 - canvas.blur(np.roll(recess, -3, axis=0), 0.005)
        decal.lay(recess * overhang * 0.85, SHADOW)


def picture_ghost(decal: Decal) -> None:
    """The unfaded patch behind a frame, the dust that gathered round it, and its nail."""
    outside_m = np.maximum(np.abs(decal.x) - 0.28, np.abs(decal.y + 0.04) - 0.34)
    dust = np.exp(-np.abs(outside_m) / 0.03) * ramp(outside_m, -0.006, 0.004)
    decal.lay(ramp(outside_m, 0.004, -0.004) * 0.2, (0.72, 0.68, 0.56))
    decal.lay(dust * (0.42 + 0.3 * decal.y + 0.06 * decal.canvas.noise(0.1)), (0.04, 0.03, 0.02))
    decal.lay(decal.draw([(disc(0.38j, 0.009), 1.0)]), SHADOW)


def puddle(decal: Decal) -> None:
    level = decal.blot(0.76, 0.6, 0.13, detail=0.12)
    decal.lay(ramp(level + 0.03 * decal.canvas.noise(0.02), -0.25, 0.05) * 0.45, SHADOW)
    decal.lay(ramp(level, 0, 0.03) * 0.5 + ramp(level, 0, 0.5) * 0.3, (0.016, 0.022, 0.03))


def moss(decal: Decal) -> None:
    canvas = decal.canvas
    level, tufts = decal.blot(0.68, 0.62, 0.24), canvas.noise(0.012)
    cushions = ramp(canvas.cells(0.05, 0.12).centre_m, 0.045, 0)
    cover = ramp(level + 0.08 * tufts + 0.3 * cushions, 0.2, 0.35)
    decal.lay(ramp(level, -0.3, 0.3) * 0.5, (0.025, 0.035, 0.014))
    decal.lay(cover, (0.022, 0.034, 0.011))
    decal.lay(cover * cushions * ramp(tufts, -2, 1.5), (0.075, 0.1, 0.025))


def wax(decal: Decal) -> None:
    """Pools and drops under a candle, from above."""
    canvas, rng = decal.canvas, decal.canvas.rng
    for count, spread_m, radius_m in ((14, 0.08, 0.11), (45, 0.15, 0.026), (9, 0.06, 0.06)):
        drops = decal.draw([(disc(complex(*rng.normal(0, spread_m, 2).clip(-0.4, 0.4)),
                                  radius_m * rng.uniform(0.3, 1)), 1.0) for _ in range(count)])
        pooled = canvas.blur(canvas.warp(drops, 0.08, 0.004), radius_m / 8)
        cover = ramp(pooled, 0.4, 0.6)
        decal.lay(canvas.blur(cover, 0.006) * 0.55, (0.1, 0.07, 0.035))
        decal.lay(cover * 0.9, (0.52, 0.43, 0.26))
        decal.lay(canvas.blur(cover, 0.008) ** 4 * 0.8, (0.7, 0.63, 0.46))


def fallen_leaf(length_m: float, bend_deg: float) -> list[Shape]:
    """Five lobes and a stalk. The veins are drawn darker."""
    ribs = [curve(0, heading, length_m * share, bend_deg, steps=10) for heading, share in (
        (-80, 0.55), (80, 0.55), (-40, 0.85), (40, 0.85), (0, 1.0))]
    stalk = curve(0.1 * length_m, 180, length_m * 0.55, bend_deg, steps=6)
    return ([(blade(rib, length_m * 0.38), 1.0) for rib in ribs]
            + [(blade(rib, 0.003), 0.55) for rib in [*ribs, stalk]])


def leaves(decal: Decal) -> None:
    canvas, rng = decal.canvas, decal.canvas.rng
    for colour in ((0.06, 0.035, 0.016), (0.13, 0.06, 0.02), (0.1, 0.085, 0.025),
                   (0.16, 0.055, 0.02), (0.22, 0.13, 0.035)):
        places = rng.normal(0, (0.2, 0.14), (10, 2)).clip(-0.37, 0.37) @ np.array([1, 1j])
        layer = canvas.warp(decal.draw([
            shape for at in places for shape in placed(
                fallen_leaf(rng.uniform(0.06, 0.1), rng.normal(0, 18)), at,
                1j ** rng.uniform(0, 4))]), 0.03, 0.0015)
        cover = ramp(layer, 0, 0.5)
        decal.lay(canvas.blur(cover, 0.006) * 0.8, SHADOW)
        decal.lay(cover, colour)
        decal.lay(cover * (1 - layer + 0.5 * canvas.patches(0.04, 0, 2)), (0.035, 0.02, 0.01))
