"""Chairs and the sofa."""

from toolkit.finishes import DARK_WOOD, FABRIC, LEATHER, WOOD, Finish
from toolkit.joinery import bun_foot, leg, turned
from toolkit.model import Model, model
from toolkit.primitives import (arc, ball, block, box, curve, cushion, moulding, prism, symmetric,
                                tube)
from toolkit.shape import Shape, join


@model
def chair() -> Model:
    post = prism(WOOD, [(0.03, 0), (0.06, 0), (0.02, 0.38), (0.02, 0.48), (0.08, 0.94),
                        (0.055, 0.94), (-0.02, 0.48), (-0.02, 0.38)], 0.034, 0.004).turn(y=90)
    splat = symmetric(curve([(0.05, 0), (0.015, 0.06), (0.04, 0.16), (0.095, 0.3), (0.02, 0.36),
                             (0.06, 0.44)]))
    yoke = symmetric([(0, 0.43), (0.215, 0.42), (0.225, 0.475), (0.19, 0.485), (0.12, 0.478),
                      (0.06, 0.5), (0, 0.508)])
    back = (prism(WOOD, splat, 0.012) + prism(WOOD, yoke, 0.034, 0.005)).turn(x=-8)
    rails = box(WOOD, 0.41, 0.055, 0.41).at(y=0.385)
    stretchers = tube(WOOD, [(0.188, 0.17, 0.19), (0.188, 0.17, -0.21)], 0.01).pair()
    stretchers += tube(WOOD, [(-0.188, 0.17), (0.188, 0.17)], 0.01)
    legs = post.at(z=-0.19) + leg(WOOD, 0.044, 0.444, 0.08).at(z=0.19)
    seat = cushion(LEATHER("5c3028"), 0.39, 0.06, 0.38).at(0, 0.42, 0.012)
    return Model(legs.at(0.19).pair() + rails + stretchers + back.at(0, 0.44, -0.19) + seat)


def upholstered(cloth: Finish, seats: int, seat_m: float, back_m: float) -> Shape:
    """A sprung seat with scrolled arms; `back_m` is the height of the back above the frame."""
    inner = seats * seat_m
    scroll = [(0, 0.1), (0.12, 0.1), *arc(0.095, -65, 200, 8, (0.085, 0.55))]
    arm = prism(cloth, scroll, 0.76, 0.02).at(inner / 2, 0, 0.02)
    arm += ball(cloth, 0.05, 8).scale(z=0.25).at(inner / 2 + 0.085, 0.55, 0.4)
    base = box(cloth, inner + 0.06, 0.22, 0.76, 0.025).at(y=0.105)
    squabs = cushion(cloth, seat_m + 0.01, 0.16, 0.66, 0.35).row(seats, x=seat_m).at(0, 0.31, 0.09)
    side = inner / 2 + 0.08
    crown = curve([(side + 0.02, -0.2), (side, -0.03), (side / 2, 0), (0, 0.02)])
    back = prism(cloth, symmetric([(side, -0.18 - back_m), *crown]), 0.14, 0.03).at(y=back_m)
    back += cushion(cloth, seat_m + 0.01, back_m - 0.1, 0.2).row(seats, x=seat_m).at(0, 0.1, 0.09)
    return (arm.pair() + base + squabs + back.turn(x=-9).at(0, 0.3, -0.31)
            + bun_foot(DARK_WOOD, 0.045, 0.11).corners(inner / 2 + 0.05, 0.31))


@model
def armchair() -> Model:
    cloth = FABRIC("703c38")
    wing = prism(cloth, curve([(0, 0), (0.2, 0), (0.17, 0.12), (0.28, 0.26), (0.23, 0.42),
                               (0, 0.43)]), 0.08, 0.025).turn(y=-80).turn(x=-9)
    return Model(upholstered(cloth, 1, 0.52, 0.75) + wing.at(0.29, 0.6, -0.35).pair())


@model
def sofa() -> Model:
    pillow = cushion(FABRIC("98804c"), 0.36, 0.13, 0.36, 0.55).turn(x=62, y=-35).at(0.62, 0.59)
    return Model(upholstered(FABRIC("505c44"), 3, 0.54, 0.58) + pillow)


@model
def rocking_chair() -> Model:
    rocker = prism(DARK_WOOD, arc(1.2, 252, 293, 8, (0, 1.2)) + arc(1.165, 293, 252, 8, (0, 1.2)),
                   0.028).turn(y=90).at(x=0.24)
    strut = turned(DARK_WOOD, 0.024, 0.37)
    legs = (strut.turn(x=-6, z=5).at(0.24, 0.04, 0.22) + strut.turn(x=8, z=5).at(0.24, 0.04, -0.23)
            + tube(DARK_WOOD, [(0.228, 0.18, 0.2), (0.228, 0.18, -0.21)], 0.01))
    seat = moulding(DARK_WOOD, 0.52, 0.48, [(-0.015, 0.39), (0, 0.405), (0, 0.42), (-0.012, 0.43)],
                    0.08)
    spindles = join(tube(DARK_WOOD, [(i * 0.05, 0, 0), (i * 0.055, 0.25, 0), (i * 0.066, 0.62, 0)],
                         0.01, 5, 0.006) for i in range(-2, 3))
    comb = symmetric([(0, 0.6), (0.26, 0.59), (0.28, 0.66), (0.2, 0.69), (0.1, 0.715), (0, 0.72)])
    back = spindles + prism(DARK_WOOD, comb, 0.028, 0.005)
    back += turned(DARK_WOOD, 0.02, 0.61).turn(z=-2).at(x=0.2).pair()
    arm = box(DARK_WOOD, 0.055, 0.024, 0.5, 0.008).at(0.225, 0.64, -0.025)
    arm += turned(DARK_WOOD, 0.018, 0.215, 6).at(0.225, 0.428, 0.16)
    return Model((rocker + legs + arm).pair() + seat + back.turn(x=-15).at(0, 0.425, -0.2)
                 + block(DARK_WOOD, 0.45, 0.018, 0.018).at(0, 0.22, 0.2)
                 + cushion(FABRIC("787058"), 0.4, 0.055, 0.38, 0.55).at(0, 0.42, 0.02))
