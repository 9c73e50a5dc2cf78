"""Electric and gas lamps."""

from toolkit.finishes import BAKELITE, BRASS, CHINA, DARK_WOOD, FLAME, IRON, SHADE
from toolkit.joinery import finial, turned
from toolkit.model import Model, model
from toolkit.primitives import ball, curve, drum, fluted, hoop, lathe, tube
from toolkit.shape import Shape


def hanging_bulb() -> Shape:
    """A holder and bulb below the origin, the filament at y = -0.11."""
    holder = lathe(BRASS, [(0.019, -0.055), (0.019, -0.02), (0.006, 0)], 8)
    glass = lathe(FLAME, [(0, -0.148), (0.02, -0.14), (0.031, -0.118), (0.027, -0.096),
                          (0.014, -0.07), (0.013, -0.055)], 10)
    return holder + glass


def pleated_shade(radius: float, height: float) -> Shape:
    flare = ((1, 0), (0.75, 0.35), (0.58, 0.7), (0.5, 1))
    cloth = fluted(SHADE, [(r * radius, y * height) for r, y in flare], 12)
    braid = hoop(BRASS("705030"), radius * 0.98, radius * 0.03, 12)
    spokes = tube(BRASS, [(0, height * 0.8), (radius * 0.5, height * 0.98)], 0.002, 3).around(3)
    return cloth + braid + spokes + drum(BRASS, 0.002, height * 0.3, 4).at(y=height * 0.5)


def shaded_bulb(radius: float, height: float) -> Shape:
    return hanging_bulb().turn(x=180) + pleated_shade(radius, height).at(y=0.02)


def ceiling_rose() -> Shape:
    return lathe(BAKELITE, [(0.008, -0.04), (0.03, -0.032), (0.045, -0.012), (0.048, 0)])


@model
def table_lamp() -> Model:
    foot = lathe(BRASS, [(0.07, 0), (0.068, 0.012), (0.035, 0.028)])
    urn = lathe(CHINA("688070"), [(0.03, 0.026), (0.06, 0.08), (0.075, 0.15), (0.058, 0.2),
                                  (0.02, 0.23), (0.024, 0.255)])
    return Model(foot + urn + shaded_bulb(0.18, 0.22).at(y=0.25), markers={"light": (0, 0.36, 0)})


@model
def floor_lamp() -> Model:
    foot = lathe(DARK_WOOD, [(0.17, 0), (0.17, 0.025), (0.14, 0.045), (0.06, 0.06), (0.03, 0.1)])
    stem = turned(DARK_WOOD, 0.042, 0.55).turn(x=180) + turned(DARK_WOOD, 0.028, 0.72)
    return Model(foot + stem.at(y=0.64) + shaded_bulb(0.28, 0.28).at(y=1.355),
                 markers={"light": (0, 1.47, 0)})


@model
def ceiling_lamp() -> Model:
    bowl = lathe(SHADE, [(0, -0.56), (0.09, -0.55), (0.17, -0.51), (0.22, -0.44)], 16, caps=False)
    rods = tube(BRASS, [(0.02, -0.03), (0.218, -0.44)], 0.004, 4)
    rods += ball(BRASS, 0.016, 6).at(0.228, -0.44)
    flex = drum(BAKELITE, 0.004, 0.3, 5).at(y=-0.33)
    rim = hoop(BRASS, 0.22, 0.009, 16).at(y=-0.44)
    boss = finial(BRASS, 0.02).turn(x=180).at(y=-0.557)
    return Model(ceiling_rose() + bowl.two_sided() + rim + boss + rods.around(3) + flex
                 + hanging_bulb().at(y=-0.33), "ceiling", {"light": (0, -0.46, 0)})


@model
def wall_lamp() -> Model:
    plate = lathe(BRASS, [(0.055, 0), (0.052, 0.008), (0.03, 0.014), (0.012, 0.03)]).forward()
    arm = tube(BRASS, curve([(0, 0, 0.02), (0, 0.02, 0.07), (0, -0.08, 0.1), (0, -0.08, 0.17),
                             (0, 0, 0.17)], 2), 0.007)
    profile = [(0.022, 0.03), (0.055, 0.06), (0.064, 0.1), (0.056, 0.15), (0.078, 0.185)]
    tulip = lathe(SHADE, profile, caps=False).two_sided()
    glass = (tulip + hanging_bulb().turn(x=180)).at(0, -0.005, 0.17)
    return Model(plate.scale(y=1.4) + arm + glass, "wall", {"light": (0, 0.105, 0.17)})


@model
def bulb() -> Model:
    flex = tube(BAKELITE("483828"), [(0, -0.03, 0), (0.005, -0.15, 0), (-0.004, -0.28, 0.003),
                                     (0, -0.405, 0)], 0.004, 5)
    return Model(ceiling_rose() + flex + hanging_bulb().at(y=-0.4), "ceiling",
                 {"light": (0, -0.51, 0)})


@model
def street_lamp() -> Model:
    post = lathe(IRON, [(0.17, 0), (0.17, 0.1), (0.12, 0.16), (0.11, 0.7), (0.135, 0.74),
                        (0.08, 0.84), (0.062, 1), (0.08, 1.04), (0.056, 1.08), (0.04, 2.6),
                        (0.07, 2.65), (0.035, 2.72), (0.05, 2.85)], 10)
    ladder_bar = tube(IRON, [(0, 2.55), (0.3, 2.55)], 0.014) + ball(IRON, 0.028, 6).at(0.3, 2.55)
    cage = tube(IRON, [(0.03, 2.82), (0.13, 2.88), (0.15, 3), (0.28, 3.42)], 0.012, 4).around(4)
    panes = lathe(SHADE, [(0.14, 3), (0.27, 3.42)], 4).creased(30)
    roof = lathe(IRON, [(0.31, 3.41), (0.31, 3.44), (0.1, 3.6), (0.07, 3.67), (0.11, 3.68),
                        (0.02, 3.73)], 4).creased(30) + drum(IRON, 0.165, 0.025, 4).at(y=2.985)
    return Model(post + ladder_bar.pair() + (cage + panes + roof).turn(y=45)
                 + finial(IRON, 0.03).at(y=3.72), markers={"light": (0, 3.2, 0)})
