"""A broad sergeant in a red tunic and a peaked cap, with white cross-belts and a sabre."""

from math import cos, radians, sin

from mathutils import Vector

from characters.coat import WAIST_Y, Cut, bodice, skirt
from characters.faces import CROPPED, Looks, ears, hair, living_head, whiskers
from characters.outfit import band, boots, breeches, cuff, gloves, in_hand, rained_on
from characters.patrol import Bearing, patrol
from characters.posing import both, holding
from characters.sculpt import Character, Layer, trunk
from characters.skeleton import to_head, to_skirt, to_spine, to_torso
from toolkit.finishes import BRASS, FABRIC, LEATHER, STEEL
from toolkit.primitives import ball, block, lathe, loft, sheet, tube
from toolkit.shape import Point, Shape

TUNIC = FABRIC("843c38")
FACING = FABRIC("383c4c")
PIPECLAY = FABRIC("e8e0d0")
BLACKING = LEATHER("302c2c")
LOOKS = Looks("c89078", "5c5048", lips="8c5850", nose_m=0.026, age=0.7, frown_m=0.009,
              brow_m=0.008, eye_m=0.0045)
CUT = Cut(TUNIC, BRASS, rained_on, waist_m=(0.17, 0.14), chest_m=(0.182, 0.155),
          hem_m=(0.225, 0.18), hem_y=0.8, collar_y=1.7, sleeve_m=0.06, triangles=800)
BEARING = Bearing(both(arm=(4, -5, 14), forearm=(-20, -10, -4))
                  | holding("right", (0.3, 1.05, 0.16), (-20, 0, 4)),
                  posture={"chest": (-4, 0, 0), "head": (3, 0, 0)}, glance_s=0.6)


def cap() -> Shape:
    def peak(u: float, v: float) -> Point:
        angle = radians(160 * u - 80)
        out_m = (1 - v) * 0.085 * cos(angle)
        return 0.09 * sin(angle), -0.36 * out_m, 0.108 * cos(angle) + out_m

    crown = trunk(FACING, [(0.04, 0.09, 0.108, 0), (0.075, 0.128, 0.146, 0.006),
                           (0.088, 0.124, 0.142, 0.006), (0.1, 0, 0, 0)], 14, 0, caps=False)
    hatband = trunk(TUNIC, [(0, 0.091, 0.109, 0), (0.042, 0.092, 0.11, 0)], 14, 0, caps=False)
    badge = ball(BRASS, 0.02, 6).scale(z=0.4).at(0, 0.04, 0.118)
    return (crown.creased(50).warp(lambda p: (p.x, p.y + 0.15 * p.z * (p.y > 0.05), p.z)) + hatband
            + badge + sheet(BLACKING, peak, 6, 1).two_sided()).at(0, 1.85, 0.012)


def sabre() -> Shape:
    def section(y: float, width_m: float) -> list[Point]:
        back_z = -0.012 - 0.13 * y**2
        return [(0, y, back_z + width_m), (width_m / 7, y, back_z), (-width_m / 7, y, back_z)]

    blade = loft(STEEL("f0f0f4"), [section(y, width_m) for y, width_m in (
        (0.06, 0.036), (0.28, 0.036), (0.5, 0.036), (0.7, 0.034), (0.84, 0.002))])
    guard = tube(BRASS, [(0, 0.062, -0.045), (0, 0.066, 0.05), (0, 0, 0.072), (0, -0.075, 0.03),
                         (0, -0.07, -0.01)], 0.009, 4).scale(x=2)
    return (blade + guard + lathe(BLACKING, [(0.015, -0.07), (0.013, 0.06)], 5)).turn(x=10)


def belts(body: Shape) -> Layer:
    width, depth = CUT.waist_m
    waist = trunk(PIPECLAY, [(WAIST_Y + y, width + 0.022, depth + 0.026, 0) for y in (-0.03, 0.03)],
                  16, rounds=0, caps=False)
    crossed = band(PIPECLAY, body, (0, 1.4, 0), 58, 0.055).pair()
    plates = (block(BRASS, 0.07, 0.07, 0.012).at(0, WAIST_Y - 0.035, depth + 0.028)
              + ball(BRASS, 0.036, 6).scale(z=0.3).at(0, 1.4, CUT.chest_m[1] + 0.012))
    collar = trunk(FACING, [(1.6, 0.105, 0.1, -0.012), (CUT.collar_y, 0.082, 0.082, -0.008)], 10,
                   rounds=0)
    return Layer(waist + crossed + plates + collar, to_spine)


def epaulettes() -> Layer:
    pad = lathe(BRASS("a88c54"), [(0.06, -0.035), (0.066, -0.004), (0.045, 0.012), (0, 0.018)], 10)
    return Layer(pad.turn(z=-22).at(0.195, 1.588, -0.014).pair(), to_torso)


def sergeant() -> Character:
    body = bodice(CUT)
    head = (cap() + ears(LOOKS) + hair(LOOKS, CROPPED, 0.004)
            + whiskers(LOOKS, [(0, 1.741), (18, 1.735), (40, 1.746)], 0.011, 0.004)
            + whiskers(LOOKS, [(78, 1.83), (74, 1.77), (56, 1.72)], 0.008, 0.021))
    layers = [Layer(body, to_torso, rained_on), Layer(skirt(CUT), to_skirt, rained_on), belts(body),
              epaulettes(), *living_head(LOOKS), Layer(head, to_head), in_hand("right", sabre()),
              gloves(PIPECLAY, cuff(FACING, 0.066)), breeches(FACING("444858"), 0.48, 1.04, 1.1),
              boots(BLACKING, 0.52, 1.15)]
    return Character(layers, Vector((1.16, 0.97, 1.1)), patrol(BEARING))
