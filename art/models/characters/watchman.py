"""A night watchman, 2 m to the top of his helmet, in a caped greatcoat, with a cudgel."""

from mathutils import Vector

from characters.coat import Cut, coat
from characters.faces import CROPPED, Looks, ears, hair, living_head, whiskers
from characters.outfit import (boots, breeches, cuff, gloves, hanging, in_hand, lined, pleated,
                               rained_on)
from characters.patrol import Bearing, patrol
from characters.sculpt import Character, Layer, trunk
from characters.skeleton import ramp, to_cape, to_head
from toolkit.finishes import FABRIC, LEATHER, STEEL
from toolkit.primitives import ball, lathe, prism, symmetric
from toolkit.shape import Shape

SERGE = FABRIC("485478")
CAPING = FABRIC("56648c")
PIPING = FABRIC("a8b0c0")
BLACKING = LEATHER("34302e")
LOOKS = Looks("cc9c80", "54402e", nose_m=0.028, age=0.5, frown_m=0.005, brow_m=0.007, eye_m=0.005)
BEARING = Bearing({"arm_right": (4, -5, 11), "forearm_right": (-18, 0, 0),
                   "wrist_right": (32, 0, 0)}, posture={"chest": (2, 0, 0)})


def helmet() -> Shape:
    rings = [(0.01, 0.08, 0.1), (-0.016, 0.112, 0.146), (-0.01, 0.113, 0.147),
             (0.014, 0.094, 0.114), (0.09, 0.09, 0.107), (0.155, 0.072, 0.084),
             (0.195, 0.04, 0.046), (0.206, 0, 0)]
    dome = trunk(SERGE("3c4460"), [(*ring, 0) for ring in rings], 14, rounds=0, caps=False)
    dome += trunk(STEEL, [(0.014, 0.097, 0.117, 0), (0.032, 0.096, 0.116, 0)], 14, 0, caps=False)
    peaked = dome.creased(60).warp(lambda p: (p.x, p.y - 0.018 * ramp(abs(p.z), 0.1, 0.15), p.z))
    shield = prism(STEEL, symmetric([(0, -0.04), (0.02, -0.02), (0.026, 0.03), (0, 0.03)]), 0.01)
    return (peaked + shield.turn(x=-9).at(0, 0.085, 0.111)
            + ball(STEEL, 0.018, 6).at(y=0.216)).at(0, 1.845, 0.012)


def cape() -> Layer:
    place = hanging([(1.18, 0.39, 0.215, -0.01), (1.38, 0.335, 0.19, -0.01),
                     (1.5, 0.29, 0.165, -0.012), (1.585, 0.24, 0.135, -0.016),
                     (1.63, 0.14, 0.1, -0.018), (1.65, 0.07, 0.07, -0.015)],
                    [(10, 1.32), (40, 1.27), (90, 1.29), (180, 1.2)], 8, 0.024)
    return Layer(lined(CAPING, SERGE, place, 32, 4, PIPING), to_cape, pleated(8))


def cudgel() -> Shape:
    shaft = lathe(LEATHER("94683c"), [(0.022, -0.085), (0.015, -0.06), (0.017, 0.08), (0.032, 0.42),
                                      (0.02, 0.455)], 7)
    return (shaft + lathe(STEEL, [(0.031, 0.36), (0.034, 0.39)], 7, caps=False)).turn(x=22)


def watchman() -> Character:
    greatcoat, _ = coat(Cut(
        SERGE, STEEL, rained_on, waist_m=(0.175, 0.135), chest_m=(0.18, 0.14), hem_m=(0.28, 0.225),
        hem_y=0.42, collar_y=1.72, sleeve_m=0.06, triangles=620))
    head = (helmet() + ears(LOOKS) + hair(LOOKS, CROPPED)
            + whiskers(LOOKS, [(0, 1.741), (14, 1.737), (30, 1.712)], 0.012, 0.006))
    layers = [*greatcoat, cape(), *living_head(LOOKS), Layer(head, to_head),
              gloves(FABRIC("d0c8b8"), cuff(CAPING, 0.066)), in_hand("right", cudgel()),
              breeches(FABRIC("383c4c"), 0.3, 0.8, 1.1), boots(BLACKING, 0.36, 1.15)]
    return Character(layers, Vector((1.0, 0.96, 1.0)), patrol(BEARING))
