"""A thin, stooped verger in a cassock, with a staff and a bullseye lantern."""

from mathutils import Vector

from characters.coat import Cut, Front, belt, bodice, skirt
from characters.faces import Looks, ears, hair, living_head
from characters.outfit import (boots, breeches, cuff, gloves, hanging, in_hand, lined, pleated,
                               rained_on)
from characters.patrol import Bearing, patrol
from characters.posing import holding
from characters.sculpt import Character, Layer, Marker, trunk
from characters.skeleton import to_cape, to_head, to_skirt, to_spine, to_torso
from characters.stances import curled
from toolkit.finishes import BRASS, FABRIC, FLAME
from toolkit.primitives import arc, ball, block, hoop, lathe, tube
from toolkit.shape import Shape, join

CASSOCK = FABRIC("584458")
LINEN = FABRIC("ece4d4")
LOOKS = Looks("d0b098", "a8a49c", iris="607078", nose_m=0.036, age=0.8, frown_m=-0.011,
              eye_m=0.0072)
CUT = Cut(CASSOCK, BRASS, rained_on, waist_m=(0.135, 0.105), chest_m=(0.15, 0.115),
          hem_m=(0.26, 0.24), hem_y=0.24, collar_y=1.68, sleeve_m=0.052, triangles=560)
LENS = (0, 0.01, 0.205)  # from the lantern's handle

BEARING = Bearing(
    lowered=holding("right", (0.29, 1.17, 0.24), (4, 0, 0)),
    posture={"shift": (0, -0.02, -0.03), "spine": (6, 0, 0), "chest": (13, 0, 0),
             "neck": (14, 0, 0), "head": (-27, 0, 0)},
    burden=holding("left", (0.2, 1.3, 0.47)) | curled("left", 1),
    reaching=holding("right", (0.16, 1.5, 0.56), (32, 0, 0)), glance_s=0.25)


def lantern() -> Shape:
    """A drum with a stepped chimney, held by a loop behind."""
    drum = lathe(BRASS("7c6848"), [(0.054, -0.08), (0.048, -0.07), (0.048, 0.075), (0.056, 0.078),
                                   (0.03, 0.105), (0.044, 0.108), (0.018, 0.135), (0, 0.15)], 8)
    snout = lathe(BRASS, [(0.036, -0.07), (0.054, -0.008), (0.046, -0.012)], 10, caps=False)
    lens = lathe(FLAME, [(0.047, -0.014), (0.032, -0.005), (0, -0.002)], 10, caps=False)
    loop = tube(BRASS, [(0, 0.06, 0.06), (0, 0.05, 0), (0, -0.05, 0), (0, -0.06, 0.06)], 0.008, 4)
    return drum.at(z=0.095) + (snout + lens).forward().at(*LENS) + loop


def staff() -> Shape:
    rod = lathe(FABRIC("6c5038"), [(0.012, -0.85), (0.016, 0.52)], 6)
    knop = lathe(BRASS, [(0.017, 0.48), (0.034, 0.53), (0.012, 0.57)], 6)
    cross = block(BRASS, 0.02, 0.18, 0.016).at(y=0.56) + block(BRASS, 0.12, 0.02, 0.018).at(y=0.665)
    return rod + knop + cross


def tippet() -> Layer:
    """A round linen shoulder cape, by which he is known from afar."""
    place = hanging([(1.34, 0.335, 0.17, -0.012), (1.5, 0.285, 0.155, -0.012),
                     (1.585, 0.245, 0.132, -0.016), (1.635, 0.14, 0.095, -0.018),
                     (1.66, 0.055, 0.055, -0.012)], [(6, 1.42), (90, 1.4), (180, 1.34)], 7, 0.008)
    return Layer(lined(LINEN, LINEN, place, 28, 5), to_cape, pleated(7))


def cassock() -> list[Layer]:
    body, gown = bodice(CUT), skirt(CUT)
    front = Front(body + gown)
    buttons = join(ball(BRASS, 0.011, 4).at(*front.at(0, 0.36 + 0.1 * row, 0.004))
                   for row in range(11))
    sash = front.strip(LINEN, [(0.62 + 0.11 * row, 0.09 - 0.008 * row, 0.15 - 0.012 * row)
                               for row in range(6)], 0.022)
    collar = trunk(LINEN, [(1.64, 0.062, 0.064, -0.008), (CUT.collar_y, 0.055, 0.058, -0.002)], 8,
                   rounds=0, caps=False)
    return [Layer(body, to_torso, rained_on), Layer(gown + buttons + sash, to_skirt, rained_on),
            Layer(belt(CUT) + collar, to_spine)]


def spectacles() -> Shape:
    rim = hoop(BRASS, 0.02, 0.0022, 8).forward().at(0.033, 1.799, 0.118)
    return rim.pair() + tube(BRASS, arc(0.014, 0, 180, 2, (0, 1.8)), 0.002, 3).at(z=0.124)


def verger() -> Character:
    fringe = hair(LOOKS, [(0, 1.9), (50, 1.88), (75, 1.8), (115, 1.73)], 0.004)
    skullcap = lathe(CASSOCK("40303c"), arc(0.09, 25, 90, 3), 10).scale(1, 0.9, 1.18).at(
        0, 1.85, 0.004)
    layers = [*cassock(), tippet(), *living_head(LOOKS),
              Layer(fringe + skullcap + ears(LOOKS) + spectacles(), to_head),
              gloves(FABRIC(LOOKS.skin), cuff(LINEN, 0.056)), in_hand("left", lantern()),
              in_hand("right", staff()), breeches(FABRIC("38343c"), 0.1, 0.56, 0.85),
              boots(FABRIC("302c2c"), 0.15)]
    return Character(layers, Vector((0.86, 0.94, 0.88)), patrol(BEARING),
                     {"light": Marker("left", LENS)})
