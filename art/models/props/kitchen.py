"""The kitchen and scullery."""

from props.plumbing import plughole, tap
from toolkit.finishes import BRASS, CHINA, COPPER, CREAM, IRON, PAINT, SOOT, STEEL, WOOD
from toolkit.joinery import drawer_front, grab_handle, knob, panel, plinth, top
from toolkit.model import Model, model
from toolkit.primitives import (arc, block, box, card, curve, drum, hoop, lathe, moulding, prism,
                                strip, symmetric, tube)
from toolkit.shape import Shape

UNIT_GREEN = PAINT("8c9c84")
WORKTOP_M = 0.9


def kettle() -> Shape:
    pot = lathe(COPPER, [(0.09, 0), (0.102, 0.02), (0.095, 0.08), (0.055, 0.125), (0.045, 0.135),
                         (0.01, 0.145), (0.014, 0.165), (0, 0.17)])
    spout = tube(COPPER, curve([(0.08, 0.04), (0.135, 0.05), (0.135, 0.12), (0.17, 0.135)]), 0.02,
                 end_radius=0.009)
    return pot + spout + tube(IRON, arc(0.08, -25, 205, 8, (0, 0.145)), 0.007, 5)


@model
def stove() -> Model:
    body = plinth(IRON, 1.1, 0.58, 0.09) + box(IRON, 1.1, 0.72, 0.58, 0.015).at(y=0.08)
    body += top(IRON, 1.16, 0.64, 0.82) + box(IRON, 1.1, 0.3, 0.03).at(0, 0.82, -0.285)
    oven = panel(CREAM("c8bc98"), 0.33, 0.5)
    oven += grab_handle(BRASS, 0.1, 0.04, 0.007).turn(z=90).at(-0.12, 0, 0.018)
    oven += block(IRON, 0.12, 0.022, 0.01).row(2, y=0.34).at(0.12, -0.01, 0.028)
    fire = card(SOOT, 0.26, 0.24).at(z=0.003)
    fire += tube(IRON, [(0, -0.13), (0, 0.13)], 0.011).row(6, x=0.05).at(z=0.012)
    ash_pit = panel(IRON, 0.28, 0.16) + knob().at(z=0.02)
    front = oven.at(0.35, 0.43).pair() + fire.at(y=0.55) + ash_pit.at(y=0.26)
    front += grab_handle(BRASS, 1, 0.08, 0.01).at(y=0.75)
    plates = lathe(STEEL("686664"), [(0.13, 0), (0.125, 0.01), (0.1, 0.01), (0.095, 0.006)], 14)
    flue = lathe(IRON, [(0.09, 0.82), (0.07, 0.88), (0.07, 1.4), (0.08, 1.4), (0.08, 1.44),
                        (0.07, 1.44)])
    flue += tube(IRON, [(0, 1.44), *arc(0.14, 180, 90, 4, (0.14, 1.73))], 0.07, 10).turn(y=90)
    return Model(body + front.at(z=0.29) + plates.at(0.3, 0.82, 0.05).pair() + flue.at(z=-0.18)
                 + kettle().turn(y=-20).at(-0.3, 0.826, 0.05))


def base_unit(width: float, height: float, door_m: float) -> Shape:
    """A painted cupboard on a recessed kickboard, with two doors `door_m` high."""
    leaf_m = width / 2 - 0.03
    leaf = panel(UNIT_GREEN, leaf_m, door_m) + knob().at(0.03 - leaf_m / 2, door_m * 0.3, 0.018)
    return (block(UNIT_GREEN("404438"), width - 0.02, 0.09, 0.48)
            + box(UNIT_GREEN, width, height - 0.09, 0.54).at(y=0.09)
            + leaf.at(leaf_m / 2 + 0.003, 0.11 + door_m / 2, 0.27).pair())


@model
def counter() -> Model:
    drawers = drawer_front(UNIT_GREEN, 0.55, 0.15).at(0.279, 0.77, 0.27).pair()
    return Model(base_unit(1.16, WORKTOP_M - 0.03, 0.56) + drawers + top(WOOD, 1.2, 0.6, WORKTOP_M)
                 + box(WOOD, 1.18, 0.08, 0.02).at(0, WORKTOP_M, -0.28))


@model
def sink() -> Model:
    walls = [(-0.01, 0.64), (0, 0.65), (0, 0.89), (-0.01, 0.9), (-0.035, 0.9), (-0.045, 0.89),
             (-0.05, 0.72), (-0.08, 0.7)]
    basin = moulding(CHINA, 0.68, 0.56, walls, 0.035).at(z=0.02)
    taps = (tap().at(y=1) + drum(COPPER, 0.011, 0.12, 6).at(y=0.89)).at(0.1, 0, -0.245).pair()
    drainer = top(WOOD, 0.5, 0.6, WORKTOP_M) + block(UNIT_GREEN, 0.47, 0.23, 0.53).at(y=0.64)
    drainer += block(WOOD, 0.44, 0.006, 0.03).row(8, z=0.06).at(y=WORKTOP_M)
    drainer += drawer_front(UNIT_GREEN, 0.43, 0.18).at(0, 0.76, 0.265)
    hang = [(0.305, 0.7), (0.304, 0.89), (0.292, 0.904), (0.258, 0.904), (0.248, 0.8)]
    cloth = strip(PAINT("988470"), hang, 0.18).turn(y=-90).at(-0.1)
    return Model(base_unit(1.16, 0.64, 0.5) + drainer.at(0.34)
                 + (basin + taps + cloth + plughole().at(y=0.703)).at(-0.25)
                 + box(CHINA, 1.18, 0.26, 0.02).at(0, 0.89, -0.285))


@model
def mangle() -> Model:
    iron = PAINT("384c40")
    stance = curve([(0.27, 0), (0.24, 0.12), (0.08, 0.35), (0.16, 0.62), (0.06, 0.8), (0.06, 1.2)])
    side = tube(iron, symmetric(stance), 0.02) + block(iron, 0.36, 0.035, 0.025).at(y=0.2)
    side += block(iron, 0.1, 0.3, 0.03).at(y=0.8)
    ties = tube(iron, [(-0.33, 0.22), (0.33, 0.22)], 0.012)
    bridge = symmetric([(0, 1.2), (0.34, 1.16), (0.34, 1.21), (0.12, 1.27), (0, 1.28)])
    yoke = prism(iron, bridge, 0.04)
    screw = drum(IRON, 0.01, 0.1, 6) + tube(IRON, [(-0.07, 0.1), (0.07, 0.1)], 0.01)
    rollers = drum(WOOD, 0.068, 0.62).turn(z=90).row(2, y=0.14).at(0.31, 0.95)
    spoke = tube(iron, curve([(0, 0, 0), (0.12, 0, 0.05), (0.24, 0, 0)]), 0.01, 4)
    wheel = hoop(iron, 0.24, 0.016, 18) + spoke.around(5) + drum(IRON, 0.025, 0.09, 8).at(y=-0.07)
    wheel += drum(WOOD, 0.016, 0.12, 8).at(x=0.24)
    board = box(WOOD, 0.62, 0.02, 0.26).turn(x=8).at(0, 0.77, 0.15)
    return Model(side.turn(y=90).at(0.33).pair() + ties + yoke + screw.at(y=1.27) + rollers + board
                 + wheel.turn(y=40).turn(z=-90).at(0.41, 0.88))
