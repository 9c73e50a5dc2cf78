"""The large pieces of the sitting room and hall."""

from random import Random

from pictures.papers import clock_dial, sheet_music
from props.papers import BINDINGS, leaf
from toolkit.finishes import (BRASS, CHINA, DARK_WOOD, EMBER, IRON, LEATHER, MAHOGANY,
                              SOOT, STONE, painted)
from toolkit.joinery import (carcass, cornice, fielding, finial, frame, leg, plinth, shelf, top,
                             turned)
from toolkit.model import Model, model
from toolkit.primitives import (arc, ball, block, box, card, curve, disc, hoop, lump, prism,
                                symmetric, tube)
from toolkit.shape import Shape, join

WHITE_KEYS = 49
KEY_M = 0.0255
WALNUT = DARK_WOOD("8c7c78")


def shelved_book(random: Random, thickness: float) -> Shape:
    """Upright with its spine on z = 0 and its left side on x = 0."""
    height = random.uniform(0.19, 0.28)
    volume = block(LEATHER(random.choice(BINDINGS)), thickness - 0.002, height, 0.17).at(z=-0.085)
    band = card(LEATHER("b09450"), thickness - 0.006, 0.006).row(2, y=height * 0.76)
    title = card(LEATHER(random.choice(("a08850", "201818"))), thickness * 0.6, 0.03)
    tooling = (band + title.at(y=height * 0.2)).at(0, height / 2, 0.001)
    return (volume + tooling).at(x=thickness / 2)


def row_of_books(random: Random, length: float) -> Shape:
    """Runs from x = 0 and ends with one book leaning on the rest."""
    row, x = Shape(), 0.0
    while x < length:
        thickness = random.uniform(0.028, 0.06)
        row += shelved_book(random, thickness).at(x, 0, random.uniform(-0.02, 0))
        x += thickness
    return row + shelved_book(random, 0.04).turn(z=18).at(x + 0.06)


@model
def bookcase() -> Model:
    random = Random(7)
    width, depth = 1.05, 0.32
    case = carcass(DARK_WOOD, width, 1.8, depth).at(y=0.12) + plinth(DARK_WOOD, width, depth, 0.12)
    case += cornice(DARK_WOOD, width, depth, 0.1).at(y=1.92)
    case += box(DARK_WOOD, 0.05, 1.8, 0.014).at(0.502, 0.12, 0.165).pair()
    levels = (0.138, 0.5, 0.86, 1.21, 1.56)
    boards = join(shelf(DARK_WOOD, width, depth, level) for level in levels[1:])
    rows = join(row_of_books(random, random.uniform(0.5, 0.8)).at(-0.49, level, 0.125)
                .scale(x=(-1) ** index) for index, level in enumerate(levels))
    return Model(case + boards + rows)


def grate() -> Shape:
    random = Random(9)
    bars = tube(IRON, [(-0.25, 0, -0.16), (-0.24, 0, 0), (0, 0, 0.04), (0.24, 0, 0),
                       (0.25, 0, -0.16)], 0.009).row(3, y=0.055).at(y=0.13)
    posts = (turned(IRON, 0.018, 0.24, 6) + finial(IRON, 0.018).at(y=0.24)).at(0.245).pair()
    coals = join(lump(STONE("303030") if i % 3 else EMBER, random.uniform(0.04, 0.058), random)
                 .at(i % 5 * 0.085 - 0.17, random.uniform(0.12, 0.19), -0.035 - i // 5 * 0.055)
                 for i in range(15))
    return bars + posts + coals + block(EMBER, 0.42, 0.04, 0.15).at(0, 0.075, -0.085)


def mantel() -> Shape:
    jamb = box(DARK_WOOD, 0.2, 0.92, 0.38).at(y=0.04)
    jamb += plinth(DARK_WOOD, 0.2, 0.36, 0.14).at(0, 0.04, 0.01)
    jamb += fielding(DARK_WOOD, 0.14, 0.62).at(0, 0.54, 0.19)
    scroll = [(0, 0), *curve([(0.02, 0), (0.04, 0.1), (0.09, 0.14), (0.08, 0.25)]), (0, 0.25)]
    corbel = prism(DARK_WOOD, scroll, 0.12).turn(y=-90).at(0, 0.9, 0.184)
    frieze = block(DARK_WOOD, 1.4, 0.19, 0.37).at(y=0.96)
    frieze += fielding(DARK_WOOD, 0.96, 0.13).at(0, 1.05, 0.185)
    return (jamb + corbel).at(0.6).pair() + frieze + top(DARK_WOOD, 1.6, 0.5, 1.18).at(z=0.06)


@model
def fireplace() -> Model:
    hearth = box(STONE("989490"), 1.6, 0.04, 0.7, 0.01)
    opening = [(0.32, 0.04), *arc(0.32, 0, 90, 5, (0, 0.52))]
    surround = prism(IRON, [(0, 0.96), (0.5, 0.96), (0.5, 0.04), *opening], 0.02).pair()
    surround += tube(IRON, symmetric(opening), 0.018).at(z=0.01)
    recess = carcass(STONE("484040"), 0.8, 0.92, 0.32).at(0, 0.025, -0.02)
    fender = tube(IRON, symmetric(curve([(0.68, 0.21), (0.68, 0.46), (0.4, 0.46)])), 0.02)
    body = (mantel() + surround.at(z=0.15) + recess + grate().at(0, 0.04, 0.12)
            + fender.forward().at(y=0.055))
    return Model(hearth + body.at(z=-0.16), markers={"light": (0, 0.36, 0)})


def clock_face() -> Shape:
    def hand(length: float, angle_deg: float, z: float) -> Shape:
        outline = symmetric([(0.004, -0.02), (0.003, length * 0.6), (0.011, length * 0.72),
                             (0, length)])
        return prism(IRON("181818"), outline, 0.002).turn(z=-angle_deg).at(z=z)

    ten_past_three = hand(0.09, 95, 0.007) + hand(0.14, 60, 0.011)
    return (disc(painted(clock_dial, 0.6), 0.16, 20).at(z=0.003) + ten_past_three
            + hoop(BRASS, 0.165, 0.01, 20).forward().at(z=0.004) + ball(BRASS, 0.014, 6))


@model
def grandfather_clock() -> Model:
    wood = MAHOGANY
    base = plinth(wood, 0.48, 0.28, 0.1) + block(wood, 0.48, 0.36, 0.28).at(y=0.1)
    base += fielding(wood, 0.38, 0.27).at(0, 0.28, 0.14)
    cove = cornice(wood, 0.36, 0.18, 0.1)
    trunk = block(wood, 0.36, 1.05, 0.2).at(y=0.46) + cove.turn(x=180).at(y=0.56) + cove.at(y=1.42)
    window = frame(wood, 0.22, 0.72, [(0.03, 0), (0.025, 0.024), (0.005, 0.024), (0, 0)])
    window += card(SOOT, 0.22, 0.72).at(z=0.002)
    window += block(BRASS, 0.008, 0.55, 0.004).at(0, -0.19, 0.008)
    window += ball(BRASS, 0.07, 12).scale(z=0.14).at(0, -0.23, 0.012)
    hood = block(wood, 0.44, 0.42, 0.24).at(y=1.52) + cornice(wood, 0.46, 0.28, 0.05).at(y=1.94)
    hood += turned(wood, 0.017, 0.42).at(0.21, 1.52, 0.13).pair()
    neck = curve([(0.255, 0.03), (0.17, 0.04), (0.11, 0.16), (0.04, 0.15), (0.055, 0.09)])
    pediment = prism(wood, [(0.255, 0), *neck, (0.03, 0.04), (0, 0.04), (0, 0)], 0.03).pair()
    pediment += tube(wood, neck, 0.013).at(z=0.015).pair()
    pediment += finial(BRASS, 0.028).scale(y=1.9).at(y=0.04)
    return Model(base + trunk + window.at(0, 0.99, 0.1) + hood + pediment.at(0, 1.99, 0.14)
                 + clock_face().at(0, 1.73, 0.12))


def keyboard() -> Shape:
    """A few keys have stuck down."""
    keys = Shape()
    for index in range(WHITE_KEYS):
        x, stuck = (index - WHITE_KEYS / 2 + 0.5) * KEY_M, index in (11, 30, 32)
        ivory = CHINA(("e0d8bc", "d4c8a4", "e4dcc8")[index * index % 7 % 3])
        keys += block(ivory, KEY_M - 0.0015, 0.01 if stuck else 0.02, 0.15).at(x)
        if index % 7 not in (2, 6):
            keys += block(CHINA("141414"), 0.013, 0.022, 0.09).at(x + KEY_M / 2, 0.01, -0.03)
    return keys


@model
def piano() -> Model:
    wood = WALNUT
    case = box(wood, 1.42, 1.22, 0.34, 0.008).at(z=-0.13) + top(wood, 1.48, 0.4, 1.25).at(z=-0.12)
    fields = fielding(wood, 0.4, 0.3).row(3, x=0.44).at(y=1.02)
    fields += fielding(wood, 0.58, 0.4).row(2, x=0.64).at(y=0.36)
    bed = box(wood, 1.4, 0.07, 0.28).at(0, 0.63, 0.16)
    bed += box(wood, 1.27, 0.11, 0.1, 0.02).at(0, 0.7, 0.085)
    cheek = prism(wood, [(0, 0), (0.27, 0), *arc(0.06, 0, 90, 3, (0.21, 0.07)), (0.1, 0.14),
                         (0, 0.2)], 0.075, 0.005).turn(y=-90).at(0.668, 0.64, 0.035)
    support = leg(wood, 0.07, 0.57, 0.05).at(0.665, 0.06, 0.25)
    support += box(wood, 0.085, 0.06, 0.28).at(0.665, 0, 0.17)
    pedals = ball(BRASS, 0.02, 6).scale(1, 0.4, 4).row(2, x=0.13).at(0, 0.05, 0.08)
    music = leaf(painted(sheet_music), 0.36, 0.25, 0.004, CHINA).turn(x=76).at(0, 0.93, 0.072)
    return Model(case + fields.at(z=0.04) + bed + (cheek + support).pair() + pedals + music
                 + keyboard().at(0, 0.7, 0.215))
