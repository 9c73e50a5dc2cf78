"""What is left by the front door."""

from math import sin

from toolkit.finishes import BRASS, DARK_WOOD, FABRIC, LEATHER, Finish
from toolkit.joinery import finial, grab_handle, turned
from toolkit.model import Model, model
from toolkit.primitives import ball, box, circle, curve, hoop, lathe, loft, moulding, prism, tube
from toolkit.shape import Shape


def coat(cloth: Finish) -> Shape:
    """Hangs from the origin."""
    levels = ((-1.1, 0.23, 0.085, 0.22), (-0.8, 0.2, 0.075, 0.18), (-0.48, 0.16, 0.065, 0.1),
              (-0.15, 0.18, 0.065, 0.03), (-0.07, 0.16, 0.045, 0), (0, 0.04, 0.03, 0))
    rings = [[(x * wide, y + fold * 0.08 * sin(i), z * deep * (1 + 2 * fold * sin(i * 2.2)))
              for i, (x, z) in enumerate(circle(20))] for y, wide, deep, fold in levels]
    body = loft(cloth, rings).creased(100)
    sleeve = tube(cloth, curve([(0.12, -0.09, 0), (0.2, -0.15, 0), (0.205, -0.42, 0.01),
                                (0.17, -0.7, 0.06)]), 0.048, 7, 0.04)
    lapel = prism(cloth, [(0.02, 0), (0.1, -0.06), (0.075, -0.09), (0.1, -0.12), (0.002, -0.34)],
                  0.014).turn(x=-7).at(z=0.042)
    buttons = ball(cloth("201c18"), 0.012, 6).row(3, y=0.12).at(0.01, -0.5, 0.072)
    return body + (sleeve + lapel).pair() + buttons


@model
def coat_stand() -> Model:
    post = turned(DARK_WOOD, 0.04, 0.75).at(y=0.12)
    post += lathe(DARK_WOOD, [(0.026, 0.87), (0.022, 1.56), (0.036, 1.6), (0.022, 1.64),
                              (0.022, 1.78)], 8)
    foot = tube(DARK_WOOD, curve([(0.01, 0.36), (0.08, 0.15), (0.22, 0.13), (0.29, 0.008)]), 0.016)
    hook = tube(DARK_WOOD, curve([(0.015, 1.72), (0.07, 1.6), (0.2, 1.68), (0.19, 1.82)]), 0.01)
    hat = lathe(FABRIC("403830"), [(0, 0.08), (0.08, 0), (0.15, 0.008), (0.088, 0.014),
                                   (0.078, 0.1), (0.05, 0.115), (0, 0.095)])
    return Model(post + finial(DARK_WOOD, 0.03).at(y=1.78) + foot.turn(y=45).around(4)
                 + hook.around(4) + coat(FABRIC("60584a")).at(0, 1.68, 0.13)
                 + hat.turn(z=-35).at(0.16, 1.76))


@model
def boots() -> Model:
    rubber = LEATHER("38402e")
    sections = ((0.02, 0.048, 0.135, 0.035), (0.055, 0.048, 0.132, 0.035), (0.08, 0.043, 0.1, 0.01),
                (0.115, 0.04, 0.062, -0.028), (0.16, 0.042, 0.052, -0.04),
                (0.29, 0.055, 0.064, -0.045), (0.38, 0.055, 0.066, -0.045),
                (0.38, 0.05, 0.061, -0.045), (0.2, 0.035, 0.04, -0.045))
    upper = loft(rubber, [[(x * wide * (1 + 0.15 * z * (y < 0.1)), y, z * long + shift)
                           for x, z in circle(14)] for y, wide, long, shift in sections])
    sole = moulding(rubber("201c18"), 0.104, 0.278, [(0, 0), (0, 0.024)], 0.05).at(z=0.035)
    boot = upper.creased(80) + sole
    slumped = boot.warp(lambda p: (p.x + max(0, p.y - 0.14) ** 2 * 1.1, p.y, p.z))
    return Model(boot.turn(y=-8).at(-0.075, 0, -0.03) + slumped.turn(y=16).at(0.065), "loose")


@model
def suitcase() -> Model:
    hide, trim = LEATHER("886038"), LEATHER("483020")
    shell = moulding(hide, 0.64, 0.42, [(-0.014, -0.09), (0, -0.076), (0, 0.03), (0.004, 0.032),
                                        (0.004, 0.078), (-0.012, 0.09)], 0.035).forward()
    straps = box(trim, 0.032, 0.434, 0.188, 0.014).at(0.18, -0.217)
    caps = box(trim, 0.07, 0.07, 0.186, 0.018).at(0.292, -0.035).row(2, y=0.364)
    catches = box(BRASS, 0.04, 0.008, 0.05).at(0.115, 0.21, 0.02)
    buckle = hoop(BRASS, 0.02, 0.003, 6).forward().at(0.18, 0.1, 0.096)
    handle = grab_handle(trim, 0.13, 0.05, 0.01).lying().at(y=0.208)
    label = ball(LEATHER("c8b890"), 0.06).scale(1.2, 0.8, 0.04).turn(z=15).at(-0.04, -0.04, 0.09)
    return Model((shell + (straps + caps + catches + buckle).pair() + handle + label).at(y=0.217),
                 "loose")
