"""Wrought-iron lights. Each has a `light` node, clear of its own metalwork."""

from math import sin
from random import Random

from props.flames import taper
from toolkit.finishes import BRASS, EMBER, FLAME, IRON, SHADE
from toolkit.gothic import bead, crocket, cross, fleur, foil, lancet
from toolkit.model import Model, model
from toolkit.primitives import block, curve, hoop, lathe, lump, moulding, prism, tube, washer
from toolkit.shape import Point, Shape, join


def pricket(height: float) -> Shape:
    """A candle on a drip pan."""
    return lathe(BRASS, [(0.012, -0.03), (0.055, 0.008), (0, 0)], 6) + taper(0.018, height)


def scrolled_foot(reach: float, height: float) -> Shape:
    path = [(0.03, 1), (0.45, 1), (0.55, 0.1), (0.85, -0.08), (1.05, 0.2), (0.85, 0.35)]
    return tube(IRON, curve([(x * reach, y * height + 0.02) for x, y in path]), 0.013, 4)


def chain(start: Point, links: int, link_m: float = 0.12) -> Shape:
    """Hangs straight down."""
    half, wide = link_m * 0.62, link_m * 0.26
    link = tube(IRON, [(0, half), (wide, 0), (0, -half), (-wide, 0), (0, half)], link_m * 0.08, 3)
    return join(link.turn(y=90 * index).at(y=-link_m * (index + 0.5))
                for index in range(links)).at(*start)


def wall_plate(width: float, height: float) -> Shape:
    return (prism(IRON, lancet(width, height), 0.014, 0.004).turn(z=180).at(y=height / 2)
            + fleur(IRON, width * 1.2, 0.012).at(y=height / 2)).at(z=0.007)


@model
def candelabrum() -> Model:
    stem = lathe(IRON, [(0.035, 0.22), (0.02, 0.34), (0.02, 0.7), (0.05, 0.75), (0.02, 0.8),
                        (0.016, 1.6)], 6)
    scroll = curve([(0, 1.12), (0.12, 1.34), (0.2, 1.2), (0.3, 1.24), (0.29, 1.42)])
    arms = (tube(IRON, scroll, 0.011, 4) + pricket(0.2).at(0.29, 1.44)).around(6)
    ring = washer(IRON, 0.28, 0.295, 0.04, 12).at(y=1.37)
    return Model(stem + scrolled_foot(0.3, 0.28).around(3) + arms + ring + pricket(0.22).at(y=1.62),
                 markers={"light": (0, 1.92, 0.05)})


@model
def votive_rack() -> Model:
    random = Random(6)
    tiers = [(0.78 + 0.13 * tier, 0.14 - 0.14 * tier) for tier in range(3)]
    trays = join(block(IRON, 1, 0.025, 0.13).at(0, y - 0.025, z) for y, z in tiers)
    candles = join(taper(0.017, random.uniform(0.04, 0.13)).at(0.125 * (place - 3), y, z)
                   for y, z in tiers for place in range(7) if random.random() < 0.85)
    trestle = [(0.5, 0, 0.24), (0.5, 0.75, 0.2), (0.5, 1.06, -0.2), (0.5, 0, -0.24)]
    side = tube(IRON, trestle, 0.014, 4)
    hood = tube(IRON, lancet(1, 0.6, 4, 0.55), 0.012, 4).at(0, 1.02, -0.2)
    hood += cross(BRASS, 0.22).at(0, 1.62, -0.2)
    hood += bead(BRASS, foil(0.13), 0.02, closed=True).two_sided().at(0, 1.47, -0.2)
    alms = block(IRON, 1, 0.02, 0.02).at(0, 0.5, 0.21)
    alms += block(BRASS, 0.16, 0.14, 0.1).at(0, 0.45, 0.21)
    return Model(trays + candles + side.pair() + hood + alms, markers={"light": (0, 1.25, 0.12)})


@model
def sconce() -> Model:
    arm = tube(IRON, curve([(0, -0.08, 0.01), (0, -0.18, 0.12), (0.09, -0.13, 0.21),
                            (0.11, -0.02, 0.2)]), 0.01, 5)
    return Model(wall_plate(0.11, 0.36) + (arm + pricket(0.17).at(0.11, 0, 0.2)).pair(), "wall",
                 {"light": (0, 0.22, 0.24)})


@model
def chandelier() -> Model:
    radius, hub, rim = 0.7, -2.4, -3.3
    band = washer(IRON, radius - 0.015, radius, 0.1).at(y=0.05)
    ornament = pricket(0.2).at(0, 0.13, radius)
    ornament += fleur(BRASS, 0.15, 0.008).at(0, 0.09, radius - 0.005).turn(y=22.5)
    ornament += crocket(IRON, 0.1).turn(z=-120).at(radius, 0)
    stays = tube(IRON, [(0.02, hub), (radius - 0.01, rim + 0.08)], 0.009, 3).around(4)
    boss = lathe(BRASS, [(0, -0.14), (0.07, -0.03), (0.015, 0.04)], 6).at(y=hub)
    rose = lathe(IRON, [(0.02, -0.07), (0.11, 0)], 6)
    return Model((band + ornament.around(8)).at(y=rim) + stays + boss + rose
                 + chain((0, -0.04, 0), 13, 0.18), "ceiling", {"light": (0, rim + 0.3, 0)})


def fire(random: Random) -> Shape:
    """Coals under licking flames, about 0.55 m across."""
    def tongue(index: int) -> Shape:
        height, sway = 0.36 - index * 0.02, random.uniform(0, 6)
        path = [(0.025 * sin(sway + step * 1.7), height * step / 4) for step in range(5)]
        return tube(EMBER if index % 2 else FLAME, path, 0.045, 4, 0.001)

    coals = join(lump(IRON("242020") if index % 3 else EMBER, 0.07, random).scattered(index, 0.055)
                 for index in range(16))
    bed = lathe(EMBER, [(0.19, -0.17), (0.24, -0.03), (0, 0)], 7)
    return bed + coals + join(tongue(index).scattered(index, 0.05, 0.02) for index in range(9))


@model
def brazier() -> Model:
    pan = lathe(IRON, [(0.04, 0.58), (0.22, 0.66), (0.275, 0.8), (0, 0.7)], 10)
    stave = tube(IRON, [(0.21, 0.66), (0.3, 0.82), (0.32, 0.98), (0.37, 1.06)], 0.016, 4, 0.006)
    legs = scrolled_foot(0.38, 0.62).around(3) + hoop(IRON, 0.2, 0.012, 6).at(y=0.3)
    rim = washer(IRON, 0.305, 0.32, 0.04, 10).at(y=0.94)
    return Model(pan + stave.around(10) + rim + legs + fire(Random(8)).at(y=0.88),
                 markers={"light": (0, 1.32, 0)})


@model
def gas_lamp() -> Model:
    reach = 0.42
    bar = tube(IRON, [(0.075, 0, 0.075), (0.135, 0.34, 0.135)], 0.009, 4)
    cage = bar.around(4) + moulding(IRON, 0.15, 0.15, [(-0.06, -0.06), (0.01, -0.01), (0.01, 0.01)])
    roof = moulding(IRON, 0.28, 0.28, [(0.01, 0.33), (0.015, 0.36), (-0.09, 0.46), (-0.09, 0.51),
                                       (-0.07, 0.52), (-0.14, 0.62)]).creased(20)
    # Panes seen only from within glow behind the mantle without hiding it.
    panes = moulding(SHADE, 0.14, 0.14, [(0.06, 0.33), (0, 0.01)], caps=False)
    mantle = lathe(FLAME, [(0.008, 0.01), (0.008, 0.1), (0.03, 0.13), (0.024, 0.2), (0, 0.22)], 6)
    arm = tube(IRON, curve([(0, -0.14), (reach, -0.14), (reach, -0.04)]), 0.014, 5)
    arm += tube(IRON, curve([(0, -0.42), (0.14, -0.38), (0.3, -0.17), (0.12, -0.13), (0.07, -0.27),
                             (0.16, -0.28), (0.16, -0.22)]), 0.009, 4)
    return Model(wall_plate(0.1, 0.42).at(y=-0.28) + arm.turn(y=-90)
                 + (cage + roof + mantle + panes).at(z=reach), "wall", {"light": (0, 0.16, reach)})
