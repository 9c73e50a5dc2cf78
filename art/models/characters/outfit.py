"""What the living wear and carry: capes, gloves, boots, straps and things in the hand."""

from math import atan2, cos, pi, radians, sin
from typing import Callable

from mathutils import Vector

from characters.sculpt import Layer, Stain, grey, look_up, mottle, swollen, trunk
from characters.skeleton import (ARM_PLACE, BALL_Z, FINGER_JOINT_Y, GRIP, HEEL_Z, KNUCKLE_Y, LEG_X,
                                 SIDES, WRIST_Y, ramp, to_arm, to_breeches, to_leg)
from toolkit.finishes import Finish
from toolkit.primitives import Path, loft, sheet, tube
from toolkit.shading import ray_tree
from toolkit.shape import Point, Shape, join

Surface = Callable[[float, float], Vector]


def rained_on(point: Vector) -> Vector:
    """Cloth is worn pale on the shoulders, and streaked and dark towards the ground."""
    return grey((0.88 + 0.22 * mottle(point, 0.05, 0.3)) * (0.6 + 0.4 * ramp(point.y, 0.1, 1.5)))


def pleated(count: int) -> Stain:
    """Rain, and the shadows of folds that run down from the neck or the waist."""
    def stain(point: Vector) -> Vector:
        return rained_on(point) * (0.86 + 0.2 * cos(count * atan2(point.x, point.z)))
    return stain


def hanging(sections: Path, hem: Path, folds: int, fold_m: float) -> Surface:
    """Cloth round the body: u runs from the left of its opening to the right, v up from the hem.

    `sections` are as for `trunk`. `hem` gives the hem's height by degrees round from the front,
    and its first and last rows are the edges of the left half.
    """
    top_y, open_deg = sections[-1][0], hem[0][0]

    def place(u: float, v: float) -> Vector:
        angle_deg = open_deg + (360 - 2 * open_deg) * u
        hem_y, = look_up(hem, 180 - abs(angle_deg - 180))
        y = hem_y + (top_y - hem_y) * sin(v * pi / 2)
        width, depth, centre = look_up(sections, y)
        angle = radians(angle_deg)
        fold = fold_m * (1 - v) * (cos(folds * angle) + 0.4 * sin(3 * angle + 1))
        return Vector(((width + fold) * sin(angle), y, centre + (depth + fold) * cos(angle)))
    return place


def lined(cloth: Finish, lining: Finish, place: Surface, across: int, up: int,
          trim: Finish | None = None) -> Shape:
    """A sheet with a lining behind its lower part and, with `trim`, a band along its hem."""
    def part(finish: Finish, low: float, high: float, rows: int) -> Shape:
        return sheet(finish, lambda u, v: place(u, low + (high - low) * v), across, rows)

    band = 0.045 if trim else 0
    outside = part(cloth, band, 1, up) + (part(trim, 0, band, 1) if trim else Shape())
    inside = swollen(part(lining, 0, 0.4, 1), lambda point: -0.008)
    return outside + inside.flipped()


def cowl(finish: Finish, hoops: Path, gather: float = 0) -> Shape:
    """A hood or bonnet, through (z, half width, bottom y, top y) hoops from back to front.

    It narrows to the crown, and leans out over the brow.
    """
    def point(hoop: Point, angle: float) -> Point:
        z, width, low, high = hoop
        rise = (1 - cos(angle)) / 2
        width *= (1 - 0.22 * ramp(rise, 0.6, 1)) * (1 + gather * sin(45 * z + 13 * rise))
        return (width * sin(angle), low + (high - low) * rise,
                z + ramp(z, 0, 0.125) * (0.07 * rise**2 - 0.045))
    return loft(finish, [[point(hoop, 2 * pi * i / 16) for i in range(16)] for hoop in hoops],
                caps=False).creased(180)


def band(finish: Finish, garment: Shape, centre: Point, tilt_deg: float, width_m: float) -> Shape:
    """A strap drawn tight round a garment, in a plane that rises to the left by the tilt."""
    tree, tilt = ray_tree(garment), radians(tilt_deg)
    along, up = Vector((cos(tilt), sin(tilt), 0)), Vector((-sin(tilt), cos(tilt), 0))

    def place(u: float, v: float) -> Point:
        way = along * sin(2 * pi * u) * 2 + Vector((0, 0, cos(2 * pi * u)))
        hit, normal, _, _ = tree.ray_cast(Vector(centre) + up * (v - 0.5) * width_m, way)
        return hit + normal * 0.014
    return sheet(finish, place, 24, 1)


def gloves(finish: Finish, cuff: Shape = Shape()) -> Layer:
    """In the colour of skin they pass for hands. `cuff` is on an arm that hangs from the origin."""
    palm = trunk(finish, [(KNUCKLE_Y - 0.008, 0.012, 0.042, 0), (WRIST_Y - 0.05, 0.02, 0.044, 0),
                          (WRIST_Y, 0.02, 0.028, 0), (WRIST_Y + 0.07, 0.027, 0.033, 0)], 6, 0)
    fingers = join(tube(finish, [(0, KNUCKLE_Y + 0.016, z), (0, KNUCKLE_Y - 0.016, z),
                                 (0, FINGER_JOINT_Y, z), (0, FINGER_JOINT_Y - tip_m, z)],
                        0.0135, 4, 0.01)
                   for z, tip_m in ((0.03, 0.036), (0.01, 0.043), (-0.01, 0.038), (-0.03, 0.022)))
    thumb = tube(finish, [(-0.004, WRIST_Y - 0.02, 0.016), (-0.02, WRIST_Y - 0.055, 0.048),
                          (-0.036, WRIST_Y - 0.098, 0.052)], 0.018, 4, 0.011)
    hand = (palm + fingers + thumb).creased(180) + cuff
    return Layer(hand.warp(lambda point: ARM_PLACE @ point).pair(), to_arm)


def cuff(finish: Finish, radius_m: float) -> Shape:
    rings = ((0.005, 0.5), (0.012, 0.92), (0.13, 1.08), (0.125, 0.7))
    return trunk(finish, [(WRIST_Y + y, radius_m * girth, radius_m * girth * 1.15, 0)
                          for y, girth in rings], 8, 0, caps=False).creased(60)


def boots(leather: Finish, top_y: float, girth: float = 1, turned: Finish | None = None) -> Layer:
    """Heeled boots up to `top_y`. With `turned` their tops are folded down."""
    calf = [(0.0, 0.034, 0.034, HEEL_Z + 0.03), (0.035, 0.038, 0.042, -0.02),
            (0.12, 0.036, 0.047, -0.004), (0.2, 0.04, 0.046, -0.004), (0.39, 0.058, 0.066, -0.012),
            (0.53, 0.054, 0.06, -0.002)]
    top = look_up(calf, top_y)
    boot = trunk(leather, [*(ring for ring in calf if ring[0] < top_y), (top_y, *top)], 8, 0)
    boot += trunk(leather, [(-0.01, 0.034, 0.05, -0.075), (0.06, 0.042, 0.044, -0.054),
                            (BALL_Z, 0.048, 0.028, -0.028), (0.185, 0.036, 0.021, -0.022),
                            (0.215, 0.012, 0.011, -0.016)], 8, 0).forward()
    if turned:
        boot += trunk(turned, [(top_y + y, top[0] + out, top[1] + out, top[2]) for y, out in
                               ((-0.085, 0), (-0.09, 0.012), (0.012, 0.017), (0.008, -0.004))],
                      8, 0, caps=False).creased(60)
    return Layer(boot.scale(x=girth).at(LEG_X).pair(), to_leg)


def breeches(cloth: Finish, from_y: float, to_y: float, girth: float = 1,
             stain: Stain = rained_on) -> Layer:
    shape = [(0.1, 0.05, 0.06, 0), (0.3, 0.054, 0.064, -0.004), (0.48, 0.05, 0.056, -0.002),
             (0.56, 0.054, 0.06, 0.004), (0.64, 0.06, 0.066, 0.004), (0.8, 0.076, 0.084, 0.002),
             (0.93, 0.085, 0.094, -0.002), (1.04, 0.078, 0.094, -0.004), (1.17, 0.03, 0.06, 0)]
    leg = trunk(cloth, [ring for ring in shape if from_y <= ring[0] <= to_y], 8, 0, caps=False)
    return Layer(leg.scale(girth, 1, girth).at(LEG_X - 0.006).pair(), to_breeches, stain)


def in_hand(side: str, thing: Shape) -> Layer:
    """A thing that is modelled upright and facing +Z, with its handle on the origin."""
    return Layer(thing.warp(lambda point: GRIP @ point).scale(x=SIDES[side]),
                 lambda point: {f"wrist_{side}": 1})
