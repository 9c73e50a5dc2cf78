"""A gaunt man, 2 m to the crown of his hat, in an overcoat soaked by the rain."""

from math import atan2, sin

from mathutils import Vector

from characters.anatomy import SKIN, hands, head
from characters.coat import Cut, Front, coat
from characters.motion import haunting
from characters.sculpt import Character, Layer, grey, mottle, spot, swollen, trunk
from characters.skeleton import LEG_X, ramp, to_head, to_leg, to_spine
from toolkit.finishes import FABRIC, LEATHER

PALLOR = SKIN("d0d0c4")
WOOL = FABRIC("504038")
BRIM_Y = 1.858


def soaked(point: Vector) -> Vector:
    """Water has run down in streaks and gathered at the hem."""
    return grey((0.75 + 0.4 * mottle(point, 0.04, 0.35)) * (0.55 + 0.45 * ramp(point.y, 0.3, 1)))


def hat() -> Layer:
    """Its crown is pinched and its brim sags with the wet."""
    rings = [(0, 0.06, 0.08), (-0.004, 0.125, 0.148), (-0.004, 0.178, 0.2), (0.003, 0.178, 0.2),
             (0.005, 0.125, 0.148), (0.007, 0.087, 0.109), (0.04, 0.085, 0.107),
             (0.042, 0.081, 0.103), (0.108, 0.076, 0.1), (0.132, 0.052, 0.082), (0.095, 0, 0)]

    def batter(point: Vector) -> Vector:
        brim = ramp(point.xz.length, 0.09, 0.22)
        angle = atan2(point.x, point.z)
        sag = brim * (0.02 + 0.01 * sin(3 * angle + 1) + 0.014 * ramp(point.z, 0, 0.2))
        pinch = 0.28 * spot(point.y - 0.11, point.z - 0.07, 0.05, 0.05)
        return Vector((point.x * (1 - pinch), point.y - sag, point.z))

    felt = trunk(LEATHER("3c3c3c"), [(*ring, 0) for ring in rings], 20, rounds=0, caps=False)
    return Layer(felt.warp(batter).creased(60).turn(z=3).at(0, BRIM_Y, 0.014), to_head,
                 lambda point: grey(0.4 + 0.6 * ramp(point.y, BRIM_Y + 0.035, BRIM_Y + 0.05)))


def muffler(front: Front) -> Layer:
    radii = (0.07, 0.097, 0.08, 0.092, 0.072, 0.078, 0.04)
    turns = trunk(WOOL, [(1.575 + 0.02 * row, radius * 0.9, radius, 0.012)
                         for row, radius in enumerate(radii)], 14, rounds=0, caps=False)
    wound = turns.warp(lambda p: (p.x, p.y - 0.22 * p.z + 0.016 * mottle(p, 0.07, 0.04), p.z))
    long_end = [(1.25, 0.035, 0.11), (1.33, 0.035, 0.1), (1.41, 0.015, 0.095), (1.5, 0.02, 0.08),
                (1.59, -0.01, 0.06)]
    short_end = [(1.37, -0.1, -0.025), (1.44, -0.08, -0.015), (1.52, -0.07, 0.005),
                 (1.59, -0.04, 0.02)]
    ends = front.strip(WOOL, long_end, 0.03) + front.strip(WOOL, short_end, 0.024)
    return Layer(wound + ends.creased(180), to_spine, soaked)


def legs() -> Layer:
    trouser = trunk(FABRIC("343436"), [
        (0.07, 0.052, 0.068, 0.005), (0.14, 0.046, 0.054, 0), (0.3, 0.05, 0.06, 0),
        (0.5, 0.052, 0.06, 0), (0.62, 0.052, 0.06, 0), (0.8, 0.05, 0.055, 0)], 8, 0, caps=False)
    shoe = trunk(LEATHER("2a2622"), [
        (-0.07, 0.022, 0.036, -0.038), (-0.04, 0.04, 0.05, -0.05), (0.05, 0.043, 0.05, -0.05),
        (0.135, 0.052, 0.027, -0.027), (0.2, 0.04, 0.022, -0.023), (0.23, 0.016, 0.012, -0.017),
    ], 8, rounds=0).forward()
    creased = swollen(trouser, lambda point: 0.012 * mottle(point, 0.05, 0.08))
    return Layer((creased + shoe).at(LEG_X).pair(), to_leg)


def visitor() -> Character:
    overcoat, front = coat(Cut(
        LEATHER("404446"), LEATHER("1c1a18"), soaked, waist_m=(0.145, 0.108),
        chest_m=(0.168, 0.125), hem_m=(0.255, 0.19), hem_y=0.33, collar_y=1.75,
        sleeve_m=0.055, triangles=1300, tatter_m=0.06))
    body = [*head(PALLOR, gape_m=0.006, cells=30), hands(PALLOR, finger_m=0.155), legs()]
    return Character([*overcoat, *body, hat(), muffler(front)], Vector((1, 1, 1)),
                     haunting(walk_step_m=0.8, run_step_m=1.5))
