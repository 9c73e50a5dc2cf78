"""An old woman of the cathedral, bent to 1.5 m, in a bonnet, a shawl and an apron."""

from math import cos, sin, tau

from mathutils import Vector

from characters.clips import breathing
from characters.coat import WAIST_Y, Cut, Front, bodice, skirt
from characters.faces import Looks, hair, living_head
from characters.gait import Gait, locomotion
from characters.outfit import (boots, breeches, cowl, cuff, gloves, hanging, lined, pleated,
                               rained_on)
from characters.posing import Pose, holding, plus
from characters.sculpt import Character, Layer
from characters.skeleton import to_cape, to_head, to_skirt, to_spine, to_torso
from characters.stances import AT_EASE, SPRINTING, curled, looking
from toolkit.finishes import BRASS, FABRIC
from toolkit.primitives import ball, block, loft, prism, sheet
from toolkit.shape import Point, Shape

GOWN = FABRIC("4c4850")
SHAWL = FABRIC("8c6c54")
LINEN = FABRIC("e0d8c4")
RIBBON = FABRIC("684860")
LOOKS = Looks("d8b49c", "c4c0b8", iris="587080", lips="a87068", nose_m=0.026, age=1,
              frown_m=-0.004, brow_m=0.003)
CUT = Cut(GOWN, BRASS, rained_on, waist_m=(0.16, 0.125), chest_m=(0.168, 0.13), hem_m=(0.34, 0.3),
          hem_y=0.12, collar_y=1.66, sleeve_m=0.055, triangles=560)
BONNET = [(-0.125, 0, 1.81, 1.81), (-0.115, 0.07, 1.73, 1.89), (-0.07, 0.104, 1.68, 1.935),
          (0, 0.104, 1.665, 1.942), (0.05, 0.11, 1.655, 1.948), (0.1, 0.132, 1.65, 1.972)]

SHUFFLE = Gait(0.5, 1.0, stance=0.6, heel_deg=8, toe_deg=24, lift_m=0.03, bob_m=0.01, sway_m=0.025,
               twist_deg=4, wind_deg=1)
BUSTLE = Gait(0.85, 3.0, stance=0.36, heel_deg=8, lift_m=0.09, kick_m=0.04, bob_m=0.02, lowest=0.16,
              sway_m=0.02, arm_deg=24, wind_deg=5)

BENT: Pose = {"shift": (0, -0.02, -0.03), "spine": (5, 0, 0), "chest": (12, 0, 0),
              "neck": (12, 0, 0), "head": (-33, 0, 0)}
WAITING = (plus(AT_EASE, BENT) | holding("left", (0.11, 1.14, 0.23), (22, -62, 0))
           | holding("right", (0.1, 1.17, 0.26), (26, -66, 0)) | curled("left", 0.6))
EXPLAINING = plus(WAITING, {"head": (-3, 0, 7)}) | curled("right", 0.15) | holding(
    "right", (0.27, 1.24, 0.36), (-12, 22, -65))
WARNING = plus(WAITING, {"spine": (5, 0, 0), "head": (1, 0, -5)}) | curled("right", 0.3) | holding(
    "right", (0.2, 1.37, 0.38), (-62, 0, 25))
NOD: Pose = {"head": (7, 0, 0), "hold_right": (0, -0.035, 0.02), "fist_right": (12, 0, 0)}
CLIPS = [
    breathing("idle", [(0, WAITING), (1.4, WAITING), (2.1, plus(WAITING, looking(14, 6))),
                       (3.2, plus(WAITING, looking(14, 6))), (4, WAITING)]),
    breathing("talk", [(0, WAITING), (0.5, EXPLAINING), (0.8, plus(EXPLAINING, NOD)),
                       (1.1, EXPLAINING), (1.5, plus(EXPLAINING, NOD)),
                       (2.1, plus(WAITING, looking(-24))), (2.5, plus(WAITING, looking(-24))),
                       (3, WARNING), (3.25, plus(WARNING, NOD)), (3.5, WARNING),
                       (3.8, plus(WARNING, NOD)), (4.5, WAITING)], breaths=2),
    locomotion("walk", SHUFFLE, WAITING), locomotion("run", BUSTLE, plus(SPRINTING, BENT, {
        "hips": (-6, 0, 0), "head": (8, 0, 0)})),
]


def bonnet() -> Layer:
    """A dark poke over the goffered frill of a cap, tied under the chin."""
    def frill(spread: float, z: float) -> list[Point]:
        angles = (tau * i / 36 for i in range(36))
        return [(0.086 * spread * sin(angle), 1.795 - 0.118 * spread * cos(angle),
                 z - 0.022 * cos(angle) + 0.06 * (spread - 1) * (i % 2))
                for i, angle in enumerate(angles)]

    cap = loft(LINEN, [frill(0.9, 0.035), frill(1.22, 0.058)], caps=False).two_sided()
    bow = prism(RIBBON, [(0, 0), (0.05, 0.014), (0.052, -0.026), (0.012, -0.012), (0.03, -0.08),
                         (0.004, -0.07)], 0.01).pair().at(0, 1.655, 0.092)
    parted = hair(LOOKS, [(0, 1.885), (25, 1.868), (60, 1.815), (90, 1.76)], 0.005)
    return Layer(cowl(RIBBON("5c5064"), BONNET, 0.03).two_sided() + cap + bow + parted, to_head)


def shawl() -> list[Layer]:
    """It falls to a point before and behind, and is pinned with a cross."""
    place = hanging([(1.05, 0.35, 0.2, -0.005), (1.36, 0.345, 0.185, -0.008),
                     (1.5, 0.3, 0.168, -0.012), (1.588, 0.25, 0.14, -0.016),
                     (1.635, 0.135, 0.1, -0.018), (1.68, 0.06, 0.06, -0.012)],
                    [(1, 1.24), (45, 1.35), (90, 1.33), (135, 1.24), (180, 1.05)], 9, 0.014)
    cross = block(BRASS, 0.012, 0.07, 0.008) + block(BRASS, 0.044, 0.012, 0.01).at(y=0.04)
    pin = (cross + ball(BRASS, 0.011, 5).at(y=0.046)).turn(x=-10).at(0, 1.43, 0.19)
    return [Layer(lined(SHAWL, SHAWL, place, 36, 5, SHAWL("c8b090")), to_cape, pleated(9)),
            Layer(pin, to_spine)]


def apron() -> Shape:
    front = Front(skirt(CUT))

    def place(u: float, v: float) -> Point:
        y = 0.42 + (WAIST_Y - 0.42) * v
        return front.at((2 * u - 1) * (0.2 - 0.09 * v), y, 0.024 - 0.01 * v)
    return sheet(LINEN, place, 12, 7)


def informant() -> Character:
    layers = [Layer(bodice(CUT), to_torso, rained_on),
              Layer(skirt(CUT) + apron(), to_skirt, pleated(9)),
              *shawl(), bonnet(), *living_head(LOOKS, 26),
              gloves(FABRIC(LOOKS.skin), cuff(LINEN, 0.056)),
              breeches(GOWN, 0.1, 0.48), boots(FABRIC("302c2c"), 0.15)]
    return Character(layers, Vector((0.86, 0.81, 0.86)), CLIPS)
