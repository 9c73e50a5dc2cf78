"""The bathroom, and whatever else holds water."""

from toolkit.finishes import BRASS, CHINA, COPPER, CREAM, DARK_WOOD, IRON, RUST, Finish
from toolkit.model import Model, model
from toolkit.primitives import ball, block, box, curve, drum, hoop, lathe, moulding, prism, tube
from toolkit.shape import Shape

STAINED = CHINA("b0a07c")


def tap() -> Shape:
    pillar = lathe(BRASS, [(0.022, 0), (0.012, 0.012), (0.012, 0.05), (0.019, 0.065), (0.014, 0.09),
                           (0.006, 0.1), (0.006, 0.12)], 8)
    spout = tube(BRASS, curve([(0, 0.062, 0), (0, 0.075, 0.09), (0, 0.035, 0.1)]), 0.01)
    cross = tube(BRASS, [(-0.032, 0.118), (0.032, 0.118)], 0.006, 5)
    return pillar + spout + cross + cross.turn(y=90)


def plughole() -> Shape:
    return hoop(BRASS, 0.022, 0.004, 8) + drum(IRON("181818"), 0.02, 0.002, 8)


def handwheel(finish: Finish, radius: float) -> Shape:
    """On a stem that sticks out to the front."""
    wheel = hoop(finish, radius, radius * 0.14, 10)
    wheel += tube(finish, [(0, 0), (radius, 0)], radius * 0.1, 4).around(4)
    return (wheel.at(y=radius * 1.3) + drum(BRASS, radius * 0.25, radius * 1.45, 6)).forward()


@model
def bathtub() -> Model:
    outside = [(-0.17, 0.13), (-0.09, 0.19), (-0.05, 0.36), (-0.03, 0.57), (0, 0.575), (0.006, 0.6),
               (-0.015, 0.618), (-0.05, 0.605), (-0.08, 0.38), (-0.105, 0.22), (-0.19, 0.17)]
    below_tidemark = [(-0.07, 0.375), (-0.082, 0.375), (-0.115, 0.23), (-0.19, 0.18)]
    tub = (moulding(CHINA, 1.7, 0.75, outside, 0.34, 5)
           + moulding(STAINED, 1.7, 0.75, below_tidemark, 0.34, 5))
    claw = tube(IRON, curve([(-0.06, 0.13), (0.06, 0.15), (0, 0.08), (0.035, 0.04)]), 0.04, 6, 0.02)
    claw += ball(IRON, 0.036, 8).at(0.04, 0.036)
    claw += tube(IRON, [(0.01, 0.072), (0.036, 0.05), (0.036, 0.005)], 0.009, 4).around(4).at(0.04)
    taps = tap().row(2, x=0.15).turn(y=90).at(-0.815, 0.61)
    return Model(tub + claw.turn(y=-55).corners(0.52, 0.21) + taps + plughole().at(-0.5, 0.182))


@model
def washbasin() -> Model:
    pedestal = lathe(CHINA, [(0.15, 0), (0.14, 0.04), (0.09, 0.1), (0.075, 0.4), (0.11, 0.66)])
    bowl = moulding(CHINA, 0.6, 0.46, [(-0.15, 0.64), (-0.05, 0.7), (-0.015, 0.78), (0, 0.79),
                                       (0, 0.82), (-0.012, 0.83), (-0.045, 0.825), (-0.08, 0.73),
                                       (-0.16, 0.69)], 0.12)
    ledge = box(CHINA, 0.58, 0.06, 0.12, 0.015).at(0, 0.78, -0.18)
    ledge += box(CHINA, 0.58, 0.1, 0.03, 0.012).at(0, 0.82, -0.228)
    stain = drum(STAINED, 0.055, 0.001).at(y=0.691)
    return Model(pedestal.scale(z=0.85).at(z=-0.06) + bowl + ledge + stain + plughole().at(y=0.693)
                 + tap().at(0.16, 0.84, -0.165).pair())


@model
def toilet() -> Model:
    pan = lathe(CHINA, [(0.14, 0), (0.13, 0.03), (0.1, 0.1), (0.11, 0.2), (0.17, 0.31),
                        (0.185, 0.39), (0.145, 0.39), (0.12, 0.28), (0.06, 0.2)], 16)
    pan += drum(CHINA("383020"), 0.088, 0.002, 16).at(y=0.235)
    seat = lathe(DARK_WOOD, [(0.125, 0.392), (0.195, 0.392), (0.195, 0.408), (0.16, 0.418),
                             (0.125, 0.408), (0.125, 0.392)], 16, caps=False)
    lid = drum(DARK_WOOD, 0.19, 0.016, 16).scale(z=1.15).turn(x=82).at(0, 0.63, -0.215)
    neck = box(CHINA, 0.22, 0.39, 0.2, 0.03).at(z=-0.17)
    neck += box(DARK_WOOD, 0.3, 0.025, 0.07).at(0, 0.392, -0.16)
    cistern = moulding(IRON, 0.46, 0.2, [(-0.03, 1.85), (-0.008, 1.88), (0, 2.08), (0.01, 2.085),
                                         (0.01, 2.1), (-0.02, 2.115)], 0.03).at(z=-0.23)
    fall = curve([(0, 1.86, -0.3), (0, 0.5, -0.3), (0, 0.33, -0.31), (0, 0.33, -0.24)])
    pipe = tube(COPPER, fall, 0.018, 8)
    chain = tube(IRON, [(0.15, 2.11), (0.3, 2.13)], 0.007, 4)
    chain += drum(IRON, 0.003, 0.7, 4).at(0.3, 1.43)
    chain += lathe(CHINA, [(0.008, 1.33), (0.017, 1.35), (0.006, 1.435)], 8).at(0.3)
    return Model((pan + seat).scale(z=1.25).at(z=0.09) + lid + neck + cistern + pipe
                 + chain.at(z=-0.2))


@model
def radiator() -> Model:
    loop = [(0.05, 0.13), (0.05, 0.68), (0.03, 0.725), (-0.03, 0.725), (-0.05, 0.68), (-0.05, 0.13)]
    section = tube(CREAM, loop, 0.025).turn(y=90)
    headers = tube(CREAM, [(-0.41, 0), (0.41, 0)], 0.03, 8).row(2, y=0.54).at(y=0.42)
    headers += block(CREAM, 0.78, 0.04, 0.1).at(y=0.125)
    feet = lathe(CREAM, [(0.026, 0), (0.015, 0.04), (0.024, 0.13)], 6).corners(0.375, 0.05)
    feed = tube(COPPER, curve([(0.41, 0.15), (0.47, 0.15), (0.47, 0.1), (0.47, 0)]), 0.013)
    return Model(section.row(11, x=0.075) + headers + feet + feed
                 + handwheel(IRON, 0.032).lying().at(0.46, 0.15))


def gauge() -> Shape:
    """Centred and facing the front."""
    case = lathe(BRASS, [(0.055, -0.015), (0.058, 0.02), (0.05, 0.02), (0.05, 0.01)])
    dial = drum(CREAM("e8e0c8"), 0.049, 0.012)
    needle = prism(IRON, [(-0.004, -0.01), (0.004, -0.01), (0, 0.044)], 0.002).turn(z=-50)
    return (case + dial).forward() + needle.at(z=0.015)


@model
def pipes() -> Model:
    def run(finish: Finish, radius: float, y: float) -> Shape:
        flanges = drum(RUST, radius * 1.5, 0.035, 10).turn(z=90).row(3, x=0.72).at(0.017)
        stays = block(IRON, 0.03, radius * 2.4, 0.08).row(2, x=1.7).at(0, -radius * 1.2, -0.04)
        return (tube(finish, [(-1, 0), (1, 0)], radius, 10) + flanges + stays).at(0, y, 0.08)

    valve = ball(IRON, 0.068, 8) + handwheel(CREAM("983024"), 0.08).at(z=0.03)
    dial = gauge().at(y=0.12) + drum(BRASS, 0.008, 0.07, 6)
    return Model(run(IRON, 0.045, -0.1) + run(COPPER, 0.025, 0.06) + valve.at(0.35, -0.1, 0.08)
                 + dial.at(-0.35, 0.06, 0.08), "wall")
