"""A spy's finds and tools."""

from math import cos, sin

from mathutils import Vector, noise

from pictures.papers import accounts_page, written_page
from toolkit.finishes import (BRASS, GLOSS, GOLD, HEMP, LEATHER, LIMESTONE, MAHOGANY, PAPER, SOOT,
                              painted)
from toolkit.gothic import inlay
from toolkit.inscription import inscription
from toolkit.joinery import finial, turned
from toolkit.model import Model, model
from toolkit.primitives import (ball, box, card, curve, disc, drum, gathered, hoop, hump, lathe,
                                tube, washer)
from toolkit.shape import Point, Shape, join

SEALING_WAX = GLOSS("a02018")


@model
def ledger() -> Model:
    """Lies open at a page of accounts."""
    def swell(shape: Shape) -> Shape:
        return shape.warp(lambda p: (p.x, p.y + 0.014 * hump((abs(p.x) / 0.25) ** 0.6), p.z))

    page = swell(card(painted(accounts_page), 0.24, 0.34, 6).lying().row(2, x=0.24)).at(y=0.0265)
    half = box(LEATHER("344c38"), 0.26, 0.008, 0.37, 0.003).at(0.13)
    half += box(PAPER, 0.24, 0.018, 0.34, 0.001).at(0.12, 0.008)
    half += box(BRASS, 0.035, 0.01, 0.035, 0.002).at(0.245, 0, 0.17).fore_and_aft()
    ribbon = tube(LEATHER("a02820"), [(0, 0.03, -0.17), (0.004, 0.03, 0.17), (0.02, 0.004, 0.22)],
                  0.004, 4)
    return Model(half.pair() + page + ribbon, "loose")


@model
def scroll() -> Model:
    knob = finial(MAHOGANY, 0.013).turn(z=-90).at(0.1)
    roll = tube(PAPER, [(-0.1, 0), (0.1, 0)], 0.02, 10) + knob.pair()
    page = card(painted(written_page), 0.198, 0.26, 2).lying().at(y=0.002)
    seal = drum(SEALING_WAX, 0.018, 0.006, 9).at(0.05, 0.002, 0.075)
    return Model(roll.at(0, 0.02, 0.14).fore_and_aft() + page + seal, "loose")


@model
def lens() -> Model:
    rim = washer(BRASS, 0.044, 0.05, 0.01, 20)
    glass = ball(GLOSS("90b4c0"), 0.045, 12).scale(y=0.12)
    glint = tube(GLOSS("ffffff"), [(-0.03, 0.004, -0.005), (-0.023, 0.004, -0.021),
                                   (-0.007, 0.004, -0.03)], 0.002, 4)
    handle = drum(BRASS, 0.006, 0.03, 8).at(y=0.048) + turned(MAHOGANY, 0.011, 0.1).at(y=0.072)
    return Model((rim + glass + glint + handle.turn(z=-90)).at(-0.05, 0.011), "loose")


def alphabet_ring(letters: str, radius: float, size: float) -> Shape:
    return join(inscription(SOOT, letter, size).at(y=radius).turn(z=-360 * index / len(letters))
                for index, letter in enumerate(letters))


@model
def cipher_wheel() -> Model:
    outer = lathe(BRASS, [(0.075, 0), (0.075, 0.008), (0.071, 0.008), (0.07, 0.006), (0, 0.006)],
                  24).forward()
    inner = drum(GOLD, 0.052, 0.011, 24).forward() + disc(PAPER, 0.05, 24).at(z=0.0115)
    letters = alphabet_ring("ABCDEFGHIKLMNOPRSTUV", 0.061, 0.011).at(z=0.0066)
    letters += alphabet_ring("KTAVELZICOHXNYF", 0.04, 0.011).at(z=0.012)
    pointer = inlay(SOOT, [(0, 0.03), (-0.006, 0), (0, -0.014), (0.006, 0)], 0.0125)
    pointer += ball(GOLD, 0.007, 6).at(z=0.012)
    return Model((outer + inner + letters + pointer
                  + hoop(BRASS, 0.011, 0.0025, 8).forward().at(0, 0.084, 0.004)).lying(), "loose")


@model
def coin_purse() -> Model:
    pouch = gathered(LEATHER("80502c"), [(r, r, y, fold) for r, y, fold in (
        (0.03, 0, 0), (0.056, 0.015, 0.02), (0.06, 0.04, 0.04), (0.042, 0.072, 0.12),
        (0.016, 0.092, 0.1), (0.036, 0.122, 0.25), (0.005, 0.1, 0))], 7)
    string = hoop(HEMP, 0.019, 0.003, 8).at(y=0.092)
    string += tube(HEMP, curve([(0, 0.092, 0.02), (0.012, 0.085, 0.05), (0.02, 0.04, 0.066)]),
                   0.002, 4).pair()
    coin = drum(GOLD, 0.014, 0.003, 10)
    coins = join(coin.at(0.075 + 0.002 * sin(i * 2), 0.0032 * i, 0.03) for i in range(5))
    return Model(pouch + string + coins + coin.at(0.045, 0, 0.07) + coin.at(0.085, 0, 0.066),
                 "loose")


@model
def pebble() -> Model:
    def worn(point: Vector) -> Point:
        return point * (1 + 0.45 * noise.noise(point * 28))

    stone = ball(LIMESTONE.dimmed(0.7), 0.03, 10).warp(worn).scale(1.25, 0.75, 0.95).creased(30)
    return Model(stone.at(y=0.021).grounded(), "loose")


@model
def rope_coil() -> Model:
    def turn_at(step: int) -> Point:
        radius, angle = 0.19 + 0.022 * sin(step * 0.27), step * 0.52
        return radius * cos(angle), 0.017 + step * 0.0021, radius * sin(angle)

    coils = [turn_at(step) for step in range(62)]
    tail = curve([coils[-1], (0.12, 0.13, 0.24), (0.02, 0.017, 0.32), (-0.15, 0.017, 0.3),
                  (-0.3, 0.017, 0.38)])
    return Model(tube(HEMP, coils + [*tail[1:]], 0.017, 5), "loose")
