"""Printed and woven motifs, each centred on the origin."""

import numpy as np

from drawing import Outline, Shape, blade, box, curve, disc, mirrored, placed, ribbon, whorl


def heading_deg(path: Outline, step: int) -> float:
    return float(np.angle(np.gradient(path)[step], deg=True))


def acanthus(spine: Outline, lobe_m: float, lobes: int = 6) -> list[Shape]:
    """A feathered leaf: lobes sweeping off both sides of a spine, with its vein cut out."""
    shapes: list[Shape] = []
    for t in np.linspace(0.78, 0.1, lobes):
        step = round(t * len(spine))
        length_m = lobe_m * (0.35 + 0.65 * np.sin(np.pi * t))
        for side in (-1, 1):
            lobe = curve(spine[step], heading_deg(spine, step) + side * 14, length_m,
                         side * 38, side * 50, steps=12)
            shapes += [(blade(lobe, length_m * 0.3 + 0.004, 1.4), 0.0),
                       (blade(lobe, length_m * 0.3, 1.4), 1.0)]
    return shapes + [(blade(spine, lobe_m * 0.36, 1.3), 1.0), (blade(spine[:-4], 0.002), 0.2)]


def rosette(centre: complex, radius_m: float, petals: int) -> list[Shape]:
    rays = [curve(centre, 90 + 360 * petal / petals, radius_m, steps=10)
            for petal in range(petals)]
    shapes = [(blade(ray, radius_m * 3.6 / petals, 1.9), 1.0) for ray in rays]
    return shapes + [(disc(centre, radius_m * 0.3), 0.0), (disc(centre, radius_m * 0.16), 1.0)]


def pomegranate(centre: complex, height_m: float) -> list[Shape]:
    """A seeded fruit inside a double outline."""
    axis = curve(centre - 0.5j * height_m, 90, height_m)
    shapes = [(blade((axis - centre) * scale + centre, height_m * 0.62 * scale, 0.75), ink)
              for scale, ink in ((1.14, 0.0), (1.0, 1.0), (0.82, 0.0), (0.72, 1.0))]
    return shapes + [(outline, 1 - ink)
                     for outline, ink in rosette(centre - 0.06j * height_m, height_m * 0.19, 8)]


def damask_bouquet() -> list[Shape]:
    """Scrolling leaves round a fruit, filling an ogee 0.5 m wide and 0.67 m high."""
    leaves = [  # Start, heading, length, turn, curl and lobe length.
        (0.004 - 0.15j, -50, 0.085, -25, 120, 0.03),
        (0.004 - 0.14j, 25, 0.125, -35, -210, 0.04),
        (0.004 - 0.13j, 52, 0.27, -8, -190, 0.055),
        (0.055 - 0.03j, 68, 0.16, 5, -190, 0.04),
        (0.004 + 0.06j, 72, 0.13, -5, -170, 0.034),
    ]
    half = [shape for start, heading, length_m, turn, curl, lobe_m in leaves
            for shape in acanthus(curve(start, heading, length_m, turn, curl), lobe_m)]
    return (mirrored(half) + acanthus(curve(0.07j, 90, 0.18), 0.052)
            + acanthus(curve(-0.15j, -90, 0.11), 0.036, 4) + pomegranate(0.01j, 0.15)
            + [(disc(-0.135j, 0.026), 0.0)] + rosette(-0.135j, 0.027, 8))


def ogee_vine(width_m: float, height_m: float) -> list[Shape]:
    """The upper half of the leafy frame round a bouquet; neighbours supply the lower."""
    t = np.linspace(0, 1, 60)
    stem = width_m / 4 * (1 + 0.93 * np.cos(np.pi * t)) + 0.5j * height_m * t
    shapes = [(ribbon(stem, 0.004), 1.0)]
    for number, step in enumerate(range(3, 56, 3)):
        side = 1 if number % 2 else -1
        leaf = curve(stem[step], heading_deg(stem, step) + side * 25, 0.034, side * 35, steps=10)
        shapes.append((blade(leaf, 0.01, 1.2), 1.0))
    return mirrored(shapes) + [(disc(0.5j * height_m, 0.02), 0.0)] + rosette(
        0.5j * height_m, 0.022, 6)


def sprig_foliage() -> list[Shape]:
    stem = curve(-0.045j, 105, 0.072, -35)
    shapes = [(ribbon(stem, 0.0015), 1.0), (ribbon(curve(stem[8], 115, 0.04, 30), 0.001), 1.0),
              (ribbon(curve(stem[10], 55, 0.03, -25), 0.001), 1.0)]
    for step, heading, length_m in ((3, 40, 0.034), (5, 160, 0.03), (17, 125, 0.028)):
        shapes.append((blade(curve(stem[step], heading, length_m, -25), 0.011, 0.8), 1.0))
    return shapes


def sprig_blossom() -> list[Shape]:
    return (rosette(0.004 + 0.03j, 0.019, 5) + rosette(-0.028 + 0.009j, 0.012, 5)
            + rosette(0.024 + 0.004j, 0.009, 5))


def carpet_figure() -> list[Shape]:
    """A rosette with a trefoil at each point of the compass."""
    arm = mirrored([(blade(curve(0.026j, 70, 0.028, -40, -80), 0.008, 1.4), 1.0)])
    arm.append((blade(curve(0.026j, 90, 0.036), 0.011), 1.0))
    return whorl(arm, 4) + rosette(0, 0.022, 8)


def fleur_de_lis(height_m: float) -> list[Shape]:
    """A heraldic lily, upright, with its band on the origin."""
    petal = blade(curve(0.03 - 0.02j, 80, 0.68, -45, -190), 0.15, 1.5)
    foot = blade(curve(0.03, -80, 0.3, 30, 110), 0.085)
    shapes = mirrored([(petal, 1.0), (foot, 1.0)]) + [
        (blade(curve(-0.03j, 90, 0.74), 0.22, 1.4), 1.0), (blade(curve(0, -90, 0.34), 0.1), 1.0),
        (box(0, 0.3, 0.07), 1.0)]
    return placed(shapes, 0, height_m)


def quatrefoil(radius_m: float, ink: float = 1.0) -> list[Shape]:
    return whorl([(disc(radius_m * 0.52, radius_m * 0.48, 32), ink)], 4) + [
        (disc(0, radius_m / 2), ink)]
