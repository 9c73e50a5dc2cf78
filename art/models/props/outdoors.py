"""What grows outside."""

from math import cos, sin, sqrt
from random import Random

from mathutils import Vector, noise

from toolkit.finishes import MATTE, WOOD
from toolkit.model import Model, model
from toolkit.primitives import ball, curve, tube
from toolkit.shape import Shape, join, polygons

BARK = WOOD("909ca8")
LEAF_TINTS = ("2c3c24", "38482c", "44502c", "504c2c")
CLUMPS = (((0, 0.44, 0), 0.48), ((0.38, 0.3, 0.1), 0.36), ((-0.4, 0.32, -0.04), 0.38))


def any_way(random: Random) -> Vector:
    return Vector([random.gauss(0, 1) for _ in range(3)]).normalized()


def bough(random: Random, start: Vector, way: Vector, length: float, radius: float,
          forks: int) -> Shape:
    """A crooked limb that divides `forks` more times."""
    path = [start]
    for _ in range(3):
        path.append(path[-1] + way * length / 3)
        way = (way + any_way(random) * 0.38 + Vector((0, 0.1, 0))).normalized()
    limb = tube(BARK, path, radius, 3 + forks, radius * (0.62 if forks else 0.1))
    if not forks:
        return limb
    aside = way.cross(any_way(random)).normalized()
    shoots = ((path[3], aside * 0.35, 0.64), (path[3], aside * -0.8, 0.5),
              (path[2], way.cross(aside) * 1.2, 0.42))
    return limb + join(bough(random, base - way * radius * 0.4, (way + lean).normalized(),
                             length * random.uniform(0.58, 0.78), radius * share, forks - 1)
                       for base, lean, share in shoots)


@model
def dead_tree() -> Model:
    random = Random(11)
    trunk = tube(BARK, [(0, -0.02, 0), (0, 0.5, 0), (0.08, 1.1, 0.04), (0.02, 1.7, 0), (0, 2.1, 0)],
                 0.27, 9, 0.17)
    root = tube(BARK, curve([(0.08, 0.7), (0.22, 0.12), (0.5, 0.04), (0.8, -0.03)]), 0.14, 5, 0.03)
    limbs = (((0.8, 0.8, 0.2), 1.7, 1.5), ((-0.7, 0.9, 0.4), 1.85, 1.4), ((0, 1, -0.3), 1.95, 1.7))
    crown = join(bough(random, Vector((0, y, 0)), Vector(way).normalized(), length, 0.15, 3)
                 for way, y, length in limbs)
    return Model(trunk + root.around(5) + crown)


def foliage(random: Random, radius: float) -> Shape:
    """A dark core under loose leaves that tilt out from it."""
    def leaf(out: Vector) -> Shape:
        along = (out.cross(any_way(random)).normalized() + out * 0.55) * 0.085
        across = out.cross(along) * 0.55
        centre = out * radius * random.uniform(0.88, 1.05)
        corners = [centre - along, centre - across, centre + along, centre + across]
        return polygons(MATTE(random.choice(LEAF_TINTS)), corners, [range(4)]).two_sided()

    count = round(radius * radius * 1500)
    heights = (1 - 1.7 * (i + 0.5) / count for i in range(count))
    spiral = (Vector((sqrt(1 - y * y) * cos(i * 2.4), y, sqrt(1 - y * y) * sin(i * 2.4)))
              for i, y in enumerate(heights))
    core = ball(MATTE("182014"), radius * 0.8).warp(lambda p: p * (1 + 0.2 * noise.noise(p * 5)))
    return core + join(map(leaf, spiral))


@model
def bush() -> Model:
    random = Random(12)
    twigs = join(bough(random, Vector(), Vector((lean, 1, 0.1)).normalized(), 0.75, 0.018, 1)
                 for lean in (-0.7, 0.1, 0.6))
    return Model(twigs + join(foliage(random, radius).at(*centre) for centre, radius in CLUMPS))
