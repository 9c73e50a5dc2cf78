"""A slight young woman of 1.6 m, barefoot in a frosted coat, her hair over her face."""

from math import cos, radians, sin
from random import Random

import numpy as np
from mathutils import Vector

from characters.anatomy import SKIN, bare_legs, hands, head
from characters.coat import Cut, coat
from characters.motion import haunting
from characters.sculpt import Character, Layer, grey, look_up, mottle
from characters.skeleton import ramp, to_hair
from toolkit.finishes import FABRIC, Finish, Material
from toolkit.primitives import sheet
from toolkit.shape import Point, Shape, join

PALLOR = SKIN("c4ccd0")
HAIR = Finish(Material("hair", roughness=0.5), "201c1a")
THAW = Vector((0.42, 0.42, 0.4))

FALL_OF_HAIR = [  # y, half width, reach in front, reach behind
    (1.2, 0.12, 0.17, 0.14), (1.48, 0.115, 0.155, 0.145), (1.62, 0.102, 0.135, 0.13),
    (1.76, 0.089, 0.126, 0.11), (1.85, 0.083, 0.113, 0.108), (1.9, 0.061, 0.082, 0.084),
    (1.925, 0.028, 0.036, 0.04), (1.93, 0, 0, 0),
]
CROWN = [(0, 1.93), (0.125, 1.923), (0.25, 1.897), (0.375, 1.85), (0.5, 1.76)]  # share fallen, y
PARTING_DEG = (6, 42)  # the gap through which one eye shows


def frosted(point: Vector) -> Vector:
    """White rime on the shoulders and in patches, over cloth stained by thaw."""
    stained = ramp(point.y, 1.1, 0.45) * 0.7 + 0.25 + 0.8 * mottle(point, 0.07, 0.2)
    return Vector((0.92, 0.96, 1)).lerp(THAW, ramp(stained, 0, 1))


def on_hair(angle_deg: float, fallen: float, end_y: float, lift_m: float) -> Point:
    """A point `fallen` of the way from the crown to the ends, which stop at the shoulders."""
    # Hair on both sides of the parting closes over the forehead.
    off_deg = angle_deg - sum(PARTING_DEG) / 2
    angle_deg -= off_deg * 0.8 * ramp(fallen, 0.5, 0.3) * ramp(abs(off_deg), 60, 15)
    x, z = sin(radians(angle_deg)), cos(radians(angle_deg))
    end_y += (1.58 - end_y) * ramp(abs(x), 0.8, 1)
    y, = look_up([*CROWN, (1, end_y)], fallen)
    width, ahead, behind = (size + lift_m * ramp(fallen, 0, 0.3)
                            for size in look_up(FALL_OF_HAIR, y))
    return x * width, y + lift_m * (1 - fallen) / 2, 0.014 + z * (ahead if z > 0 else behind)


def mane() -> Shape:
    """The solid mass under the locks, open over the face."""
    def place(u: float, v: float) -> Point:
        return on_hair(PARTING_DEG[1] + 6 + 300 * u, 1 - v, 1.52, -0.002)
    return sheet(HAIR, place, 12, 8).two_sided()


def lock(random: Random, angle_deg: float, width_deg: float) -> Shape:
    """A ridged, wandering strand that thins to a point."""
    end_y, lift_m = random.uniform(1.24, 1.5), random.uniform(0.001, 0.008)
    phase, stray_deg = random.uniform(0, 6), random.uniform(-9, 9)

    def place(u: float, v: float) -> Point:
        wander_deg = (4 * sin(phase + 9 * v) + stray_deg) * ramp(v, 0.65, 0)
        across_deg = (u - 0.5) * width_deg * ramp(v, 0, 0.32) ** 0.6
        return on_hair(angle_deg + wander_deg + across_deg, 1 - v, end_y,
                       lift_m + 0.005 * (u == 0.5))
    return sheet(HAIR, place, 2, 8)


def hair() -> Layer:
    random = Random(7)
    start, end = PARTING_DEG
    behind = [(angle, 24) for angle in np.linspace(75, 285, 12)]
    ahead = [(angle, 14) for angle in (*range(start - 6, -70, -9), *range(end + 6, 70, 10))]
    strays = [(start + 4, 2.5), (end - 3, 2)]
    locks = join(lock(random, *spread) for spread in behind + ahead + strays)
    return Layer(mane() + locks, to_hair, lambda point: grey(0.7 + 0.5 * mottle(point, 0.01, 0.3)))


def girl() -> Character:
    frock_coat, _ = coat(Cut(
        FABRIC("d8d8d4"), FABRIC("484440"), frosted, waist_m=(0.135, 0.095),
        chest_m=(0.165, 0.122), hem_m=(0.3, 0.215), hem_y=0.47, collar_y=1.645,
        sleeve_m=0.052, triangles=950, tatter_m=0.06))
    body = [*head(PALLOR, gape_m=0.004, cells=24), hands(PALLOR, finger_m=0.115),
            bare_legs(PALLOR)]
    return Character([*frock_coat, *body, hair()], Vector((0.75, 0.828, 0.8)),
                     haunting(walk_step_m=0.8, run_step_m=1.25))
