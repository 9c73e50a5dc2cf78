"""The lights of public buildings, and a night light."""

from toolkit.finishes import COLD_LIGHT, CREAM, MATTE, SHADE, STEEL, Finish, Material
from toolkit.inscription import inscription
from toolkit.model import Model, model
from toolkit.primitives import ball, box, card, drum, lathe
from toolkit.shape import join

GREEN_LIGHT = Finish(Material("green_light", emission="18803c"), "205030")
RED_LIGHT = Finish(Material("red_light", emission="c84020"), "a03828")


@model
def strip_light() -> Model:
    """Its tubes run along X."""
    batten = box(CREAM, 1.26, 0.045, 0.16, 0.01).at(y=-0.045)
    holders = box(STEEL, 0.025, 0.055, 0.14).at(0.61, -0.095).pair()
    tubes = drum(COLD_LIGHT, 0.017, 1.2, 8).turn(z=90).at(0.6, -0.072, 0.04).fore_and_aft()
    return Model(batten + holders + tubes, "ceiling", {"light": (0, -0.3, 0)})


@model
def exit_sign() -> Model:
    case = box(CREAM, 0.4, 0.18, 0.07, 0.008).at(0, -0.09, 0.035)
    face = card(GREEN_LIGHT, 0.37, 0.15) + inscription(COLD_LIGHT, "EXIT", 0.095).at(z=0.001)
    return Model(case + face.at(z=0.071), "wall", {"light": (0, -0.03, 0.22)})


@model
def night_light() -> Model:
    """A china toadstool, to stand on a floor or a table."""
    stalk = lathe(SHADE, [(0.05, 0.012), (0.052, 0.04), (0.035, 0.12)])
    cap = lathe(RED_LIGHT, [(0.1, 0.11), (0.094, 0.145), (0.06, 0.185), (0, 0.2)], 16).creased(70)
    spot = ball(SHADE, 0.015, 6).scale(y=0.3)
    spots = join(spot.turn(x=tilt).at(0, y, z).turn(y=tilt).around(count)
                 for tilt, y, z, count in ((52, 0.16, 0.081, 6), (14, 0.191, 0.036, 3)))
    return Model(drum(MATTE("486038"), 0.065, 0.014) + stalk + cap + spots,
                 markers={"light": (0, 0.26, 0)})
