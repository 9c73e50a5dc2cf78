"""Skulls and bones, and the niches that hold them."""

from random import Random

from toolkit.finishes import MATTE, STONE, WEATHERED, Finish
from toolkit.gothic import archway, bead, inlay, lancet
from toolkit.model import Model, model
from toolkit.primitives import block, box, circle, lathe, loft, prism
from toolkit.shape import GOLDEN_DEG, Point, Shape, join

BONE = MATTE("ccbc98")
HOLLOW = MATTE("18120c")
FACE_M = 0.075
# Rows of (y, half width, back z) from the chin up.
SKULL = ((0, 0.028, 0.035), (0.02, 0.046, 0), (0.055, 0.044, -0.04), (0.078, 0.068, -0.08),
         (0.135, 0.072, -0.105), (0.162, 0.066, -0.097), (0.187, 0.049, -0.078), (0.2, 0.02, -0.04))


def cranium(bone: Finish, rows: tuple[int, ...], sides: int) -> Shape:
    """Flat in front, where the features go."""
    def ring(y: float, wide: float, back: float) -> list[Point]:
        front = 0.125 if y < 0.15 else back + wide * 2.65
        return [(x * wide, y, min(FACE_M, (back + front + z * (front - back)) / 2))
                for x, z in circle(sides)]
    return loft(bone, [ring(*SKULL[row]) for row in rows]).creased(80)


def features() -> Shape:
    socket = [(0.009, 0.104), (0.017, 0.087), (0.04, 0.086), (0.048, 0.108), (0.036, 0.125),
              (0.015, 0.121)]
    nose = [(0, 0.092), (-0.011, 0.06), (0.011, 0.06)]
    return (inlay(HOLLOW, socket, 0.001).pair() + inlay(HOLLOW, nose, 0.001)).at(z=FACE_M)


def stacked_skull(bone: Finish) -> Shape:
    """Jawless and plain, for use by the dozen."""
    return (cranium(bone, (1, 3, 4, 6), 8) + features()).at(y=-0.02)


def whole_skull() -> Shape:
    tooth = block(BONE("e8dcc0"), 0.0068, 0.011, 0.004)
    teeth = tooth.row(6, x=0.008).row(2, y=0.013).at(y=0.029)
    teeth += block(HOLLOW, 0.052, 0.024, 0.002).at(y=0.0225)
    brow = bead(BONE, [(0.004, 0.112), (0.014, 0.127), (0.038, 0.131), (0.053, 0.11),
                       (0.045, 0.081), (0.02, 0.079)], 0.01)
    return (cranium(BONE, tuple(range(len(SKULL))), 12) + features()
            + (teeth + brow.pair()).at(z=FACE_M))


def long_bone(bone: Finish) -> Shape:
    """Lies along X, centred, with knuckled ends."""
    end = [(0.15, -0.013), (0.19, -0.036), (0.22, -0.025), (0.207, 0), (0.22, 0.025), (0.19, 0.036),
           (0.15, 0.013)]
    return prism(bone, end + [(-x, -y) for x, y in end], 0.028).creased(100)


def aged(random: Random) -> Finish:
    return BONE.dimmed(random.uniform(0.7, 1))


@model
def skull() -> Model:
    return Model(whole_skull(), "loose")


@model
def bone_pile() -> Model:
    random = Random(4)
    heap = lathe(BONE.dimmed(0.45), [(0.4, 0), (0.2, 0.1), (0, 0.17)], 9)
    bones = join(long_bone(aged(random)).turn(x=random.uniform(50, 130), y=random.uniform(-55, 55))
                 .turn(x=18).at(0, 0.19 - index * 0.011, 0.1 + index * 0.024)
                 .turn(y=index * GOLDEN_DEG) for index in range(16))
    places = ((0, 0.19, 0.02, 10), (0.3, 0.02, 0.3, 35), (-0.33, 0.02, 0.24, -30))
    skulls = join(stacked_skull(aged(random)).turn(x=-20, y=way, z=way / 3).at(x, y, z)
                  for x, y, z, way in places)
    return Model((heap + bones + skulls).grounded())


@model
def ossuary_niche() -> Model:
    random = Random(9)
    width, height, depth, sill = 2, 2.4, 0.45, 0.5
    opening = lancet(1.5, 1.72, 4, 0.62)
    wall = archway(STONE, opening, width, height - sill, depth).at(y=sill)
    wall += block(STONE, width, sill, depth)
    wall += bead(WEATHERED, opening, 0.13).at(0, sill, depth / 2)
    wall += box(WEATHERED, 1.7, 0.07, 0.5, 0.015).at(0, sill - 0.06, 0.03)
    wall += block(STONE.dimmed(0.25), 1.6, 1.8, 0.2).at(0, sill, -0.12)
    skulls = join(stacked_skull(aged(random)).sized(1.2)
                  .turn(y=random.uniform(-18, 18), z=random.uniform(-8, 8))
                  .at((place - 3) * 0.205, y, 0.08)
                  for y in (0.65, 0.98, 1.31) for place in range(7))
    courses = join(long_bone(aged(random)).sized(1.15).turn(z=random.uniform(-4, 4))
                   .at(x, y + lift, 0.12) for y in (0.555, 0.89, 1.22)
                   for lift, places in ((0, (-0.49, 0, 0.49)), (0.07, (-0.3, 0.3))) for x in places)
    crossed = long_bone(BONE).turn(z=28).at(0, 1.75, 0.1)
    crossed += long_bone(BONE).turn(z=-28).at(0, 1.75, 0.13)
    return Model(wall.coursed() + skulls + courses + crossed)
