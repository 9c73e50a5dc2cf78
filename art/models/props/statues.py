"""Carved figures."""

from math import sin

from toolkit.finishes import GOLD, LIMESTONE, WEATHERED, Finish
from toolkit.gothic import blind_arch, cross, octagonal
from toolkit.model import Model, model
from toolkit.primitives import SMOOTH_DEG, ball, box, curve, gathered, hoop, lathe, prism, tube
from toolkit.shape import Shape, join

PEDESTAL_M = 0.7
ROBE = ((0.27, 0.22, 0, 0.16), (0.23, 0.18, 0.12, 0.17), (0.2, 0.16, 0.55, 0.15),
        (0.165, 0.13, 0.95, 0.08), (0.15, 0.115, 1.03, 0.02), (0.18, 0.125, 1.25, 0.03),
        (0.19, 0.09, 1.38, 0), (0.05, 0.05, 1.45, 0), (0.042, 0.045, 1.52, 0))


def robe(stone: Finish) -> Shape:
    """Sways a little at the hip."""
    upright = gathered(stone, ROBE, 9).creased(60)
    return upright.warp(lambda p: (p.x + 0.02 * sin(p.y * 4.3), p.y, p.z))


def head(stone: Finish) -> Shape:
    """Centred, with closed eyes and hair to the shoulders."""
    profile = [(0, -0.11), (0.045, -0.09), (0.072, -0.02), (0.076, 0.04), (0.05, 0.09)]
    face = lathe(stone, profile, 8)
    nose = lathe(stone, [(0.018, -0.035), (0.004, 0.035)], 3).at(z=0.072)
    shadow = stone.dimmed(0.5)
    lid = [(0.014, 0.016, 0.069), (0.032, 0.009, 0.062), (0.052, 0.016, 0.053)]
    eye = tube(shadow, lid, 0.005, 3)
    mouth = tube(shadow, [(-0.018, -0.056, 0.052), (0, -0.057, 0.06), (0.018, -0.056, 0.052)],
                 0.004, 3)
    hair = lathe(stone.dimmed(0.88),
                 [(0.1, -0.16), (0.085, -0.05), (0.095, 0.04), (0.07, 0.105), (0, 0.125)], 8)
    hair = hair.warp(lambda p: (p.x, p.y, p.z - 0.028 + min(p.y - 0.06, 0) * 0.3))
    return (face + hair).creased(SMOOTH_DEG) + nose + eye.pair() + mouth


def arm(stone: Finish, wrist: tuple[float, float, float]) -> Shape:
    """The figure's left arm, in a hanging sleeve."""
    x, y, z = wrist
    limb = [(0.15, 1.37, 0), (0.21, 1.27, 0), (0.225, 1.08, 0.04), wrist]
    sleeve = tube(stone, limb, 0.052, 6, 0.046)
    drape = tube(stone, [((x + 0.2) / 2, y - 0.04, z * 0.75), (0.17, 0.72, 0.1)], 0.07, 5, 0.01)
    hand = ball(stone, 0.03, 6).scale(0.7, 2.2, 1.1).turn(x=25, z=8)
    return sleeve + drape + hand.at(x - 0.025, y + 0.05, z + 0.04)


def praying_figure(stone: Finish, bow_deg: float) -> Shape:
    return (robe(stone) + arm(stone, (0.04, 1.17, 0.17)).pair()
            + head(stone).turn(x=bow_deg).at(0, 1.57, 0.02))


def wing(finish: Finish, length: float) -> Shape:
    """Rises to the right from its root at the origin, with two rows of hanging feathers."""
    def feather(x: float, y: float, reach: float, splay_deg: float) -> Shape:
        vane = [(0, 0), (0.085, -0.2), (0.075, -0.88), (0, -1), (-0.075, -0.85), (-0.07, -0.2)]
        return prism(finish, vane, 0.025).scale(y=reach).turn(y=8, z=splay_deg).at(x, y)

    edge = curve([(0, 0), (0.1, 0.3), (0.3, 0.52), (0.5, 0.56)])
    flights = join(feather(x, y, 0.6 + x * 1.05, x * 22) for x, y in edge)
    coverts = join(feather(x, y, 0.3 + x * 0.25, x * 40).at(z=0.03) for x, y in edge[1:])
    web = prism(finish.dimmed(0.7), [*edge, (0.62, -0.3), (0.05, -0.4)], 0.012)
    bone = tube(finish, edge, 0.055, 5, 0.03).at(z=0.01)
    return (bone + web + flights + coverts).sized(length)


def pedestal() -> Shape:
    stone = LIMESTONE.dimmed(0.85)
    profile = [(0.36, 0), (0.36, 0.1), (0.28, 0.17), (0.28, 0.56), (0.35, 0.64), (0.35, PEDESTAL_M)]
    return octagonal(stone, profile) + blind_arch(stone, 0.15, 0.33).at(0, 0.2, 0.28).around(4)


@model
def statue_angel() -> Model:
    wings = wing(LIMESTONE, 0.95).turn(y=18).at(0.06, 1.3, -0.13).pair()
    halo = hoop(GOLD, 0.14, 0.011).forward().at(0, 1.63, -0.07)
    return Model(pedestal() + (praying_figure(LIMESTONE, 16) + wings + halo).at(y=PEDESTAL_M))


@model
def statue_saint() -> Model:
    """A bishop with his crozier and book."""
    stone = LIMESTONE
    mitre = lathe(stone, [(0.085, 0), (0.11, 0.11), (0, 0.29)], 8).scale(z=0.85)
    mitre += cross(GOLD, 0.12).at(0, 0.03, 0.09)
    beard = lathe(stone.dimmed(0.88), [(0, -0.22), (0.05, -0.12), (0.055, -0.068)], 6).at(z=0.035)
    crook = curve([(0, 1.7), (0, 1.84), (0.08, 1.95), (0.19, 1.9), (0.18, 1.78), (0.09, 1.77),
                   (0.1, 1.85)])
    crozier = tube(GOLD, [(0, 0), *crook], 0.016, 5).at(0.27, 0, 0.25)
    gospel = box(stone.dimmed(0.8), 0.17, 0.24, 0.05) + cross(GOLD, 0.15).at(0, 0.045, 0.026)
    figure = robe(stone) + arm(stone, (0.26, 1.15, 0.2))
    figure += arm(stone, (0.08, 1.04, 0.17)).scale(x=-1)
    figure += (head(stone) + mitre.at(y=0.06) + beard).at(0, 1.57, 0.02)
    figure += gospel.turn(z=-12).at(-0.07, 1.08, 0.165)
    return Model(pedestal() + (figure + crozier).at(y=PEDESTAL_M))


def gargoyle_head() -> Shape:
    dark = WEATHERED.dimmed(0.2)
    snout = tube(WEATHERED, [(0, 0.01, 0.04), (0, 0.03, 0.22)], 0.08, 5, 0.045)
    jaw = tube(WEATHERED, [(0, -0.06, 0.02), (0, -0.14, 0.19)], 0.06, 5, 0.03)
    horn = tube(WEATHERED, curve([(0.05, 0.07, 0.02), (0.11, 0.17, -0.02), (0.08, 0.25, -0.1)]),
                0.03, 4, 0.003)
    ear = tube(WEATHERED, [(0.08, 0.01, 0), (0.21, 0.07, -0.06)], 0.04, 3, 0.002)
    fang = lathe(LIMESTONE, [(0, -0.065), (0.014, 0)], 3).row(2, z=0.06).at(0.032, -0.01, 0.17)
    eye = ball(dark, 0.02, 4).at(0.055, 0.062, 0.085)
    return (ball(WEATHERED, 0.11, 8) + snout + jaw + ball(dark, 0.05, 6).at(0, -0.05, 0.09)
            + (horn + ear + fang + eye).pair())


@model
def gargoyle() -> Model:
    corbel = prism(WEATHERED, [(0, -0.5), (0.2, -0.42), (0.55, -0.24), (0.55, -0.16), (0, -0.16)],
                   0.36, 0.015)
    spine = curve([(0, -0.02, 0.1), (0, 0.08, 0.35), (0, 0.16, 0.6), (0, 0.2, 0.82)])
    body = tube(WEATHERED, spine, 0.16, 7, 0.075)
    foreleg = tube(WEATHERED, [(0.09, 0.12, 0.52), (0.17, -0.01, 0.42), (0.12, -0.13, 0.52),
                               (0.12, -0.2, 0.6)], 0.06, 5, 0.03)
    haunch = tube(WEATHERED, [(0.08, 0, 0.12), (0.2, 0.04, 0.3), (0.15, -0.13, 0.16),
                              (0.14, -0.15, 0.34)], 0.09, 5, 0.03)
    membrane = [(0, 0), (0.16, 0.42), (0.58, 0.46), (0.46, 0.3), (0.54, 0.14), (0.38, 0.1),
                (0.36, -0.06), (0.22, 0)]
    bat = prism(WEATHERED.dimmed(0.85), membrane, 0.02)
    bat += join(tube(WEATHERED, [membrane[1], membrane[tip]], 0.025, 4, 0.012)
                for tip in (0, 2, 4, 6))
    return Model(corbel.turn(y=-90) + body + gargoyle_head().at(0, 0.22, 0.86)
                 + (foreleg + haunch + bat.turn(y=42).at(0.06, 0.18, 0.5)).pair(), "wall")
