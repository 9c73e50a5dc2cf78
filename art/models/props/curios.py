"""Belongings and household machines."""

from math import cos, sin

from toolkit.finishes import BAKELITE, BRASS, DARK_WOOD, FABRIC, GLOSS, MATTE, SOOT, STEEL, WOOD
from toolkit.joinery import fielding, frame, knob, plinth, top
from toolkit.model import Model, Part, model
from toolkit.primitives import (arc, ball, block, box, curve, cushion, drum, fluted, lathe,
                                moulding, prism, tube)
from toolkit.shape import Shape, join


@model
def teddy() -> Model:
    fur, pads = FABRIC("a07c48"), FABRIC("d0b888")
    ear = ball(fur, 0.027, 8).scale(z=0.5) + ball(pads, 0.015, 6).scale(z=0.4).at(z=0.009)
    head = ball(fur, 0.068, 12).scale(1.08, 0.95, 0.95) + ear.at(0.055, 0.052).pair()
    head += ball(pads, 0.03, 8).at(0, -0.016, 0.056) + ball(BAKELITE, 0.01, 6).at(0, -0.006, 0.083)
    head += ball(BAKELITE, 0.008, 6).at(0.027, 0.018, 0.056)
    stitch = block(FABRIC("201814"), 0.02, 0.003, 0.008)
    head += (stitch.turn(z=45) + stitch.turn(z=-45).at(z=0.001)).at(-0.027, 0.017, 0.056)
    limb = ball(fur, 0.03, 8).scale(y=2.2)
    arm = limb.turn(x=-35, z=28).at(0.068, 0.125, 0.025)
    foot = ball(fur, 0.032, 8).scale(y=1.25) + ball(pads, 0.022, 8).scale(1, 1.25, 0.4).at(z=0.026)
    thigh = (limb.forward() + foot.at(0, 0.01, 0.06)).turn(y=24).at(0.055, 0.03, 0.06)
    bow = prism(FABRIC("882828"), [(0, 0), (0.035, -0.018), (0.035, 0.014)], 0.01)
    belly = ball(fur, 0.07, 12).scale(1, 1.35, 0.9).at(y=0.094)
    bear = belly + (arm + thigh + bow.at(0, 0.168, 0.056)).pair()
    return Model((bear + head.turn(x=10, z=-13).at(0.008, 0.235, 0.008)).at(z=-0.04), "loose")


def horn() -> Shape:
    """Opens upwards."""
    flare = [(0.016, 0), (0.035, 0.13), (0.07, 0.24), (0.13, 0.32), (0.22, 0.36)]
    return fluted(BRASS, flare, 10) + drum(SOOT, 0.018, 0.004, 8).at(y=0.03)


@model
def gramophone() -> Model:
    case = plinth(WOOD, 0.32, 0.32, 0.035) + block(WOOD, 0.32, 0.09, 0.32).at(y=0.035)
    case += top(WOOD, 0.36, 0.36, 0.15) + fielding(WOOD, 0.26, 0.065).at(0, 0.078, 0.16).around(4)
    record = drum(BAKELITE, 0.125, 0.012, 20) + drum(MATTE("983028"), 0.04, 0.014)
    record += drum(STEEL, 0.003, 0.026, 6)
    elbow = tube(BRASS, curve([(0, 0.14, -0.15), (0, 0.26, -0.19), (0, 0.35, -0.2),
                               (0, 0.39, -0.145)]), 0.016, 8)
    arm = tube(STEEL, curve([(0, 0.22, -0.17), (0.1, 0.22, -0.1), (0.09, 0.195, 0.05)]), 0.008)
    arm += drum(STEEL, 0.025, 0.012, 10).turn(z=90).at(0.096, 0.19, 0.055)
    winder = tube(STEEL, [(0.16, 0.09), (0.21, 0.09), (0.21, 0.04), (0.26, 0.04)], 0.005)
    return Model(case + record.at(y=0.15) + elbow + arm + winder
                 + horn().turn(x=58).at(0, 0.385, -0.152))


@model
def telephone() -> Model:
    taper = [(0, 0), (0, 0.025), (-0.015, 0.045), (-0.035, 0.085), (-0.04, 0.1)]
    body = moulding(BAKELITE, 0.15, 0.18, taper, 0.02).warp(lambda p: (p.x, p.y, p.z - p.y * 0.22))
    hole = drum(GLOSS("e0d8c0"), 0.0058, 0.002, 6).at(0, 0.011, 0.027)
    dial = drum(STEEL, 0.038, 0.012, 16) + drum(GLOSS("e0d8c0"), 0.014, 0.014, 10)
    dial += join(hole.turn(y=100 + digit * 30) for digit in range(10))
    earpiece = lathe(BAKELITE, [(0.024, 0), (0.031, 0.006), (0.029, 0.018), (0.012, 0.04)], 10)
    handset = tube(BAKELITE, arc(0.26, 70, 110, 6, (0, -0.118)), 0.013, 8)
    handset += earpiece.turn(z=-14).at(0.082, 0.092).pair()
    cradle = box(BAKELITE, 0.012, 0.04, 0.04).at(0.028, 0.095).pair()
    cord = [(-0.1 - 0.03 * sin(i / 15) + 0.006 * cos(i * 1.57), max(0.1 - i * 0.003, 0.004) + 0.004,
             -0.025 - i * 0.001 + 0.006 * sin(i * 1.57)) for i in range(56)]
    receiver = Part("receiver", handset.at(y=-0.125), (0, 0.125, -0.025),
                    slide_m=(0, 0.22, 0.22), swing_deg=(35, 0, -55))
    return Model(body + dial.turn(x=48).at(0, 0.058, 0.055) + cradle.at(z=-0.025)
                 + tube(BAKELITE("503828"), cord, 0.0025, 3), "loose", parts=(receiver,),
                 animation="lift")


@model
def television() -> Model:
    cabinet = box(WOOD, 0.76, 0.52, 0.42, 0.015).at(y=0.36)
    cabinet += box(BAKELITE, 0.42, 0.34, 0.14, 0.04).at(-0.08, 0.44, -0.24)
    legs = lathe(DARK_WOOD, [(0.011, 0), (0.022, 0.38)], 8).turn(x=-7, z=8).corners(0.34, 0.18)
    fascia = frame(STEEL, 0.72, 0.48, [(0, 0), (-0.002, 0.008), (-0.012, 0.008), (-0.012, 0)])
    fascia += block(BAKELITE, 0.7, 0.46, 0.004).at(0, -0.23, 0.002)
    screen = cushion(GLOSS("5c6864"), 0.52, 0.07, 0.41, 0.3).forward().at(-0.08, 0, -0.04)
    controls = knob(STEEL, 0.024).row(2, y=0.085).at(0.27, 0.13)
    controls += block(STEEL, 0.11, 0.006, 0.006).row(9, y=0.022).at(0.27, -0.11, 0.006)
    aerial = ball(BAKELITE, 0.045, 8).scale(y=0.6)
    aerial += tube(STEEL, [(0, 0), (0.2, 0.38)], 0.003, 4).pair()
    return Model(cabinet + legs + (fascia + screen + controls).at(0, 0.62, 0.21)
                 + aerial.at(0.1, 0.885, -0.08))
