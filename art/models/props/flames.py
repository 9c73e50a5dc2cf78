"""Candles and the lantern."""

from math import cos, sin

from toolkit.finishes import BRASS, FLAME, IRON, MATTE, METAL, SOOT
from toolkit.model import Model, model
from toolkit.primitives import arc, curve, drum, hoop, lathe, tube
from toolkit.shape import Shape, join

WAX = MATTE("e4d8b4")
FLAME_M = 0.04


def flame(sides: int = 8) -> Shape:
    profile = [(0, 0), (0.14, 0.12), (0.18, 0.3), (0.11, 0.62), (0, 1)]
    return lathe(FLAME, profile, sides).sized(FLAME_M)


def taper(radius: float, height: float) -> Shape:
    """A plain burning candle, for fittings that hold many."""
    return drum(WAX, radius, height, 5) + flame(3).sized(radius * 90).at(y=height)


def lit_candle(radius: float, height: float) -> Shape:
    stick = lathe(WAX, [(radius, 0), (radius, height - 0.004), (radius * 0.8, height),
                        (0, height - 0.005)], 10)
    drips = join(tube(WAX, [(0, height - 0.004), (0, height * end + 0.005), (-0.003, height * end)],
                      0.002, 4, 0.004).at(x=radius).turn(y=angle)
                 for angle, end in ((-70, 0.4), (-105, 0.7), (40, 0.2), (160, 0.55)))
    wick = drum(SOOT, 0.001, 0.014, 4).at(y=height - 0.005)
    return stick + drips + wick + flame().at(y=height + 0.003)


@model
def candle() -> Model:
    holder = lathe(BRASS, [(0.045, 0), (0.068, 0.014), (0.066, 0.016), (0.044, 0.006),
                           (0.014, 0.008), (0.009, 0.022), (0.016, 0.032), (0.015, 0.05),
                           (0.023, 0.055), (0.012, 0.056)], 14)
    ring = hoop(BRASS, 0.016, 0.003, 10).forward().at(0.074, 0.028)
    return Model(holder + ring + lit_candle(0.012, 0.11).at(y=0.05), "loose",
                 {"light": (0, 0.185, 0)})


@model
def candle_stand() -> Model:
    knop = [(0.011, -0.035), (0.026, -0.008), (0.026, 0.008), (0.011, 0.035)]
    stem = [(0, 0.12), *((r, y + level) for level in (0.21, 0.62, 0.98) for r, y in knop),
            (0.014, 1.06), (0.07, 1.075), (0.088, 1.1), (0.07, 1.085), (0, 1.085)]
    foot = tube(IRON, curve([(0.01, 0.22), (0.1, 0.25), (0.13, 0.04), (0.19, -0.004),
                             (0.235, 0.04), (0.2, 0.075), (0.18, 0.05)]), 0.009).at(y=-0.001)
    coil = [(0.045 + r * cos(a), 1.02 + r * sin(a))
            for a, r in ((3.8 - i * 0.75, 0.046 - i * 0.0032) for i in range(11))]
    return Model(lathe(IRON, stem, 10) + foot.around(3) + tube(IRON, coil, 0.004, 4).around(3)
                 + lit_candle(0.027, 0.17).at(y=1.085), markers={"light": (0, 1.28, 0)})


@model
def lantern() -> Model:
    tin = METAL("8c4434")
    tank = lathe(tin, [(0.068, 0), (0.07, 0.006), (0.065, 0.01), (0.065, 0.036), (0.067, 0.04),
                       (0.054, 0.051), (0.03, 0.057), (0.028, 0.068), (0.041, 0.072),
                       (0.041, 0.077), (0, 0.077)], 18)
    burner = lathe(BRASS, [(0.021, 0.076), (0.02, 0.088), (0.012, 0.098), (0.006, 0.1)])
    hood = lathe(tin, [(0, 0.2), (0.038, 0.186), (0.042, 0.188), (0.028, 0.203), (0.026, 0.236),
                       (0.039, 0.238), (0.037, 0.244), (0.018, 0.255), (0, 0.257)], 18)
    vents = drum(SOOT, 0.0035, 0.002, 6).forward().at(0, 0.228, 0.0252).around(9)
    air_pipe = tube(tin, curve([(0.052, 0.04), (0.074, 0.065), (0.074, 0.11), (0.072, 0.18),
                                (0.066, 0.216), (0.022, 0.218)]), 0.007, 8)
    guard = tube(IRON, curve([(0.038, 0.075), (0.062, 0.12), (0.055, 0.16), (0.037, 0.188)]),
                 0.0014, 4).turn(y=45).around(4) + hoop(IRON, 0.056, 0.0014, 16).at(y=0.148)
    bail = tube(IRON, [(0.072, 0.195), *arc(0.076, 0, 180, 10, (0, 0.242)), (-0.072, 0.195)], 0.002)
    wick_wheel = lathe(BRASS, [(0.002, 0), (0.002, 0.024), (0.008, 0.024), (0.008, 0.027)], 8)
    filler = drum(BRASS, 0.01, 0.012, 8).turn(x=25).at(0, 0.045, 0.046).turn(y=-35)
    return Model(tank + burner + hood + vents + air_pipe.pair() + guard + bail + filler
                 + wick_wheel.forward().at(0, 0.064, 0.024).turn(y=30)
                 + flame().scale(1.5, 1.15, 1).at(y=0.098), "loose", {"light": (0, 0.122, 0)})
