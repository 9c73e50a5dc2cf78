"""Toys, a cot and the makings of a birthday."""

from math import radians, sin
from random import Random

from toolkit.finishes import (BAKELITE, CHINA, CREAM, FABRIC, GLOSS, LINEN, MATTE, PAINT,
                              SOOT, STEEL, WOOD)
from toolkit.inscription import inscription
from toolkit.joinery import finial
from toolkit.model import Model, Part, model, to_and_fro
from toolkit.primitives import (arc, ball as sphere, block, box, curve, cushion, drum, hoop, lathe,
                                prism, sheet, tube)
from toolkit.shape import Point, Shape, join

BRIGHTS = ("c03830", "e0b030", "3860a8", "489050")
RED = PAINT("c03028")


def letter_block(letter: str, tint: str) -> Shape:
    face = inscription(MATTE("f0e8d0"), letter, 0.048).at(z=0.0405)
    return box(PAINT(tint), 0.08, 0.08, 0.08) + (face.around(4) + face.lying()).at(y=0.04)


@model
def toy_blocks() -> Model:
    random = Random(6)
    places = [(-0.135, 0, 0), (-0.045, 0, 0.005), (0.045, 0, 0), (0.135, 0, 0.01),
              (-0.09, 0.08, 0), (0, 0.08, 0), (0.27, 0, 0.16), (-0.24, 0, 0.2)]
    blocks = join(letter_block(letter, BRIGHTS[index % 4])
                  .turn(y=random.uniform(-1, 1) * (5 + 200 * z)).at(x, y, z - 0.08)
                  for index, (letter, (x, y, z)) in enumerate(zip("HEREIMAB", places)))
    return Model(blocks, "loose")


def horse() -> Shape:
    """Faces +X."""
    dapple, hair = PAINT("dcd4c4"), FABRIC("30241c")
    body = sphere(dapple, 0.11, 12).scale(2.6, 1.05, 0.95).at(y=0.52)
    neck = tube(dapple, curve([(0.17, 0.52), (0.26, 0.66), (0.3, 0.8)]), 0.088, 10, 0.05)
    head = tube(dapple, [(0.27, 0.81), (0.35, 0.77), (0.45, 0.68)], 0.058, 10, 0.032)
    head += sphere(dapple, 0.058).at(0.29, 0.8) + sphere(dapple("98887c"), 0.036).at(0.45, 0.68)
    ear = lathe(dapple, [(0.018, 0), (0.015, 0.03), (0, 0.07)], 6).at(0.28, 0.84, 0.03)
    eye = sphere(SOOT, 0.013, 6).at(0.345, 0.79, 0.042)
    leg = tube(dapple, [(0.16, 0.5, 0.05), (0.27, 0.32, 0.1), (0.33, 0.1, 0.14)], 0.046, 8, 0.018)
    mane = prism(hair, [(0.12, 0.6), (0.2, 0.62), (0.28, 0.84), (0.3, 0.88), (0.22, 0.85),
                        (0.2, 0.79), (0.16, 0.76), (0.16, 0.7), (0.12, 0.67)], 0.035, 0.008)
    tail = tube(hair, curve([(-0.26, 0.55), (-0.37, 0.58), (-0.41, 0.3)], 2), 0.03, 6, 0.008)
    saddle = cushion(RED, 0.2, 0.13, 0.225, 0.7).at(-0.02, 0.525)
    rein = tube(RED, curve([(0.43, 0.69, 0.04), (0.27, 0.6, 0.12), (0.07, 0.64, 0.04)]), 0.005, 4)
    return (body + neck + head + mane + tail + saddle
            + (ear + eye + leg.pair() + rein).fore_and_aft())


@model
def rocking_horse() -> Model:
    bow = [*arc(1, 238, 302, 12, (0, 1)), *arc(0.955, 302, 238, 12, (0, 1))]
    rockers = prism(WOOD, bow, 0.028).at(z=0.14).fore_and_aft()
    slats = box(WOOD, 0.07, 0.016, 0.32).at(0.33, 0.1).pair()
    rolling = Part("horse", (horse() + rockers + slats).turn(y=-90).at(y=-1), (0, 1, 0),
                   slide_m=(0, 0, radians(13)), swing_deg=(13, 0, 0))
    return Model(Shape(), parts=(rolling,), animation="rock", timing=to_and_fro(2))


def wheel(radius: float) -> Shape:
    """Its axle runs along X, and it stands on the origin."""
    spokes = tube(STEEL, [(0, 0, 0), (radius - 0.015, 0, 0)], 0.003, 3).around(10)
    rims = hoop(BAKELITE, radius - 0.014, 0.014, 16) + hoop(CREAM, radius - 0.03, 0.007, 16)
    return (rims + spokes + sphere(RED, 0.018, 6)).turn(z=90).at(y=radius)


@model
def tricycle() -> Model:
    fork = tube(RED, [(0.035, 0.16, 0), (0.035, 0.34, -0.04), (0, 0.37, -0.047)], 0.009).pair()
    bars = tube(STEEL, curve([(0, 0.36, -0.045), (0, 0.5, -0.075), (0.08, 0.56, -0.07),
                              (0.17, 0.55, -0.13)]), 0.009)
    bars += tube(BAKELITE, [(0.15, 0.552, -0.117), (0.21, 0.545, -0.16)], 0.014)
    pedal = tube(STEEL, [(0, 0, 0), (0.06, 0, 0), (0.06, 0.06, 0), (0.1, 0.06, 0)], 0.005, 4)
    pedal += box(BAKELITE, 0.06, 0.018, 0.04).at(0.105, 0.051)
    front = wheel(0.16) + fork + bars.pair() + (pedal + pedal.turn(z=180)).turn(x=40).at(y=0.16)
    spine = tube(RED, curve([(0, 0.4, 0.15), (0, 0.33, -0.04), (0, 0.12, -0.24)], 2), 0.018, 8)
    step = box(RED, 0.34, 0.025, 0.11, 0.008).at(0, 0.1, -0.25)
    saddle = cushion(CREAM, 0.19, 0.045, 0.2, 0.7).warp(lambda p: (p.x * (1 - 4 * p.z), p.y, p.z))
    seat = saddle.at(y=0.12) + drum(STEEL, 0.009, 0.13, 6)
    return Model(front.turn(y=16).at(z=0.21) + spine + step + seat.at(0, 0.26, -0.08)
                 + wheel(0.1).at(0.19, 0, -0.25).pair(), "loose")


@model
def ball() -> Model:
    bands = ((-90, -30, "c03028"), (-30, -12, "e8e0cc"), (-12, 12, "3860a8"), (12, 30, "e8e0cc"),
             (30, 90, "c03028"))
    skin = join(lathe(GLOSS(tint), arc(0.11, low, high, (high - low) // 12), 18, caps=False)
                for low, high, tint in bands)
    bouncing = Part("skin", skin.turn(x=25, z=35), (0, 0.11, 0), slide_m=(0, 0.68, 0))
    flight = tuple((frame / 24, 1 - (frame / 9 - 1) ** 2) for frame in range(19))
    return Model(Shape(), parts=(bouncing,), animation="bounce", timing=flight)


@model
def balloon() -> Model:
    """Tied to a weight on the floor."""
    profile = [(0.012, -0.012), (0.005, 0), (0.04, 0.03), (0.095, 0.1), (0.125, 0.17),
               *arc(0.13, 0, 90, 5, (0, 0.21))]
    skin = lathe(GLOSS("c82020"), profile, 16).creased(100).turn(z=-7).at(y=1.3)
    string = tube(MATTE("d8d0c0"), [(0.014 * sin(n * 0.785), n * 1.3 / 16, 0) for n in range(17)],
                  0.002, 3)
    return Model(box(MATTE("e0b030"), 0.04, 0.03, 0.04), "loose",
                 parts=(Part("skin", skin + string, swing_deg=(2, 25, 4)),), animation="sway",
                 timing=to_and_fro(5))


@model
def cake() -> Model:
    plate = lathe(CHINA, [(0.07, 0), (0.06, 0.012), (0.02, 0.025), (0.025, 0.055), (0.17, 0.065),
                          (0.175, 0.075), (0.14, 0.07)], 20)
    sponge = lathe(MATTE("e4b0b0"), [(0.135, 0.07), (0.135, 0.16), (0.125, 0.172)], 20)
    piping = sphere(MATTE("f0e8d8"), 0.014, 5)
    piping = (piping.at(0, 0.172, 0.12) + piping.at(0, 0.08, 0.138)).around(22)
    candles = join((drum(MATTE(BRIGHTS[n % 4]), 0.005, 0.07, 6) + drum(SOOT, 0.0012, 0.082, 3))
                   .turn(z=5 * sin(n * 2)).at(0, 0.17, 0.07).turn(y=n * 360 / 7) for n in range(7))
    return Model(plate + sponge + piping + candles)


@model
def bunting() -> Model:
    """Three metres of flags along X, hung from both ends."""
    def cord(x: float) -> Point:
        return x, -0.005 - 0.35 * (1 - (x / 1.5) ** 2), 0

    flags = join(prism(FABRIC(BRIGHTS[n % 4]), [(-0.09, 0), (0, -0.22), (0.09, 0)], 0.002)
                 .turn(x=9 * sin(n * 2), z=4 * n).at(*cord(0.225 * n)) for n in range(-6, 7))
    return Model(flags + tube(LINEN, [cord(n / 4) for n in range(-6, 7)], 0.004, 3), "ceiling")


@model
def cot() -> Model:
    def side(length: float, bars: int) -> Shape:
        rails = box(CREAM, length, 0.04, 0.022).row(2, y=0.56).at(y=0.58)
        return rails + drum(CREAM, 0.009, 0.54, 6).row(bars, x=length / (bars + 1)).at(y=0.33)

    def rumpled(u: float, v: float) -> Point:
        return 0.56 * u - 0.28, 0.435 + 0.014 * sin(9 * u + 14 * v) + 0.03 * v ** 3, 0.56 - 0.6 * v

    posts = (box(CREAM, 0.04, 0.96, 0.04) + finial(CREAM, 0.022).at(y=0.96)).corners(0.31, 0.6)
    cage = side(1.2, 12).turn(y=90).at(0.31).pair() + side(0.62, 6).at(z=0.6).fore_and_aft()
    bedding = cushion(LINEN, 0.58, 0.1, 1.16, 0.2).at(y=0.32)
    bedding += cushion(LINEN, 0.34, 0.06, 0.22).at(0, 0.415, -0.42)
    return Model(posts + cage + bedding + sheet(FABRIC("90a8c0"), rumpled, 8, 8)
                 + block(CREAM, 0.6, 0.02, 1.18).at(y=0.305))
