"""Designs for stained glass. Each shape is one piece, and its value is its row of `GLASS`."""

import numpy as np

import ornament
from drawing import (Outline, Shape, arc, blade, box, curve, disc, mirrored, placed, ribbon,
                     symmetric, whorl)

COBALT, RUBY, GOLD, WHITE, GREEN, SKY, VIOLET, AMBER, NIGHT, FLESH = range(10)
GLASS = np.array([
    (0.014, 0.05, 0.4), (0.44, 0.008, 0.02), (0.86, 0.48, 0.05), (0.74, 0.71, 0.52),
    (0.04, 0.26, 0.07), (0.07, 0.29, 0.58), (0.15, 0.022, 0.21), (0.7, 0.18, 0.02),
    (0.01, 0.02, 0.17), (0.85, 0.6, 0.4)])


def cut(shapes: list[Shape], glass: int) -> list[Shape]:
    return [(outline, glass) for outline, _ in shapes]


def leaf(start: complex, heading_deg: float, length_m: float, turn_deg: float = 0.0,
         fullness: float = 0.42) -> Outline:
    return blade(curve(start, heading_deg, length_m, turn_deg), length_m * fullness)


def trefoil(length_m: float, glass: int) -> list[Shape]:
    """Three leaves from the origin, pointing up."""
    return mirrored([(leaf(0, 60, length_m * 0.8, -55), glass)]) + [(leaf(0, 90, length_m), glass)]


def glory(centre: complex, radius_m: float, rays: int) -> list[Shape]:
    pair: list[Shape]
    pair = [(leaf(0, 90 + 180 / rays, radius_m * 0.85, fullness=0.2), AMBER),
            (leaf(0, 90, radius_m, fullness=0.2), GOLD)]
    return placed(whorl(pair[:1], rays) + whorl(pair[1:], rays), centre)


# The subjects of medallions, each within 0.33 m of the origin.

def rose() -> list[Shape]:
    return (whorl([(leaf(-0.12j, -90, 0.2), GREEN)], 5)
            + whorl([(disc(0.155j, 0.115, 32), RUBY)], 5)
            + whorl([(disc(-0.085j, 0.07), WHITE)], 5) + [(disc(0, 0.055), GOLD)])


def dove() -> list[Shape]:
    """Descending, with its wings spread."""
    wing: list[Shape]
    wing = [(leaf(0.02 - 0.03j, heading, length_m, 22, 0.2), WHITE)
            for heading, length_m in ((-14, 0.2), (0, 0.27), (14, 0.31), (28, 0.31))]
    tail = [(leaf(0.03j, heading, 0.25, 0, 0.22), WHITE) for heading in (73, 107, 90)]
    return (glory(-0.16j, 0.16, 8) + tail + mirrored(wing)
            + [(leaf(0.14j, -90, 0.33, 0, 0.33), WHITE), (leaf(-0.17j, -90, 0.09), RUBY),
               (disc(-0.16j, 0.042), WHITE)])


def chalice() -> list[Shape]:
    foot = symmetric(0.025 - 0.05j, 0.025 - 0.17j, 0.06 - 0.22j, 0.13 - 0.26j)
    return glory(0.14j, 0.19, 8) + [
        (disc(0.14j, 0.075, 24), WHITE), (foot, GOLD), (arc(0.06j, 0.145, 180, 360), GOLD),
        (box(0.055j, 0.31, 0.035), AMBER), (disc(-0.135j, 0.042), GREEN)]


def lily() -> list[Shape]:
    flower = placed(ornament.fleur_de_lis(0.54), -0.09j)
    return cut(flower[:-1], WHITE) + cut(flower[-1:], GOLD)


def angel() -> list[Shape]:
    """Haloed and faceless, with joined hands and raised wings."""
    feathers: list[Shape]
    feathers = [(leaf(0.05 + 0.02j * row, heading, length_m, turn, 0.24), glass)
                for row, (heading, length_m, turn, glass) in enumerate((
                    (-42, 0.31, -25, SKY), (-15, 0.3, -35, WHITE), (12, 0.29, -40, SKY),
                    (35, 0.28, -35, WHITE), (48, 0.27, 0, GOLD)))]
    robe = symmetric(0.03 + 0.13j, 0.08 + 0.09j, 0.07 - 0.08j, 0.125 - 0.29j, 0.04 - 0.32j)
    return [*mirrored(feathers), (disc(0.195j, 0.105, 32), GOLD), (robe, GREEN),
            (symmetric(0.02 + 0.1j, 0.045 - 0.32j), WHITE), (disc(0.18j, 0.056, 24), FLESH),
            *mirrored([(leaf(0.08 + 0.1j, -70, 0.17, -110, 0.33), GREEN)]),
            (leaf(-0.02j, 90, 0.1, 0, 0.45), FLESH)]


def crown() -> list[Shape]:
    points = [shape for at, turn in ((-0.15, 1j**0.22), (0.15, 1j**-0.22), (0.02j, 1))
              for shape in placed(trefoil(0.17, GOLD), at + 0.04j, turn)]
    body = symmetric(0.09j, 0.075 - 0.01j, 0.17 + 0.07j, 0.15 - 0.12j)
    jewels = [(disc(at - 0.15j, 0.028), glass)
              for at, glass in ((-0.11, GREEN), (0, RUBY), (0.11, GREEN))]
    return [(body, GOLD), *points, (box(-0.15j, 0.35, 0.085), WHITE), *jewels]


def star() -> list[Shape]:
    def rays(length_m: float, turn: complex, glass: int) -> list[Shape]:
        facet = np.array([0, (0.2 + 0.2j) * length_m, 1j * length_m])
        return whorl(placed(mirrored([(facet, glass)]), 0, turn), 4)
    return rays(0.25, 1j**0.5, GOLD) + rays(0.33, 1, WHITE) + [(disc(0, 0.04), GOLD)]


def moon() -> list[Shape]:
    crescent = np.r_[arc(0, 0.26, 55, 305), arc(0.1, 0.218, 283, 77)]
    return [(crescent, WHITE)] + placed(star(), 0.11, 0.42)


def medallion(subject: list[Shape], ground: int, ring: int) -> list[Shape]:
    """A roundel 0.92 m across, in a ring of pearls."""
    sector = np.r_[arc(0, 0.46, 0, 22.5), 0]
    pearls = whorl([(disc(0.378, 0.021), WHITE)], 36)
    return (whorl([(sector, ring)], 16) + [(disc(0, 0.405, 64), NIGHT)] + pearls
            + whorl([(np.r_[arc(0, 0.352, 15, 45), 0], ground)], 12) + subject)


def spandrel(foliage: int, flower: int) -> list[Shape]:
    """The leaves that fill the corners between two medallions, and the boss that joins them."""
    spray: list[Shape] = [(leaf(0.14, 8 * side, 0.26, 45 * side, 0.26), foliage)
                          for side in (1, -1)]
    spray += placed(trefoil(0.17, GOLD), 0.36, -1j) + [(disc(0.34, 0.045), flower)]
    spray += [(disc(0.485 + side * 0.2j, 0.03), WHITE) for side in (-1, 1)]
    return mirrored(spray) + cut(ornament.quatrefoil(0.11), WHITE) + [(disc(0, 0.045), flower)]


def border(ground: int, foliage: int) -> list[Shape]:
    """Half a metre of climbing vine between two fillets, 0.2 m wide."""
    t = np.linspace(-0.5, 0.5, 24)
    stem = 0.035 * np.sin(2 * np.pi * t) + 0.5j * t
    strips = [(box(x + y * 1j, width_m, 0.25), glass) for y in (-0.125, 0.125)
              for x, width_m, glass in ((0, 0.2, ground), (-0.088, 0.026, WHITE),
                                        (0.088, 0.026, SKY))]
    return (strips + [(ribbon(stem, 0.024), GOLD)]
            + placed(trefoil(0.135, foliage), -0.005 + 0.03j, 1j**0.12)
            + placed(trefoil(0.135, WHITE), 0.005 - 0.22j, 1j**-0.12))
