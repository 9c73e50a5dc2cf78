"""Tables."""

from toolkit.finishes import DARK_WOOD, LINEN, MAHOGANY, WOOD, Finish
from toolkit.joinery import drawer_front, finial, leg, top, tray, turned
from toolkit.model import Model, model
from toolkit.primitives import block, box, curve, lathe, strip, symmetric, tube
from toolkit.shape import Shape

TOP_M = 0.76


def four_legged(finish: Finish, width: float, depth: float, thickness: float,
                radius: float = 0.01) -> Shape:
    x, z = width / 2 - 0.1, depth / 2 - 0.09
    apron = tray(finish, 2 * x + 0.04, 0.11, 2 * z + 0.04).turn(x=180).at(y=TOP_M - 0.03)
    return (top(finish, width, depth, TOP_M, radius) + apron
            + leg(finish, thickness, TOP_M - 0.03, 0.15).corners(x, z))


@model
def table() -> Model:
    return Model(four_legged(WOOD, 1.4, 0.8, 0.075)
                 + drawer_front(WOOD, 0.45, 0.085).at(0, 0.672, 0.325))


@model
def dining_table() -> Model:
    cloth = strip(LINEN, symmetric([(1.104, 0.55), (1.104, 0.75), (1.092, 0.762)]), 0.34)
    stretcher = box(MAHOGANY, 0.04, 0.04, 0.86).at(1, 0.16).pair()
    stretcher += block(MAHOGANY, 2, 0.03, 0.05).at(y=0.165)
    return Model(four_legged(MAHOGANY, 2.2, 1.05, 0.11, 0.1) + stretcher + cloth)


@model
def side_table() -> Model:
    board = lathe(DARK_WOOD, [(0.05, 0.6), (0.24, 0.62), (0.27, 0.635), (0.27, 0.656),
                              (0.258, 0.656), (0.25, 0.65)], 20)
    foot = tube(DARK_WOOD, curve([(0.01, 0.2), (0.12, 0.23), (0.16, 0.03), (0.25, 0.014)], 2),
                0.024, end_radius=0.014)
    stem = turned(DARK_WOOD, 0.05, 0.44, 10) + finial(DARK_WOOD, 0.035).at(y=0.43)
    return Model(board + stem.turn(x=180).at(y=0.605) + foot.around(3))
