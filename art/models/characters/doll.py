"""A porcelain doll of 1.3 m in a starched dress. Its cracked head is much too large."""

from math import atan2, cos, radians, sin

from mathutils import Vector

from characters.clockwork import CLOCKWORK
from characters.sculpt import Character, Layer, grey, mottle, spot, swollen, trunk
from characters.skeleton import (ARM_PLACE, ELBOW_Y, KNEE_Y, LEG_X, WRIST_Y, ramp, to_arm, to_head,
                                 to_leg, to_skirt, to_spine)
from pictures.childhood import doll_face
from toolkit.finishes import FABRIC, GLOSS, Finish, Material, painted
from toolkit.primitives import arc, ball, lathe, pictured, prism, sheet, tube
from toolkit.shape import Point, Shape, join

SCALE = Vector((0.72, 0.6, 0.6))
HEAD_M = 0.165  # its radius
HEAD_Y = 1.125

GLAZE = GLOSS("e4dcd0")
JET = GLOSS("060608")
VELVET = FABRIC("8c2830")
LACE = FABRIC("f0e8d4")
MOHAIR = Finish(Material("hair", roughness=0.5), "5c3c22")


def on_neck(shape: Shape) -> Shape:
    """Takes a shape in true metres about the head's centre to the common figure."""
    return shape.at(0, HEAD_Y, 0.01).scale(*(1 / factor for factor in SCALE))


def soiled(point: Vector) -> Vector:
    return grey(0.85 + 0.35 * mottle(point, 0.09, 0.25))


def face() -> Layer:
    def modelled(point: Vector) -> Point:
        x, y = abs(point.x), point.y
        relief_m = (0.016 * spot(x, y + 0.045, 0.018, 0.02)  # nose
                    + 0.016 * spot(x - 0.075, y + 0.07, 0.045, 0.04)  # cheek
                    + 0.02 * spot(x, y + 0.12, 0.04, 0.035)  # chin
                    - 0.012 * spot(x - 0.062, y, 0.035, 0.03))  # socket
        return point.x, y, point.z * 0.92 + relief_m * ramp(point.z, 0, 0.06)

    skull = pictured(lathe(painted(doll_face, 0.28), arc(HEAD_M, -90, 90, 22), 32)).warp(modelled)
    eye = ball(JET, 0.03, 12).scale(1.05, 0.92, 0.55).turn(y=20).at(0.06, -0.002, 0.125)
    return Layer(on_neck(skull.creased(180) + eye.pair()), to_head)


def wig() -> Layer:
    """A cap that leaves the forehead bare, ringlets and a bow."""
    def place(u: float, v: float) -> Point:
        around = radians(360 * u)
        down = radians((1 - v) * (42 + 100 * ramp(abs(u - 0.5), 0.43, 0.24)))
        radius = HEAD_M + 0.008 + 0.005 * (round(u * 40) % 2) * (1 - v)
        return (radius * sin(down) * sin(around), radius * cos(down),
                radius * sin(down) * cos(around) * 0.94)

    coils = [(0.004 + (0.026 - 0.007 * (turn % 2)) * (0 < turn < 11), 0.02 * turn - 0.21)
             for turn in range(12)]
    ringlets = join(lathe(MOHAIR, coils, 6).creased(100).at(0, 0.02 * sin(angle), 0.152)
                    .turn(y=angle) for angle in (80, 104, 132, 164, 196, 228, 256, 280))
    loop = prism(VELVET, [(0, -0.008), (0.075, -0.035), (0.085, 0.04), (0, 0.008)], 0.025, 0.006)
    bow = (loop.pair() + ball(VELVET, 0.018, 6)).at(0, 0.17, 0.04).turn(z=32)
    return Layer(on_neck(sheet(MOHAIR, place, 40, 7) + ringlets + bow), to_head, soiled)


def frill(finish: Finish, sections: list[Point], pleats: int) -> Shape:
    """A cone of cloth whose pleats deepen towards its lower edge."""
    hem_y, top_y = sections[0][0], sections[-1][0]
    cone = trunk(finish, sections, 2 * pleats, rounds=0, caps=False)
    return swollen(cone, lambda p: 0.014 * cos(pleats * atan2(p.x, p.z))
                   * ramp(p.y, top_y, hem_y)).two_sided()


def dress() -> list[Layer]:
    bodice = trunk(VELVET, [(1.18, 0.15, 0.14, 0), (1.4, 0.165, 0.15, 0), (1.56, 0.18, 0.12, -0.01),
                            (1.63, 0.06, 0.06, -0.01)], 12)
    sash = trunk(LACE, [(1.19, 0.165, 0.156, 0), (1.27, 0.162, 0.152, 0)], 12, 0, caps=False)
    buttons = ball(GLAZE, 0.014, 6).row(3, y=0.065).at(0, 1.38, 0.148)
    collar = frill(LACE, [(1.52, 0.19, 0.2, 0), (1.64, 0.07, 0.08, 0)], 12)
    skirt = frill(VELVET, [(0.66, 0.37, 0.42, 0), (0.88, 0.32, 0.35, 0), (1.08, 0.24, 0.25, 0),
                           (1.21, 0.15, 0.14, 0)], 14)
    petticoat = frill(LACE, [(0.57, 0.38, 0.43, 0), (0.72, 0.32, 0.36, 0)], 20)
    return [Layer(bodice + sash + buttons + collar, to_spine, soiled),
            Layer(skirt + petticoat, to_skirt, soiled)]


def arms() -> Layer:
    """Ball-jointed, under puffed sleeves."""
    sleeve = ball(VELVET, 0.088, 10).scale(y=1.4).at(y=-0.06)
    limb = tube(GLAZE, [(0, -0.1), (0, ELBOW_Y + 0.025)], 0.05, 8, 0.04)
    limb += tube(GLAZE, [(0, ELBOW_Y - 0.025), (0, WRIST_Y + 0.06)], 0.045, 8, 0.028)
    joints = join(ball(GLAZE("70604c"), radius, 6).at(y=y)
                  for radius, y in ((0.04, ELBOW_Y), (0.028, WRIST_Y + 0.05)))
    hand = ball(GLAZE, 0.05, 8).scale(0.45, 1.2, 1).at(y=WRIST_Y - 0.01)
    hand += join(tube(GLAZE, [(0, WRIST_Y - 0.03, z), (-0.012, WRIST_Y - reach, z * 1.6)], 0.012, 5,
                      0.008) for z, reach in ((-0.033, 0.12), (-0.011, 0.14), (0.011, 0.145),
                                              (0.033, 0.13), (0.052, 0.06)))
    arm = sleeve + limb + joints + hand
    return Layer(arm.warp(lambda point: ARM_PLACE @ point).pair(), to_arm, soiled)


def legs() -> Layer:
    stocking = trunk(LACE, [(0.06, 0.042, 0.05, 0), (0.16, 0.038, 0.046, 0), (0.38, 0.058, 0.07, 0),
                            (KNEE_Y, 0.052, 0.064, 0), (0.95, 0.07, 0.08, 0)], 8, 0)
    shoe = trunk(JET, [(-0.075, 0.025, 0.035, -0.04), (-0.04, 0.052, 0.05, -0.05),
                       (0.06, 0.056, 0.05, -0.05), (0.15, 0.058, 0.036, -0.036),
                       (0.2, 0.025, 0.018, -0.024)], 8, 0).forward()
    return Layer((stocking + shoe).at(LEG_X).pair(), to_leg, soiled)


def doll() -> Character:
    return Character([face(), wig(), *dress(), arms(), legs()], SCALE, CLOCKWORK)
