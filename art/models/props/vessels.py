"""Bottles, jars and crockery, and the shelves they stand on."""

from random import Random

from toolkit.finishes import CHINA, GLOSS, LINEN, MATTE, PAPER, STEEL, WOOD, Finish
from toolkit.joinery import cornice
from toolkit.model import Model, model
from toolkit.primitives import arc, ball, block, box, curve, drum, lathe, prism, tube
from toolkit.shape import Shape, join

WILLOW = CHINA("48608c")


def flask(finish: Finish, radius: float, height: float, sides: int = 12) -> Shape:
    profile = [(1, 0), (1, 0.58), (0.8, 0.68), (0.38, 0.77), (0.33, 0.94), (0.42, 0.96), (0.38, 1)]
    return lathe(finish, [(r * radius, y * height) for r, y in profile], sides)


def plate(radius: float, sides: int = 14) -> Shape:
    bands = ((CHINA, [(0, 0), (0.6, 0), (1, 0.15)]), (WILLOW, [(1, 0.15), (0.84, 0.125)]),
             (CHINA, [(0.84, 0.125), (0.66, 0.1), (0.56, 0.04), (0, 0.04)]))
    return join(lathe(glaze, band, sides, caps=False) for glaze, band in bands).sized(radius)


def cup() -> Shape:
    profile = [(0.02, 0), (0.036, 0.022), (0.042, 0.06), (0.039, 0.06), (0.03, 0.015)]
    bowl = lathe(CHINA, profile, 10)
    return bowl + tube(WILLOW, arc(0.017, -110, 100, 4, (0.044, 0.035)), 0.0035, 4)


@model
def bottle() -> Model:
    return Model(flask(GLOSS("284428"), 0.038, 0.28, 14) + drum(PAPER, 0.039, 0.08, 14).at(y=0.045)
                 + drum(PAPER("803028"), 0.0398, 0.018, 14).at(y=0.085)
                 + drum(MATTE("98744c"), 0.009, 0.02, 8).at(y=0.278), "loose")


def dead_flower(random: Random) -> Shape:
    reach, height = random.uniform(0.07, 0.19), random.uniform(0.42, 0.6)
    tip = (reach, height - random.uniform(0.06, 0.13))
    stem = curve([(0, 0.15), (0.02, 0.3), (reach * 0.4, height), (reach, height), tip])
    head = lathe(MATTE(random.choice(("582828", "68482c", "48242c"))),
                 [(0.008, -0.045), (0.024, -0.035), (0.019, -0.01), (0.003, 0.004)], 6)
    leaf = prism(MATTE("50482c"), [(0, 0), (0.022, -0.012), (0.03, -0.07), (0.004, -0.035)], 0.001)
    return tube(MATTE("4c4028"), stem, 0.0022, 3) + head.at(*tip) + leaf.turn(y=40).at(*stem[2])


@model
def vase() -> Model:
    random = Random(6)
    belly = [(0.05, 0), (0.042, 0.015), (0.07, 0.08), (0.08, 0.13)]
    shoulder = [(0.08, 0.13), (0.074, 0.17)]
    neck = [(0.074, 0.17), (0.036, 0.22), (0.034, 0.25), (0.05, 0.28), (0.03, 0.255), (0, 0.2)]
    pot = lathe(CHINA, [(0, 0), *belly], 14, caps=False) + lathe(WILLOW, shoulder, 14, caps=False)
    flowers = join(dead_flower(random).turn(y=index * 53) for index in range(7))
    return Model(pot + lathe(CHINA, neck, 14, caps=False) + flowers, "loose")


def cutlery(outline: list[tuple[float, float]]) -> Shape:
    """A handle towards the front, with the working end's outline running on from it."""
    handle = [(-0.004, 0), (-0.008, -0.085), (0, -0.095), (0.008, -0.085), (0.004, 0)]
    return prism(STEEL, handle + outline, 0.003).lying().at(y=0.0016)


@model
def place_setting() -> Model:
    knife = cutlery([(0.005, 0.105), (-0.006, 0.095), (-0.012, 0.06), (-0.011, 0.01)])
    tines = [(0.012 - 0.004 * i, 0.095 if i % 2 == 0 else 0.055) for i in range(7)]
    fork = cutlery([(0.003, 0.03), (0.012, 0.045), *tines, (-0.012, 0.045), (-0.003, 0.03)])
    spoon = cutlery([]) + ball(STEEL, 0.018, 8).scale(1, 0.2, 1.6).at(0, 0.004, -0.024)
    napkin = box(LINEN, 0.08, 0.008, 0.19, 0.003).turn(y=5)
    tea = plate(0.068) + cup().at(y=0.004)
    return Model(plate(0.125, 20) + knife.at(0.15) + spoon.at(0.19) + tea.at(0.17, 0, -0.18)
                 + (napkin + fork.at(y=0.008)).at(-0.18), "loose")


@model
def plate_rack() -> Model:
    cheek = [(0, -0.42), *curve([(0.03, -0.42), (0.05, -0.34), (0.18, -0.32), (0.17, -0.15),
                                 (0.11, -0.1), (0.14, 0.06), (0.12, 0.36)]), (0, 0.36)]
    sides = prism(WOOD, cheek, 0.02).turn(y=-90).at(0.48).pair()
    tier = block(WOOD, 0.95, 0.018, 0.115).at(0, -0.018, 0.058)
    tier += block(WOOD, 0.95, 0.014, 0.01).at(0, 0.07, 0.1)
    leaning = plate(0.11, 12).turn(x=76).at(0, 0.108, 0.035)
    china = leaning.row(4, x=0.23).at(y=0.06) + leaning.row(2, x=0.23).at(-0.23, -0.27)
    cups = cup().row(2, x=0.13).at(0.25, -0.27, 0.052)
    back = block(WOOD("d0c8c0"), 0.95, 0.68, 0.01).at(0, -0.32, 0.005)
    return Model(sides + tier.at(y=0.06) + tier.at(y=-0.27) + china + cups + back
                 + cornice(WOOD, 0.98, 0.1, 0.06).at(0, 0.36, 0.083), "wall")


def provision(random: Random) -> Shape:
    """A jar, a tin or a bottle."""
    radius, height = random.uniform(0.042, 0.06), random.uniform(0.11, 0.2)
    contents = GLOSS(random.choice(("5c2420", "88601c", "44502c", "30281c", "a89870")))
    label = drum(PAPER(random.choice(("d4c8a8", "984030", "485c78"))), radius + 0.0015,
                 height * 0.45, 8).at(y=height * 0.2)
    jar = lathe(contents, [(radius, 0), (radius, height * 0.8), (radius * 0.72, height * 0.94)], 8)
    jar += drum(STEEL("a08850"), radius * 0.8, 0.018, 8).at(y=height * 0.92)
    return random.choice((jar + label, jar, drum(STEEL, radius, height * 0.8, 8) + label,
                          flask(contents, radius * 0.75, height + 0.08, 8)))


@model
def shelves() -> Model:
    random = Random(8)
    levels = (0.14, 0.56, 0.96, 1.36)
    boards = join(box(WOOD, 1.2, 0.025, 0.34).at(y=level - 0.025) for level in (*levels, 1.8))
    brace = block(WOOD, 0.06, 1.96, 0.012).turn(z=35).at(0.56, 0.14, -0.182)
    stock = join(provision(random).at(slot * 0.14 - 0.42, level, random.uniform(-0.06, 0.09))
                 for level in levels for slot in range(7) if random.random() < 0.85)
    return Model(boards + block(WOOD, 0.045, 1.79, 0.045).corners(0.565, 0.155) + brace + stock)
