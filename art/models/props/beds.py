"""Beds, with the head end at -Z."""

from math import hypot, sin, sqrt
from typing import Callable

from mathutils import Vector
from mathutils.geometry import intersect_point_line

from toolkit.finishes import BRASS, CREAM, DARK_WOOD, FABRIC, IRON, LINEN, SOOT, Finish
from toolkit.joinery import fielding, finial, leg
from toolkit.model import Model, model
from toolkit.primitives import (ball, block, box, curve, cushion, drum, hoop, prism, sheet,
                                symmetric, tube)
from toolkit.shape import Point, Shape, join

Relief = Callable[[float, float], float]
HALF_LENGTH_M = 1.0
BLANKET_Z = (0.96, -0.56)
# The sleeper's right half as (from, to, height, half width), with places as (x, z).
LIMBS = [((0.07, -0.55), (0.06, -0.05), 0.15, 0.2), ((0.1, 0.05), (0.1, 0.4), 0.125, 0.125),
         ((0.1, 0.4), (0.11, 0.75), 0.09, 0.11), ((0.12, 0.8), (0.13, 0.81), 0.19, 0.13),
         ((0.22, -0.52), (0.3, 0.05), 0.08, 0.09)]


def rumples(x: float, z: float) -> float:
    return 0.012 * (1 + sin(x * 9 + z * 5 + 2 * sin(z * 6)))


def sleeper(x: float, z: float) -> float:
    place = Vector((abs(x), z))
    lift = 0.0
    for start, end, height, half_width in LIMBS:
        share = min(1, max(0, intersect_point_line(place, start, end)[1]))
        away = hypot(*(place - Vector(start).lerp(end, share))) / half_width
        lift = max(lift, height * max(0, 1 - away ** 2 / 1.4) ** 1.2)
    return lift


def blanket(cloth: Finish, width: float, height: float, relief: Relief, cells: int) -> Shape:
    """Covers a mattress and hangs down both sides, with the sheet turned over its top."""
    half = width / 2
    edge = [(half - 0.03, 0), (half + 0.015, -0.035), (half + 0.03, -0.15), (half + 0.035, -0.28)]
    section = [*((-x, y) for x, y in reversed(edge)),
               *(((2 * i / cells - 1) * (half - 0.03), 0) for i in range(1, cells)), *edge]

    def span(finish: Finish, start: float, end: float, rows: int) -> Shape:
        def place(u: float, v: float) -> Point:
            x, drop = section[round(u * (len(section) - 1))]
            z = start + (end - start) * v
            tucked = sqrt(min(1, (BLANKET_Z[0] - z) * 12))
            return (x * (1 + drop * 0.09 * sin(z * 17) / half),
                    height + drop + 0.004 + (0 if drop else relief(x, z) * tucked), z)
        return sheet(finish, place, len(section) - 1, rows)

    foot, head = BLANKET_Z
    tuck = box(cloth, width + 0.008, 0.2, 0.07, 0.03).at(0, height - 0.194, foot - 0.016)
    return tuck + span(cloth, foot, head + 0.2, cells + 6) + span(LINEN, head + 0.2, head, 3)


def bedding(cloth: Finish, width: float, height: float, relief: Relief = rumples,
            cells: int = 10) -> Shape:
    pillows = round(width / 0.7)
    pillow = cushion(LINEN, 0.6, 0.14, 0.38, 0.6).turn(x=10).row(pillows, x=0.66)
    return (box(LINEN("b8b09c"), width, 0.2, 1.94, 0.04).at(y=height - 0.2)
            + blanket(cloth, width, height, relief, cells) + pillow.at(0, height - 0.02, -0.77))


def wooden_end(height: float) -> Shape:
    post = leg(DARK_WOOD, 0.075, height, height - 0.22) + finial(DARK_WOOD, 0.042).at(y=height)
    arch = symmetric([(0.7, 0.28), *curve([(0.7, height - 0.1), (0.5, height - 0.1),
                                           (0.25, height + 0.07), (0, height + 0.07)])])
    fields = fielding(DARK_WOOD, 0.38, height - 0.52).row(3, x=0.43).at(0, height / 2 + 0.09, 0.018)
    return post.at(x=0.72).pair() + prism(DARK_WOOD, arch, 0.036, 0.006) + fields


@model
def bed() -> Model:
    ends = wooden_end(1.2).at(z=-HALF_LENGTH_M) + wooden_end(0.76).at(z=HALF_LENGTH_M)
    return Model(ends + block(DARK_WOOD, 1.4, 0.13, 1.97).at(y=0.26)
                 + bedding(FABRIC("6c4448"), 1.38, 0.58))


def barred_end(finish: Finish, height: float, spring_m: float) -> Shape:
    bend = curve([(0.46, height - 0.16), (0.46, height), (0.3, height)], 2)
    bow = symmetric([(0.46, 0.04), *bend])
    bars = tube(finish, [(0, spring_m), (0, height)], 0.008).row(6, x=0.13)
    castors = drum(IRON, 0.03, 0.024, 8).turn(z=90).at(0.472, 0.03).pair()
    return (tube(finish, bow, 0.018, 8) + bars + castors
            + tube(finish, [(-0.46, spring_m), (0.46, spring_m)], 0.014))


def bedstead(finish: Finish, spring_m: float) -> Shape:
    return (barred_end(finish, spring_m + 0.75, spring_m).at(z=-HALF_LENGTH_M)
            + barred_end(finish, spring_m + 0.48, spring_m).at(z=HALF_LENGTH_M)
            + block(finish, 0.88, 0.04, 2).at(y=spring_m - 0.02))


@model
def single_bed() -> Model:
    bosses = ball(BRASS, 0.019, 6).row(6, x=0.13)
    return Model(bedstead(IRON, 0.32) + bosses.at(0, 0.88, -HALF_LENGTH_M)
                 + bosses.at(0, 0.64, HALF_LENGTH_M) + bedding(FABRIC("586470"), 0.88, 0.53))


def bandaged_head() -> Shape:
    """Upright and centred, facing the front."""
    wraps = join(hoop(LINEN(("c4b89c", "e0dccc")[i % 2]), sqrt(0.094 ** 2 - y * y), 0.005, 12)
                 .scale(y=2.4).at(y=y).turn(x=(-1) ** i * 7, z=sin(i * 2.4) * 12)
                 for i, y in enumerate((-0.07, -0.05, -0.022, 0.042, 0.062, 0.078)))
    skull = (ball(LINEN, 0.096, 12) + wraps).scale(0.88, 1.18, 1)
    nose = ball(LINEN, 0.02, 6).scale(y=1.5).at(0, -0.012, 0.094)
    eye = ball(SOOT, 0.018, 6).scale(1.2, 0.55, 0.5).at(0.032, 0.016, 0.084)
    stain = ball(LINEN("74402c"), 0.024, 6).scale(1, 0.8, 0.4).at(-0.03, 0.018, 0.082)
    return skull + nose + eye + stain + drum(LINEN, 0.052, 0.14, 8).at(0, -0.2, -0.025)


@model
def hospital_bed() -> Model:
    shoulders = cushion(LINEN("a8b4b0"), 0.5, 0.2, 0.26, 0.75).at(0, 0.615, -0.54)
    chart = block(CREAM("e8e4d8"), 0.21, 0.28, 0.006).at(0.1, 0.66, 1.022)
    chart += box(IRON, 0.08, 0.05, 0.044).at(0.1, 0.925, 1.008)
    return Model(bedstead(CREAM, 0.47) + bedding(FABRIC("788c84"), 0.88, 0.68, sleeper, 20) + chart
                 + shoulders + bandaged_head().turn(y=15).turn(x=-76).at(0, 0.855, -0.76))
