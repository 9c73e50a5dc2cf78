"""Hospital furniture."""

from math import cos, tau

from pictures.papers import drinks_sign
from props.vessels import flask
from toolkit.finishes import COLD_LIGHT, CREAM, FABRIC, GLOSS, PAINT, STEEL, painted
from toolkit.joinery import frame, knob
from toolkit.model import Model, model
from toolkit.primitives import ball, block, box, card, curve, drum, lathe, sheet, symmetric, tube
from toolkit.shape import Shape, join


def castor() -> Shape:
    return ball(STEEL("303030"), 0.025, 6).at(y=0.025)


@model
def drip_stand() -> Model:
    pole = lathe(STEEL, [(0.025, 0.09), (0.025, 0.15), (0.013, 0.16), (0.013, 1.1), (0.02, 1.1),
                         (0.02, 1.14), (0.008, 1.14), (0.008, 1.82)], 8)
    foot = tube(STEEL, [(0, 0.12), (0.22, 0.09), (0.26, 0.045)], 0.011) + castor().at(0.26)
    bend = curve([(0, 1.8), (0.1, 1.84), (0.12, 1.76), (0.17, 1.76), (0.17, 1.81)])
    hook = tube(STEEL, bend, 0.004)
    blood = flask(GLOSS("581818"), 0.048, 0.22) + drum(GLOSS("c8c4b0"), 0.05, 0.05).at(y=0.04)
    line = curve([(0.145, 1.54, 0), (0.145, 1.2, 0), (0.1, 0.7, 0.08), (0.22, 0.6, 0.14),
                  (0.28, 0.85, 0.1), (0.3, 0.7, 0.16)], 2)
    return Model(pole + foot.around(5) + hook.pair() + blood.turn(x=180).at(0.145, 1.755)
                 + tube(GLOSS("884830"), line, 0.0035, 4) + knob(STEEL).at(0, 1.12, 0.018))


@model
def ward_screen() -> Model:
    bow = symmetric([(0.29, 0.04), (0.29, 1.66), (0.275, 1.7), (0.24, 1.715)])
    cloth = sheet(FABRIC("98ac9c"), lambda u, v: (
        (u - 0.5) * (0.55 - 0.12 * v * (1 - v)), 0.3 + v * 1.33,
        0.018 * cos(u * 5 * tau + v * 2)), 20, 3).two_sided()
    rods = tube(CREAM, [(-0.29, 0), (0.29, 0)], 0.006).row(2, y=1.29).at(y=0.965)
    fold = tube(CREAM, bow, 0.012) + cloth + rods + castor().at(0.29).pair()
    return Model((fold + fold.at(0.3).turn(y=-35).at(0.305).pair()).at(z=-0.17))


@model
def vending_machine() -> Model:
    trim, dark = PAINT("a8a8a0"), PAINT("181818")
    cabinet = box(PAINT("883028"), 0.9, 1.75, 0.66, 0.04).at(y=0.08)
    cabinet += block(dark, 0.82, 0.08, 0.58)
    bezel = [(0.025, 0), (0.02, 0.06), (0, 0.06), (0, 0)]
    tints = ("402014", "2c5830", "b86820", "402014")
    stock = join(flask(GLOSS(tints[(2 * row + column) % 4]), 0.03, 0.19, 6)
                 .at(column * 0.1 - 0.2, row * 0.26 - 0.385, 0.028)
                 for row in range(3) for column in range(5) if (row * 5 + column) % 4 != 2)
    window = frame(trim, 0.54, 0.8, bezel) + card(COLD_LIGHT, 0.54, 0.8).at(z=0.003) + stock
    window += block(trim, 0.54, 0.012, 0.056).row(3, y=0.26).at(0, -0.137, 0.028)
    buttons = box(trim, 0.1, 0.04, 0.025).row(5, y=0.07).at(0.31, 0.88)
    coins = box(trim, 0.12, 0.2, 0.02).at(0.31, 1.18)
    coins += block(dark, 0.008, 0.05, 0.024).at(0.31, 1.28)
    chute = frame(trim, 0.44, 0.14, bezel) + card(dark, 0.44, 0.14).at(z=0.003)
    sign = card(painted(drinks_sign, 0.4), 0.78, 0.26).at(0, 1.63, 0.003)
    front = window.at(-0.11, 1.03) + buttons + coins + chute.at(-0.11, 0.38) + sign
    return Model(cabinet + front.at(z=0.33), markers={"light": (-0.11, 1.2, 0.5)})
