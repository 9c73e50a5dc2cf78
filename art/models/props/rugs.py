"""Floor coverings, their length along Z."""

from math import sin

from pictures.carpets import coir, rug_pile, runner_pile
from toolkit.finishes import FABRIC, Finish, painted
from toolkit.model import Model, model
from toolkit.primitives import card, moulding
from toolkit.shape import Shape, join, polygons

FRINGE_M = 0.06
TASSELS_PER_M = 40


def mat(pile: Finish, width: float, length: float, thickness: float) -> Shape:
    binding = moulding(FABRIC("40302c"), width, length, [(0, 0), (-0.008, thickness)], caps=False)
    return binding + card(pile, width - 0.016, length - 0.016).lying().at(y=thickness)


def fringed(pile: Finish, width: float, length: float) -> Model:
    tassels = join(polygons(FABRIC("b8ac8c"), [(-0.01, 0.006, -0.004),
                                               (0.012 * sin(i * i), 0.002, FRINGE_M),
                                               (0.01, 0.006, -0.004)], [range(3)])
                   .at((i + 0.5) / TASSELS_PER_M - width / 2, 0, length / 2 - FRINGE_M)
                   for i in range(round(width * TASSELS_PER_M)))
    return Model(mat(pile, width, length - 2 * FRINGE_M, 0.01) + tassels.fore_and_aft())


@model
def rug() -> Model:
    return fringed(painted(rug_pile, 1), 2, 3)


@model
def runner() -> Model:
    return fringed(painted(runner_pile, 1), 0.9, 3.5)


@model
def doormat() -> Model:
    return Model(mat(painted(coir, 1), 0.8, 0.5, 0.018))
