"""Burials, indoors and out."""

from math import cos, radians, sin
from random import Random

from props.statues import praying_figure
from toolkit.finishes import BRASS, LIMESTONE, MATTE, OAK, WEATHERED, Finish
from toolkit.gothic import arcade, bead, blind_foil, cross, cross_outline, inlay, lancet
from toolkit.inscription import inscription
from toolkit.joinery import grab_handle
from toolkit.model import Model, model
from toolkit.primitives import (Path, box, curve, lathe, loft, lump, moulding, prism, symmetric,
                                tube, washer)
from toolkit.shape import Shape, join

CUT = WEATHERED.dimmed(0.35)
MOSSY = WEATHERED("788478")


def epitaph(lines: tuple[str, ...], size: float) -> Shape:
    """Lines that run down from the origin."""
    return join(inscription(CUT, line, size).at(0, -1.6 * size * row, 0.003)
                for row, line in enumerate(lines))


def tapered(finish: Finish, plan: Path, profile: Path) -> Shape:
    """Runs (scale, y) pairs round a plan, given as the (x, z) of its right half from the front."""
    return loft(finish, [[(x * scale, y, z * (1 + (scale - 1) / 3)) for x, z in symmetric(plan)]
                         for scale, y in profile]).creased(15)


@model
def tomb() -> Model:
    """The effigy's feet point east."""
    length, depth, height = 2.1, 0.85, 0.95
    chest = moulding(LIMESTONE, length, depth,
                     [(0.09, 0), (0.09, 0.1), (0, 0.18), (0, 0.8), (0.08, 0.87), (0.08, 0.93),
                      (0.05, height)]).creased(20)
    chest += arcade(LIMESTONE, 6, length - 0.1, 0.54).at(0, 0.22, depth / 2).fore_and_aft()
    chest += blind_foil(LIMESTONE, 0.24).turn(y=90).at(length / 2, 0.5).pair()
    alabaster = LIMESTONE("ffffff")
    feet = tube(alabaster, [(0.07, -0.02, -0.08), (0.09, -0.06, 0.22)], 0.055, 5, 0.025).pair()
    effigy = praying_figure(alabaster, 8).scale(z=0.95) + feet
    effigy += box(alabaster, 0.46, 0.3, 0.09, 0.03).at(0, 1.44, -0.1)
    return Model(chest + effigy.at(y=-0.82).lying().turn(y=90).at(y=height + 0.12))


@model
def sarcophagus() -> Model:
    """Its lid has been pushed askew."""
    plan = [(0.33, 1.02), (0.44, -1.02)]
    chest = tapered(WEATHERED, plan,
                    [(1.12, 0), (1.12, 0.1), (0.95, 0.16), (1, 0.66), (0.8, 0.66), (0.8, 0.3)])
    foils = blind_foil(WEATHERED, 0.17).row(4, x=0.47).turn(x=2).turn(y=86.9).at(0.378, 0.41).pair()
    lid = tapered(WEATHERED, plan, [(1.08, 0), (1.08, 0.09), (0.7, 0.2)])
    lid += prism(LIMESTONE, cross_outline(1.6), 0.06, 0.012).scale(x=0.52).lying().at(0, 0.21, 0.8)
    darkness = tapered(WEATHERED.dimmed(0.1), plan, [(0.79, 0.5), (0.79, 0.6)])
    return Model((chest + foils + darkness + lid.turn(y=7).at(-0.06, 0.66)).turn(y=90))


@model
def coffin() -> Model:
    plan = [(0.17, 0.97), (0.32, -0.45), (0.19, -0.97)]
    shell = tapered(OAK, plan, [(0.96, 0), (0.96, 0.04), (0.9, 0.06), (1, 0.34), (1.07, 0.35),
                                (1.07, 0.38), (0.8, 0.46)])
    handle = grab_handle(BRASS, 0.16, 0.05, 0.009).turn(x=55)
    handles = handle.row(3, x=0.45).turn(y=84).at(0.24, 0.24, 0.25).pair()
    return Model((shell + handles + cross(BRASS, 0.6).scale(z=0.4).lying().at(0, 0.462, -0.08))
                 .turn(y=90))


@model
def urn() -> Model:
    vessel = lathe(LIMESTONE, [(0.11, 0.06), (0.045, 0.12), (0.06, 0.15), (0.16, 0.27),
                               (0.195, 0.42), (0.205, 0.44), (0.18, 0.48), (0.095, 0.53),
                               (0.095, 0.57), (0.125, 0.59), (0.03, 0.66), (0.045, 0.7), (0, 0.75)])
    loop = curve([(0.16, 0.33), (0.29, 0.44), (0.25, 0.6), (0.11, 0.55)])
    handle = tube(LIMESTONE, loop, 0.018, 5)
    gadroons = tube(LIMESTONE, [(0.055, 0.155), (0.15, 0.27), (0.17, 0.36)], 0.01, 4,
                    0.024).around(10)
    return Model(box(LIMESTONE, 0.27, 0.06, 0.27, 0.01) + vessel + handle.pair() + gadroons)


@model
def rubble() -> Model:
    random = Random(7)
    stones = join(lump(WEATHERED.dimmed(random.uniform(0.7, 1)), 0.17 - index * 0.005, random)
                  .scattered(index, 0.14, max(0.24 - index * 0.022, 0.03)) for index in range(24))
    ashlars = join(box(LIMESTONE.dimmed(0.8), 0.42, 0.2, 0.24, 0.02).turn(y=way, z=tilt).at(x, y, z)
                   for x, y, z, way,
                   tilt in ((0.4, 0.07, 0.3, 30, -20), (-0.05, 0.25, -0.1, -40, 12),
                            (0.3, 0.02, -0.4, 80, 0)))
    shaft = lathe(LIMESTONE.dimmed(0.8),
                  [(0.19, 0), (0.19, 0.06), (0.13, 0.14), (0.13, 0.5), (0, 0.56)], 8).creased(20)
    heap = stones + ashlars + shaft.turn(z=-68).turn(y=25).at(-0.62, 0.14, 0.42)
    return Model(heap.grounded())


@model
def cobweb() -> Model:
    """Sags away from the wall between the places where it is anchored."""
    random = Random(2)
    silk = MATTE("d8dcd8")
    spokes = [(radians(angle + random.uniform(-9, 9)), random.uniform(0.42, 0.62))
              for angle in range(0, 360, 40)]

    def place(angle: float, reach: float, share: float) -> tuple[float, float, float]:
        return reach * share * cos(angle), reach * share * sin(angle), 0.004 + 0.05 * (1 - share)

    def swag(index: int, share: float) -> Shape:
        start, end = place(*spokes[index - 1], share), place(*spokes[index], share)
        middle = ((start[0] + end[0]) * 0.455, (start[1] + end[1]) * 0.455 - 0.01 * share, start[2])
        return tube(silk, [start, middle, end], 0.002, 3)

    radials = join(tube(silk, [place(*spoke, 0), place(*spoke, 1)], 0.0028, 3) for spoke in spokes)
    return Model(radials + join(swag(index, ring / 7.5) for ring in range(1, 7)
                                for index in range(len(spokes)) if random.random() < 0.88), "wall")


@model
def gravestone() -> Model:
    outline = lancet(0.62, 1.05, 4, 0.7)
    face = bead(WEATHERED, lancet(0.54, 0.9, 4, 0.7), 0.03).at(y=0.1)
    face += inlay(CUT, cross_outline(0.24)).at(y=0.68)
    face += epitaph(("HERE LIES", "T. ORME", "1838"), 0.055).at(y=0.56)
    slab = prism(WEATHERED, outline, 0.11, 0.015) + face.at(z=0.055)
    return Model(box(MOSSY, 0.76, 0.14, 0.28, 0.025) + slab.turn(x=-4, z=2.5).at(y=0.05))


@model
def grave_cross() -> Model:
    steps = box(MOSSY, 0.72, 0.16, 0.56, 0.02) + box(WEATHERED, 0.5, 0.2, 0.36, 0.02).at(y=0.16)
    ring = washer(WEATHERED, 0.2, 0.27, 0.07)
    head = prism(WEATHERED, cross_outline(1.3), 0.12, 0.012) + ring.forward().at(y=0.88)
    head += blind_foil(WEATHERED, 0.055).at(0, 0.88, 0.06).fore_and_aft()
    return Model(steps + epitaph(("R.I.P.",), 0.07).at(0, 0.26, 0.18) + head.turn(z=-2).at(y=0.35))


@model
def obelisk() -> Model:
    die = moulding(WEATHERED, 0.62, 0.62, [(0.1, 0.18), (0.1, 0.28), (0, 0.38), (0, 0.98),
                                           (0.08, 1.05), (0.08, 1.11), (-0.04, 1.18)])
    needle = moulding(WEATHERED, 0.46, 0.46, [(0, 1.18), (-0.09, 3), (-0.23, 3.28)])
    carving = epitaph(("SACRED TO", "THE MEMORY", "OF E. HALE"), 0.05).at(0, 0.8, 0.31)
    carving += inlay(CUT, cross_outline(0.4)).turn(x=-2.83).at(0, 1.7, 0.205)
    return Model(box(MOSSY, 1.05, 0.18, 1.05, 0.025) + (die + needle).creased(15) + carving)
