"""What stands and grows in a yard."""

from math import sin
from random import Random

from mathutils import Vector, noise

from props.outdoors import BARK, LEAF_TINTS
from toolkit.finishes import HEMP, IRON, MATTE, OAK, STONE, WEATHERED, WOOD
from toolkit.gothic import inlay
from toolkit.model import Model, model
from toolkit.primitives import (block, box, curve, drum, gathered, hoop, lathe, prism, symmetric,
                                tube, washer)
from toolkit.shape import GOLDEN_DEG, Point, Shape, join, polygons

DEAL = WOOD("d0d8dc")


def yew_spray(random: Random, length: float) -> Shape:
    """A drooping, ragged branch that points along X."""
    rim = [(0, 0.12, 0), (0.55, -0.12, 0.36), (0.6, 0, 0.14), (0.86, -0.2, 0.2),
           (0.82, -0.06, 0.05), (1.08, -0.22, 0)]
    outline = rim + [(x, y, -z) for x, y, z in reversed(rim[1:-1])]
    faces = [(i, (i + 1) % len(outline), len(outline)) for i in range(len(outline))]
    needles = MATTE(random.choice(("24382a", "2c4430", "344c34")))
    return polygons(needles, [*outline, (0.55, 0.14, 0)], faces).two_sided().sized(length)


@model
def yew() -> Model:
    random = Random(5)
    rise = curve([(0.5, 0, 0), (0.16, 0.25, 0), (0.14, 1.3, 0.1), (0.5, 2.4, 0.2)])
    stem = tube(BARK("b09898"), rise, 0.19, 5, 0.1)
    core = lathe(MATTE("142018"), [(0.3, 1.9), (1.3, 2.1), (1.15, 3.3), (0.6, 4.7), (0, 5.8)], 8)
    shares = (index / 74 for index in range(75))
    sprays = join(yew_spray(random, random.uniform(1.05, 1.45) - 0.5 * share)
                  .turn(z=random.uniform(-12, 14) + 30 * share ** 3)
                  .at(1 - share ** 1.6, 2.2 + 3.4 * share ** 1.15)
                  .turn(y=index * GOLDEN_DEG) for index, share in enumerate(shares))
    return Model((stem.around(5) + core + sprays).grounded())


def ivy_leaf(random: Random) -> Shape:
    half = [(0, 0.02), (0.045, 0.04), (0.07, -0.015), (0.032, -0.025), (0, -0.085)]
    leaf = inlay(MATTE(random.choice(("345030", "44603a", *LEAF_TINTS[:2]))), symmetric(half))
    size = random.uniform(0.8, 1.35)
    tilt = random.uniform(-28, 0), random.uniform(-22, 22), random.uniform(-50, 50)
    return leaf.sized(size).turn(*tilt)


@model
def ivy() -> Model:
    """Its roots are 1.5 m below its origin, so that it reaches the ground when hung as usual."""
    random = Random(3)
    growth = Shape()
    for lean in (-0.85, -0.5, -0.2, 0.1, 0.4, 0.8):
        height = 3.1 - abs(lean) * 1.3
        path = [(lean * (step / 9) ** 0.6 + 0.07 * sin(step * 1.3 + lean * 9),
                 height * step / 9 - 1.5, 0.016) for step in range(10)]
        growth += tube(BARK, path, 0.015, 3, 0.005)
        growth += join(ivy_leaf(random)
                       .at(x + random.uniform(-0.15, 0.15), y + random.uniform(-0.16, 0.16),
                           random.uniform(0.045, 0.09)) for x, y, _ in path[1:] for _ in range(4))
    return Model(growth, "wall")


def pail() -> Shape:
    staves = lathe(DEAL, [(0.1, 0), (0.135, 0.24), (0.12, 0.24), (0.09, 0.03)], 8)
    bail = tube(IRON, symmetric([(0.13, 0.22), (0.09, 0.34), (0, 0.38)]), 0.006, 3)
    return staves + hoop(IRON, 0.126, 0.008, 8).at(y=0.18) + bail


@model
def well() -> Model:
    ring = lathe(STONE, [(0.75, 0), (0.72, 0.75), (0.55, 0.75), (0.55, 0.1)], 12)
    coping = washer(WEATHERED, 0.52, 0.79, 0.11, 12).creased(20).at(y=0.8)
    water = drum(IRON("101418"), 0.56, 0.35)
    rope_finish = WEATHERED(HEMP.tint)
    post = box(OAK, 0.11, 1.5, 0.13, 0.012).at(0.66, 0.85)
    post += prism(OAK, [(-0.55, 2.08), (0.55, 2.08), (0, 2.56)], 0.06).turn(y=90).at(0.66)
    slates = join(block(WEATHERED.dimmed(0.6), 1.7, 0.025, 0.27).turn(x=36)
                  .at(0, 2.54 - 0.16 * course, 0.1 + 0.18 * course) for course in range(4))
    windlass = tube(OAK, [(-0.62, 0), (0.62, 0)], 0.07, 8)
    windlass += tube(rope_finish, [(-0.18, 0), (0.18, 0)], 0.09, 8)
    windlass += tube(IRON, [(0.6, 0), (0.84, 0), (0.85, -0.25), (1.02, -0.26)], 0.016, 5)
    rope = tube(rope_finish, [(0, 1.7, 0.085), (0, 1.36, 0.085)], 0.012, 4)
    return Model(ring.coursed() + coping + water + post.pair() + slates.fore_and_aft()
                 + windlass.at(y=1.7) + rope + pail().at(0, 1, 0.085))


def cartwheel(radius: float) -> Shape:
    """Centred, turning about X."""
    rim = washer(OAK, radius - 0.06, radius - 0.004, 0.05, 14)
    rim += washer(IRON, radius - 0.008, radius + 0.003, 0.054, 14)
    spokes = tube(DEAL, [(0.04, 0), (radius - 0.04, 0)], 0.018, 4).around(10)
    return (rim + spokes + drum(IRON, 0.06, 0.14, 8).at(y=-0.07)).turn(z=90)


@model
def handcart() -> Model:
    bed = block(DEAL, 0.8, 0.04, 1.3)
    sides = block(DEAL, 0.025, 0.11, 1.3).row(2, y=0.14).at(0.4, 0.13)
    sides += block(OAK, 0.04, 0.42, 0.05).row(3, z=0.58).at(0.43, -0.04)
    shaft = tube(OAK, [(0.33, -0.03, -0.65), (0.33, -0.03, 0.7), (0.3, 0.06, 1.45)], 0.03, 5)
    prop = tube(OAK, [(0.33, -0.03, 0.55), (0.33, -0.52, 0.6)], 0.025, 4)
    tail = block(DEAL, 0.8, 0.11, 0.025).row(2, y=0.14).at(0, 0.13, -0.64)
    axle = tube(IRON, [(-0.55, 0.45, -0.15), (0.55, 0.45, -0.15)], 0.025)
    return Model((bed + tail + (sides + shaft + prop).pair()).at(y=0.52) + axle
                 + cartwheel(0.45).at(0.53, 0.453, -0.15).pair())


def sack(shade: float) -> Shape:
    def slump(point: Vector) -> Point:
        lumps = noise.noise_vector(point * 4 + Vector((shade * 9, 0, 0)))
        return point + lumps * 0.035 * min(point.y * 8, 1)

    levels = ((0.17, 0, 0), (0.26, 0.08, 0.02), (0.26, 0.3, 0.03), (0.21, 0.5, 0.07),
              (0.1, 0.61, 0.2), (0.045, 0.65, 0.1), (0.11, 0.76, 0.3), (0.01, 0.7, 0))
    bag = gathered(HEMP.dimmed(shade), [(r, r * 0.8, y, fold) for r, y, fold in levels], 6)
    return (bag + hoop(HEMP("584428"), 0.05, 0.012, 6).at(y=0.65)).warp(slump)


@model
def sacks() -> Model:
    fallen = sack(0.8).turn(x=90).scale(y=0.8).turn(y=65).at(-0.3, 0.17, 0.3)
    return Model(sack(1).at(-0.24, 0, -0.15) + sack(0.9).sized(1.12).turn(y=40).at(0.26, 0, -0.17)
                 + fallen)


@model
def ladder() -> Model:
    """Leans back towards a wall 0.35 m behind its origin."""
    rails = box(DEAL, 0.05, 3, 0.08, 0.01).at(0.22).pair()
    rungs = tube(DEAL, [(-0.25, 0), (0.25, 0)], 0.018).row(10, y=0.28).at(y=1.52)
    return Model((rails + rungs).warp(lambda p: (p.x, p.y, p.z + 0.31 - p.y * 0.207)))


@model
def scaffold() -> Model:
    """One bay of lashed poles, with its deck 2.1 m up."""
    standard = drum(DEAL, 0.05, 3.4, 6) + drum(HEMP, 0.07, 0.16, 6).row(2, y=1.1).at(y=2.45)
    ledgers = tube(DEAL, [(-1, 0), (1, 0)], 0.04).row(2, y=1.1).at(0, 2.52, 0.57).fore_and_aft()
    putlogs = tube(DEAL, [(0, 0, -0.65), (0, 0, 0.65)], 0.04).row(2, y=1.5).at(0.85, 1.27).pair()
    braces = tube(DEAL, [(-0.95, 0.25, -0.58), (0.95, 1.85, -0.58)], 0.035)
    braces += tube(DEAL, [(0.95, 0.25, -0.42), (-0.95, 1.85, -0.42)], 0.035)
    braces += tube(DEAL, [(1, 0.3, -0.5), (1, 1.85, 0.5)], 0.03).pair()
    deck = join(box(DEAL.dimmed(shade), 2, 0.04, 0.22).at(0, 2.06, (index - 1.5) * 0.23)
                for index, shade in enumerate((1, 0.85, 0.95, 0.8)))
    return Model(standard.corners(0.93, 0.5) + ledgers + putlogs + braces + deck
                 + pail().at(0.45, 2.1, 0.2))
