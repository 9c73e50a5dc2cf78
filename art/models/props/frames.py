"""Paintings, a photograph and a mirror."""

from pictures.paintings import family, moor, tarnish, widow
from toolkit.finishes import DARK_WOOD, METAL, STEEL, Finish, painted
from toolkit.joinery import frame
from toolkit.model import Model, model
from toolkit.primitives import ball, block, card, disc, lathe
from toolkit.shape import Shape, join

GILT = METAL("a88848")
# From the outside in, as (outward from the picture's edge, z) in frame widths.
OGEE = [(1, 0), (1, 0.5), (0.88, 0.62), (0.72, 0.55), (0.6, 0.35), (0.3, 0.25), (0.2, 0.33),
        (0.08, 0.3), (0, 0.12)]


def ogee(border: float) -> list[tuple[float, float]]:
    return [(out * border, z * border) for out, z in OGEE]


def framed(picture: Finish, finish: Finish, width: float, height: float, border: float) -> Shape:
    canvas = card(picture, width, height).at(z=0.12 * border)
    return frame(finish, width, height, ogee(border)) + canvas


def shell(finish: Finish, size: float) -> Shape:
    """A carved fan that spreads upwards from the origin."""
    lobe = ball(finish, size / 2, 6).scale(0.34, 1, 0.34).at(y=size * 0.45)
    return join(lobe.sized(1 - abs(angle) / 400).turn(z=angle) for angle in (-80, -40, 0, 40, 80))


def gilt_painting(picture: Finish, width: float, height: float) -> Model:
    carving = shell(GILT, 0.065).turn(z=-45).at(width / 2 + 0.03, height / 2 + 0.03, 0.042).pair()
    return Model(framed(picture, GILT, width, height, 0.08) + carving + carving.turn(z=180), "wall")


@model
def painting_landscape() -> Model:
    return gilt_painting(painted(moor, 0.6), 0.9, 0.63)


@model
def painting_portrait() -> Model:
    return gilt_painting(painted(widow, 0.6), 0.54, 0.72)


@model
def photo() -> Model:
    front = framed(painted(family, 0.5), STEEL, 0.12, 0.16, 0.018).at(y=0.098)
    back = block(DARK_WOOD, 0.154, 0.194, 0.003).at(0, 0.001, -0.001)
    strut = block(DARK_WOOD, 0.04, 0.14, 0.003).turn(x=21).at(z=-0.085)
    return Model(((front + back).turn(x=-14) + strut).at(z=0.036), "loose")


@model
def mirror() -> Model:
    oval = lathe(GILT, [(0.25 + out, z) for out, z in ogee(0.05)], 28, caps=False).forward()
    glass = disc(painted(tarnish, 0.12), 0.252, 28).at(z=0.007)
    carving = shell(GILT, 0.12).at(y=0.42) + shell(GILT, 0.07).at(y=0.42).turn(z=180)
    return Model((oval + glass).scale(y=1.5) + carving.at(z=0.028), "wall")
