"""The cellar and workshop."""

from math import cos, hypot, sin
from random import Random

from props.doors import stud
from props.plumbing import gauge, handwheel
from toolkit.finishes import BRICK, COPPER, DARK_WOOD, IRON, PAINT, RUST, SOOT, STEEL, WOOD, Finish
from toolkit.joinery import grab_handle, panel
from toolkit.model import Model, model
from toolkit.primitives import (block, box, card, curve, drum, hoop, hump, lathe, lump, prism,
                                symmetric, tube)
from toolkit.shape import Shape, join

STAVES = 16


def weathered(random: Random) -> Finish:
    return WOOD(random.choice(("ffffff", "e4e4e4", "ccd0d4", "e8e0d0")))


@model
def crate() -> Model:
    random = Random(1)

    def side() -> Shape:
        slats = join(block(weathered(random), 0.6, 0.142, 0.015).at(y=0.004 + row * 0.15)
                     for row in range(4))
        battens = box(WOOD, 0.07, 0.6, 0.02, 0.003).at(0.275).pair()
        battens += block(WOOD, 0.48, 0.07, 0.018).row(2, y=0.528).at(y=0.265)
        battens += block(WOOD, 0.7, 0.07, 0.014).at(y=-0.035).turn(z=44).at(y=0.3)
        nails = stud(IRON).sized(0.6).at(0.275, 0.3, 0.01).row(2, y=0.52).pair()
        return slats.at(z=0.29) + (battens + nails).at(z=0.307)

    lid = join(box(weathered(random), 0.146, 0.018, 0.61, 0.003).at((i - 1.5) * 0.152, 0.592)
               for i in range(4))
    return Model(join(side().turn(y=90 * turn) for turn in range(4)) + lid
                 + block(DARK_WOOD("606060"), 0.572, 0.59, 0.572), "loose")


@model
def barrel() -> Model:
    random = Random(2)

    def girth(y: float) -> float:
        return 0.25 + 0.06 * hump(y / 0.85)

    def stave(index: int) -> Shape:
        heights = [0.85 * i / 6 for i in range(7)]
        outline = [(girth(y), y) for y in heights] + [(0.228, 0.85), (0.228, 0)]
        wedge = prism(weathered(random), outline, 0.388).warp(lambda p: (p.x, p.y, p.z * p.x))
        return wedge.turn(y=360 * (index + 0.5) / STAVES)

    def band(low: float, high: float) -> Shape:
        profile = [(girth(low), low), (girth(low) + 0.011, low), (girth(high) + 0.011, high),
                   (girth(high), high)]
        return lathe(IRON, profile, STAVES, caps=False)

    hoops = join(band(y, y + 0.04) for y in (0.04, 0.23, 0.58, 0.77))
    head = drum(DARK_WOOD, 0.24, 0.8, STAVES).at(y=0.02)
    head += drum(WOOD, 0.025, 0.02, 8).at(0.12, 0.815)
    return Model(join(map(stave, range(STAVES))) + hoops + head, "loose")


@model
def boiler() -> Model:
    shell = lathe(IRON, [(0.44, 0.15), (0.44, 0.22), (0.41, 0.24), (0.41, 1.4), (0.36, 1.53),
                         (0.22, 1.62), (0.11, 1.64), (0.11, 1.9), (0.125, 1.9), (0.125, 1.95),
                         (0.11, 1.95), (0.11, 2.3)], 16)
    band = drum(RUST, 0.42, 0.07, 16).at(y=-0.035) + stud(IRON).sized(1.3).at(z=0.42).around(16)
    firebox = box(IRON, 0.44, 0.6, 0.2, 0.02).at(0, 0.16, 0.36)
    vents = card(SOOT, 0.025, 0.1).row(5, x=0.05).at(0, 0.55, 0.028)
    doors = panel(RUST, 0.36, 0.3).at(y=0.57) + panel(RUST, 0.36, 0.16).at(y=0.29) + vents
    doors += grab_handle(STEEL, 0.12, 0.05, 0.008).turn(z=90).at(0.155, 0.57, 0.015)
    doors += drum(IRON, 0.013, 0.06, 6).row(2, y=0.18).at(-0.19, 0.54, 0.012)
    riser = tube(COPPER, curve([(0.38, 1.15), (0.55, 1.15), (0.55, 1.35), (0.55, 2.3)]), 0.035, 8)
    feed = tube(COPPER, curve([(-0.38, 0.55), (-0.55, 0.55), (-0.55, 0.35), (-0.55, 0)]), 0.035, 8)
    valves = handwheel(PAINT("983024"), 0.07).row(2, x=1.1, y=1.2).at(0, 0.9, 0.02)
    return Model(block(BRICK, 0.94, 0.16, 0.98).at(z=0.02) + shell + band.row(2, y=0.5).at(y=1.12)
                 + firebox + doors.at(z=0.46) + riser + feed + valves
                 + gauge().sized(1.4).at(0, 1.15, 0.425))


def hammer() -> Shape:
    return (tube(WOOD, [(0, -0.28), (0, 0)], 0.014, end_radius=0.01)
            + prism(STEEL, [(-0.05, -0.014), (0.02, -0.012), (0.07, -0.025), (0.03, 0.014),
                            (-0.05, 0.016)], 0.026, 0.003))


def saw() -> Shape:
    teeth = [(0.06 - i * 0.002 + 0.007 * (i % 2), -0.06 - i * 0.016) for i in range(28)]
    grip = hoop(DARK_WOOD, 0.042, 0.013, 7).forward().scale(y=1.3).at(0.008, -0.02)
    return prism(STEEL, [*teeth, (-0.04, -0.49), (-0.04, -0.06)], 0.002) + grip


def spanner() -> Shape:
    jaw = [(0.008, 0), (0.024, 0.02), (0.02, 0.048), (0.01, 0.05), (0.01, 0.025)]
    return prism(STEEL, symmetric([(0.009, -0.18), *jaw]), 0.006)


def vice() -> Shape:
    paint = PAINT("3c5068")
    jaws = box(paint, 0.12, 0.06, 0.035).row(2, z=0.06).at(0, 0.09, 0.06)
    jaws += box(paint, 0.06, 0.07, 0.03).row(2, z=0.065).at(0, 0.03, 0.06)
    screw = drum(STEEL, 0.01, 0.16, 6).forward().at(y=0.04)
    screw += tube(STEEL, [(-0.03, -0.07, 0.15), (0.02, 0.11, 0.15)], 0.005)
    return box(paint, 0.08, 0.065, 0.17, 0.012).at(z=-0.02) + jaws + screw


@model
def workbench() -> Model:
    random = Random(3)
    slabs = join(box(weathered(random), 1.7, 0.055, 0.215).at(0, 0.825, z)
                 for z in (-0.217, 0, 0.217))
    stand = box(DARK_WOOD, 0.08, 0.825, 0.08).corners(0.72, 0.26)
    stand += block(DARK_WOOD, 1.5, 0.1, 0.56).at(y=0.722) + block(WOOD, 1.5, 0.03, 0.56).at(y=0.18)
    rack = join(box(weathered(random), 1.7, 0.195, 0.02).at(0, y, -0.315)
                for y in (0.88, 1.08, 1.28))
    hung = saw().at(-0.6, 1.4) + hammer().at(-0.3, 1.38)
    hung += join(spanner().sized(1.2 - i * 0.18).at(0.2 + i * 0.11, 1.36) for i in range(3))
    dropped = hammer().lying().turn(y=65).at(-0.15, 0.894, 0.02)
    dropped += spanner().lying().turn(y=-30).at(-0.5, 0.884, 0.05)
    tins = (drum(STEEL, 0.08, 0.17) + drum(PAINT("883828"), 0.082, 0.1).at(y=0.03)).row(2, x=0.2)
    return Model(slabs + stand + rack + hung.at(z=-0.295) + dropped + vice().at(0.6, 0.88, 0.26)
                 + tins.at(-0.4, 0.21, 0.1))


@model
def coal_pile() -> Model:
    random = Random(4)
    coal = IRON("303034")

    def height(x: float, z: float) -> float:
        return 0.5 * max(0, 1 - hypot(x, z) / 0.65)

    spiral = ((0.066 * i ** 0.5, i * 2.4) for i in range(120))
    places = ((reach * cos(angle), reach * sin(angle)) for reach, angle in spiral)
    lumps = join(lump(coal, random.uniform(0.045, 0.085), random).at(x, height(x, z) + 0.025, z)
                 for x, z in places)
    shovel = prism(RUST, [(0, 0), (0.11, 0.04), (0.11, 0.3), (-0.11, 0.3), (-0.11, 0.04)], 0.008)
    shovel += tube(WOOD, [(0, 0.22), (0, 0.92)], 0.017)
    shovel += hoop(WOOD, 0.055, 0.012, 6).forward().at(y=0.97)
    return Model(lathe(SOOT, [(0.66, 0), (0, 0.5)]) + lumps
                 + shovel.turn(x=-8, z=-20).at(0.16, 0.24, 0.22))


@model
def boards() -> Model:
    random = Random(5)

    def plank(y: float, tilt_deg: float, z: float, half: float = 0.64) -> Shape:
        def ragged(sign: int) -> list[tuple[float, float]]:
            return [(sign * (half + random.uniform(-0.03, 0.03)), sign * level)
                    for level in (-0.08, -0.03, 0.02, 0.08)]
        nails = stud(IRON).at(half - 0.08, 0, 0.0125).row(2, y=0.08).pair()
        timber = prism(weathered(random), ragged(1) + ragged(-1), 0.025, 0.003)
        return (timber + nails).turn(z=tilt_deg).at(0, y, z)

    across = join(plank(y, tilt, 0.0125)
                  for y, tilt in ((-0.8, 4), (-0.42, -7), (0, 3), (0.38, -4), (0.8, 8)))
    return Model(across + plank(0, 52, 0.0375, 0.95), "wall")
