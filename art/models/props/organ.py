"""The organ's case and its console."""

from pictures.papers import sheet_music
from props.papers import leaf
from toolkit.finishes import CHINA, CRIMSON, GOLD, OAK, SOOT, STEEL, painted
from toolkit.gothic import (arcade, archway, battlements, bead, blind_foil, cusped, fleur, gable,
                            inlay, lancet, pinnacle)
from toolkit.joinery import cornice, plinth, top
from toolkit.model import Model, model
from toolkit.primitives import block, box, lathe, prism
from toolkit.shape import Shape, join

TIN = STEEL("e0e0dc")
IMPOST_M = 2.2


def pipe(radius: float, height: float, foot: float) -> Shape:
    """A flue pipe with a gilt lip over its mouth."""
    body = lathe(TIN, [(radius * 0.25, 0), (radius, foot), (radius, height)], 6).turn(y=30)
    half = radius * 0.48
    mouth = inlay(SOOT, [(-half, 0), (half, 0), (half, half * 1.4), (-half, half * 1.4)])
    lip = inlay(GOLD, lancet(2 * half, radius * 2.6, 1)).at(y=half * 1.4)
    return body + (mouth + lip).at(0, foot, radius * 0.87)


def rank(count: int, width: float, heights: tuple[float, float], bow: float) -> Shape:
    """Pipes that go from the first height in the middle to the second at the ends."""
    pitch = width / count
    middle, end = heights

    def placed(share: float) -> Shape:
        sized = pipe(pitch * 0.48, middle + (end - middle) * abs(share), 0.35 + 0.35 * abs(share))
        return sized.at(share * (width - pitch) / 2, 0, bow * (1 - share ** 2))

    return join(placed(2 * index / (count - 1) - 1) for index in range(count))


def tower(count: int, width: float, height: float) -> Shape:
    """A gabled compartment of large pipes."""
    head = cusped(width - 0.06, width * 0.78)
    shade = archway(OAK, head, width, width * 0.85, 0.06) + bead(GOLD, head, 0.05).at(z=0.03)
    front = shade.at(y=height - width * 0.85) + gable(OAK, width, width * 0.75, 0.08).at(y=height)
    post = block(OAK, 0.12, height, 0.75).at(z=-0.3) + pinnacle(OAK, 0.14, 0.95).at(y=height)
    case = block(OAK.dimmed(0.3), width, height, 0.3).at(z=-0.5)
    corbel = prism(OAK, [(-width / 2 - 0.06, 0), (width / 2 + 0.06, 0), (width / 2 + 0.06, -0.1),
                         (0, -0.5), (-width / 2 - 0.06, -0.1)], 0.3).at(0, 0.01, -0.06)
    return (front + post.at(width / 2).pair() + case + corbel
            + blind_foil(GOLD, 0.11, ground=CRIMSON).at(0, -0.17, 0.09)
            + rank(count, width - 0.14, (height - 0.1, height - 0.5), 0.08).at(z=-0.2))


@model
def organ() -> Model:
    width, depth = 4.8, 1.1
    base = block(OAK, width, IMPOST_M, depth) + plinth(OAK, width, depth, 0.2)
    base += cornice(OAK, width, depth, 0.2).at(y=IMPOST_M - 0.2)
    base += arcade(OAK, 10, width - 0.1, 1.3).at(0, 0.32, depth / 2)
    base += arcade(OAK, 2, 1, 1.5).turn(y=90).at(width / 2, 0.32).pair()
    flat = rank(7, 0.88, (2.55, 1.9), 0).at(z=-0.1)
    flat += block(OAK.dimmed(0.3), 0.9, 2.2, 0.2).at(z=-0.4)
    flat += box(OAK, 0.92, 0.12, 0.06).at(0, 1.5, 0.01)
    flat += fleur(GOLD, 0.16, 0.02).row(4, x=0.21).at(0, 1.62, 0.01)
    upper = tower(5, 1.2, 3.7).at(z=0.72)
    upper += (tower(5, 0.85, 2.9).at(2, 0, 0.72) + flat.at(1.09, 0, 0.5)).pair()
    return Model(base + upper.at(y=IMPOST_M))


def manual(octaves: int) -> Shape:
    """A keyboard whose front edge is on z = 0."""
    octave, key = 0.2, 0.2 / 7
    naturals = block(CHINA, octaves * octave, 0.022, 0.13).at(z=-0.065)
    sharps = join(block(CHINA("141210"), 0.015, 0.012, 0.075).at((step - 3.5) * key, 0.022, -0.09)
                  for step in (1, 2, 4, 5, 6))
    return naturals + sharps.row(octaves, x=octave)


@model
def organ_console() -> Model:
    case = block(OAK, 1.5, 1.4, 0.3).at(z=-0.5) + top(OAK, 1.66, 0.42, 1.43).at(z=-0.48)
    case += battlements(OAK, 11, 1.6, 0.03).at(0, 1.43, -0.3)
    case += box(OAK, 1.5, 0.08, 0.5).at(0, 0.68, -0.12)
    case += arcade(OAK, 5, 1.4, 1.1).turn(y=180).at(0, 0.15, -0.65)
    cheek = [(-0.66, 0), (-0.1, 0), (-0.1, 0.5), (0.15, 0.68), (0.15, 0.86), (-0.15, 1.05),
             (-0.3, 1.4), (-0.66, 1.4)]
    case += prism(OAK, cheek, 0.06, 0.008).turn(y=-90).at(0.77).pair()
    keys = manual(4) + block(OAK, 0.86, 0.05, 0.14).at(0, -0.05, -0.075)
    manuals = keys.row(3, y=0.07, z=-0.12)
    stop = lathe(CHINA, [(0.008, 0), (0.02, 0.05)], 5).forward()
    jamb = block(OAK.dimmed(0.6), 0.32, 0.55, 0.05)
    jamb += stop.row(3, x=0.09).row(4, y=0.11).at(0, 0.3, 0.025)
    pedals = block(OAK("ffffff"), 0.04, 0.06, 0.7).row(13, x=0.095).at(z=0.05)
    bench = box(OAK, 1.4, 0.05, 0.3, 0.012).at(y=0.55)
    bench += archway(OAK, cusped(0.16, 0.3), 0.28, 0.55, 0.05).turn(y=90).at(0.65).pair()
    music = leaf(painted(sheet_music), 0.5, 0.33, 0.004, CHINA).turn(x=76).at(0, 1.17, -0.29)
    return Model(case + manuals.at(0, 0.84, 0) + jamb.turn(y=-30).at(0.59, 0.76, -0.22).pair()
                 + pedals + bench.at(z=0.5) + music)
