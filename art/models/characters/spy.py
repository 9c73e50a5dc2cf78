"""A slight woman of 1.7 m in a hooded cape and a split riding coat, with a long pale scarf."""

from math import sin

from mathutils import Vector

from characters.coat import WAIST_Y, Cut, bodice
from characters.faces import Looks, hair, living_head
from characters.outfit import (boots, breeches, cowl, cuff, gloves, hanging, lined, pleated,
                               rained_on)
from characters.sculpt import Character, Layer, Marker, grey, look_up, mottle, trunk
from characters.skeleton import (ramp, to_cape, to_head, to_hood, to_scarf, to_skirt, to_spine,
                                 to_torso)
from characters.stealth import STEALTH
from toolkit.finishes import BRASS, FABRIC, LEATHER
from toolkit.primitives import Path, ball, block, box, curve, sheet, tube
from toolkit.shape import Point, Shape

COAT = FABRIC("5e6a7c")
CAPE = FABRIC("668490")
LINING = FABRIC("842c30")
BRAID = FABRIC("ccbc94")
SILK = FABRIC("fff4dc")
HIDE = LEATHER("68503c")
TAN = LEATHER("9c7450")
LOOKS = Looks("dcb8a0", "4c2c1c", iris="486058", lips="a85450", nose_m=0.017, brow_m=0.003,
              frown_m=0.002, eye_m=0.0066)
CUT = Cut(COAT, BRASS, rained_on, waist_m=(0.118, 0.088), chest_m=(0.155, 0.12), hem_m=(0.25, 0.2),
          hem_y=0.56, collar_y=1.65, sleeve_m=0.05, triangles=560)

HOOD = [  # hoops from the peak behind to the brim: z, half width, bottom y, top y
    (-0.235, 0.0, 1.72, 1.72), (-0.19, 0.034, 1.715, 1.815), (-0.135, 0.084, 1.66, 1.888),
    (-0.07, 0.122, 1.615, 1.936), (0.0, 0.132, 1.6, 1.954), (0.07, 0.124, 1.6, 1.95),
    (0.125, 0.108, 1.62, 1.928),
]


def hood() -> Layer:
    """Braid runs round its brim and back along the crown to its peak."""
    z, width, low, high = HOOD[-1]
    brim = [HOOD[-1], (z + 0.014, width - 0.004, low + 0.003, high - 0.008)]
    inside = [brim[-1], (0.03, width - 0.012, low, high - 0.005), (-0.02, 0.02, 1.75, 1.8)]
    seam = tube(BRAID, [(0, top_y, back_z) for back_z, _, _, top_y in HOOD], 0.005, 4)
    return Layer(cowl(CAPE, HOOD, 0.07) + cowl(BRAID, brim) + cowl(LINING, inside) + seam, to_hood,
                 pleated(5))


def cape() -> Layer:
    """Cut short over the arms, and to a point between the shoulder blades."""
    place = hanging([(1.2, 0.34, 0.185, -0.02), (1.38, 0.305, 0.168, -0.014),
                     (1.5, 0.268, 0.148, -0.012), (1.575, 0.228, 0.126, -0.016),
                     (1.625, 0.135, 0.096, -0.018), (1.66, 0.06, 0.06, -0.015)],
                    [(9, 1.46), (40, 1.37), (95, 1.37), (140, 1.33), (180, 1.255)], 10, 0.016)
    return Layer(lined(CAPE, LINING, place, 36, 4, BRAID), to_cape, pleated(10))


def tails() -> Layer:
    """Cut away in front, and split behind up to the belt."""
    whole = hanging([(CUT.hem_y, *CUT.hem_m, -0.035), (0.85, 0.218, 0.165, -0.02),
                     (1.04, 0.188, 0.136, -0.012), (1.13, 0.152, 0.11, -0.005),
                     (WAIST_Y, *CUT.waist_m, 0)],
                    [(14, 1.0), (45, 0.86), (90, 0.7), (140, 0.6), (180, CUT.hem_y)], 10, 0.02)

    def place(u: float, v: float) -> Vector:
        return whole(u * (0.5 - 0.022 * ramp(v, 0.6, 0)), v)
    return Layer(lined(COAT, LINING, place, 15, 4, BRAID).pair(), to_skirt, pleated(10))


def scarf_end(path: Path, width_m: float) -> Shape:
    """A ribbon of silk through rising (y, x, z) points, cut on the slant."""
    def place(u: float, v: float) -> Point:
        y = path[0][0] + (path[-1][0] - path[0][0]) * v
        x, z = look_up(curve(path), y)
        return (x + (0.5 - u) * width_m * (1 - 0.45 * v**2), y + 0.05 * u * (1 - v),
                z - 0.012 * (u == 0.5) + 0.012 * (u - 0.5) * sin(9 * v))
    return sheet(SILK, place, 2, 6).two_sided()


def scarf() -> list[Layer]:
    radii = (0.1, 0.146, 0.128, 0.136, 0.09)
    turns = trunk(SILK, [(1.595 + 0.021 * row, radius, radius, -0.012)
                         for row, radius in enumerate(radii)], 12, rounds=0, caps=False)
    wound = turns.warp(lambda p: (p.x, p.y - 0.12 * p.z + 0.014 * mottle(p, 0.07, 0.04), p.z))
    knot = ball(SILK, 0.034, 6).scale(1.2, 1, 0.8).at(0.05, 1.628, -0.152)
    ends = (scarf_end([(1.13, 0.085, -0.225), (1.4, 0.075, -0.205), (1.55, 0.06, -0.172),
                       (1.63, 0.052, -0.145)], 0.085)
            + scarf_end([(1.3, -0.005, -0.222), (1.45, 0.015, -0.2), (1.56, 0.035, -0.173),
                         (1.63, 0.045, -0.148)], 0.07))
    return [Layer(wound + knot, to_spine), Layer(ends, to_scarf)]


def belt() -> Layer:
    width, depth = CUT.waist_m
    strap = trunk(HIDE, [(WAIST_Y + y, width + out, depth + out, 0) for y, out in
                         ((-0.035, 0.022), (0, 0.012), (0.035, 0.014), (0.038, -0.005))],
                  12, rounds=0, caps=False).creased(50)
    buckle = block(BRASS, 0.045, 0.05, 0.012).at(0, WAIST_Y - 0.025, depth + 0.016)
    buttons = ball(BRASS, 0.013, 5).at(0.04, WAIST_Y, -depth - 0.012).pair()
    return Layer(strap + buckle + buttons, to_spine)


def satchel() -> list[Layer]:
    """It rides behind her right hip, on a strap that runs up under the cape."""
    bag = box(TAN, 0.21, 0.16, 0.07, 0.018) + box(HIDE, 0.218, 0.095, 0.08, 0.012).at(y=0.075)
    bag += (block(TAN, 0.02, 0.13, 0.086).at(0.055, 0.043)
            + block(BRASS, 0.03, 0.024, 0.01).at(0.055, 0.062, 0.043)).pair()
    strap = tube(TAN, [(-0.09, 1.1, -0.145), (-0.055, 1.2, -0.108), (0.01, 1.3, -0.128),
                       (0.08, 1.43, -0.122)], 0.014, 4)
    strap += tube(TAN, [(-0.205, 1.1, -0.02), (-0.115, 1.2, 0.07), (-0.02, 1.32, 0.127),
                        (0.07, 1.46, 0.12)], 0.014, 4)
    return [Layer(bag.turn(x=-13).turn(y=-133).at(-0.178, 0.945, -0.128),
                  lambda point: {"hips": 0.6, "coat_back_right": 0.4}), Layer(strap, to_spine)]


def spy() -> Character:
    fringe = Layer(hair(LOOKS, [(0, 1.872), (35, 1.84), (62, 1.75), (180, 1.72)], 0.005), to_head,
                   lambda point: grey(0.8))
    layers = [*living_head(LOOKS, 14), fringe, hood(), cape(), *scarf(), tails(), belt(),
              Layer(bodice(CUT), to_torso, rained_on), *satchel(), gloves(HIDE, cuff(TAN, 0.054)),
              breeches(FABRIC("80786c"), 0.48, 1.17), boots(HIDE, 0.52, turned=TAN)]
    return Character(layers, Vector((0.84, 0.87, 0.85)), STEALTH,
                     {"hand_left": Marker("left"), "hand_right": Marker("right")})
