"""The furniture of a primary school, and what its children leave about."""

from dataclasses import replace
from random import Random

from pictures.childhood import chalk_ghosts, crayon_sheets, notices, school_dial
from props.hall import coat
from toolkit.finishes import (BAKELITE, BRASS, DARK_WOOD, FABRIC, GLOSS, IRON, LEATHER, MATTE,
                              PAINT, PAPER, SOOT, STEEL, WOOD, painted)
from toolkit.joinery import frame, grab_handle, tray
from toolkit.model import Model, model
from toolkit.primitives import (arc, ball, block, box, card, circle, curve, cushion, disc, drum,
                                lathe, loft, prism, tube)
from toolkit.shape import Piece, Shape, join

TUBING = PAINT("54706c")


@model
def school_desk() -> Model:
    well = box(WOOD, 0.56, 0.11, 0.42).at(y=0.49)
    lid = box(WOOD, 0.6, 0.02, 0.35, 0.007).at(0, 0.6, 0.055)
    ledge = box(WOOD, 0.6, 0.02, 0.1).at(0, 0.6, -0.175)
    inkwell = (drum(BRASS, 0.024, 0.003) + drum(SOOT, 0.016, 0.004)).at(0.22, 0.62, -0.175)
    groove = block(SOOT("40301c"), 0.3, 0.001, 0.014).at(-0.04, 0.62, -0.175)
    hinges = box(BRASS, 0.05, 0.004, 0.035).at(0.17, 0.62, -0.122).pair()
    legs = tube(TUBING, [(0.02, 0, 0.02), (0, 0.5, 0)], 0.013, 8).corners(0.25, 0.18)
    rails = tube(TUBING, [(0.264, 0.16, -0.194), (0.264, 0.16, 0.194)], 0.009).pair()
    rails += tube(TUBING, [(-0.264, 0.16, -0.1), (0.264, 0.16, -0.1)], 0.009)
    return Model(well + lid + ledge + inkwell + groove + hinges + legs + rails)


@model
def small_chair() -> Model:
    behind = tube(TUBING, [(0.155, 0, -0.17), (0.14, 0.32, -0.13), (0.14, 0.62, -0.17)], 0.011, 8)
    ahead = tube(TUBING, curve([(0.155, 0, 0.15), (0.14, 0.25, 0.13), (0.14, 0.32, 0.12),
                                (0.14, 0.32, 0.05), (0.14, 0.32, -0.13)]), 0.011, 8)
    seat = box(WOOD, 0.32, 0.016, 0.3, 0.007).at(0, 0.33, 0.015)
    back = box(WOOD, 0.33, 0.12, 0.014, 0.006).turn(x=-8).at(0, 0.51, -0.137)
    rivets = ball(STEEL, 0.006, 6).row(2, y=0.06).at(0.14, 0.57, -0.138)
    return Model((behind + ahead + rivets).pair() + seat + back, "loose")


@model
def chair_stack() -> Model:
    chair = small_chair().body
    return Model(join(chair.turn(y=2 * (-1) ** n).at(0, 0.11 * n, 0.024 * n - 0.07)
                      for n in range(7)))


@model
def milk_crate() -> Model:
    """Twenty-four small bottles."""
    bottle = lathe(GLOSS("e8e8dc"), [(0.026, 0.01), (0.026, 0.09), (0.015, 0.12), (0.015, 0.14)], 8)
    bottles = (bottle + drum(STEEL, 0.017, 0.006, 8).at(y=0.138)).row(6, x=0.062).row(4, z=0.062)
    return Model(tray(PAINT("386890"), 0.4, 0.075, 0.275, 0.01) + bottles)


@model
def notice_board() -> Model:
    border = frame(WOOD, 1.2, 0.75, [(0.03, 0), (0.03, 0.02), (0, 0.02), (0, 0.01)])
    return Model(card(painted(notices), 1.2, 0.75).at(z=0.01) + border, "wall")


@model
def locker() -> Model:
    """A bank of three."""
    enamel = PAINT("6c8c94")
    louvres = prism(enamel("485c64"), [(0, 0), (0.012, 0), (0, 0.016)], 0.17).turn(y=-90)
    door = box(enamel, 0.275, 1.56, 0.016).at(y=0.11)
    door += louvres.row(4, y=0.035).row(2, y=1.16).at(0, 0.88, 0.008)
    door += grab_handle(STEEL, 0.09, 0.025, 0.005).turn(z=90).at(0.1, 0.95, 0.008)
    door += card(PAPER, 0.08, 0.04).at(0, 1.3, 0.009)
    body = box(enamel("4c646c"), 0.9, 1.64, 0.4, 0.008).at(y=0.07) + block(SOOT, 0.86, 0.07, 0.36)
    return Model(body + door.row(3, x=0.293).at(z=0.205))


@model
def bare_hooks() -> Model:
    """The origin is at the middle of the rail."""
    rail = box(WOOD, 1.6, 0.13, 0.02).at(0, -0.065, 0.01)
    hook = [(0, -0.01, 0.022), (0, -0.13, 0.03), (0, -0.13, 0.1), (0, -0.06, 0.11)]
    peg = tube(BRASS("383430"), curve(hook), 0.009, 5) + ball(BRASS, 0.017, 6).at(*hook[-1])
    name = card(PAPER, 0.08, 0.035).at(0, 0.035, 0.021)
    return Model(rail + (peg + name).row(8, x=0.195), "wall")


@model
def coat_hooks() -> Model:
    hood = ball(FABRIC("c03028"), 0.075, 8).scale(1, 1.1, 0.55).at(0, -0.03, -0.005)
    left_behind = coat(FABRIC("c03028")).scale(0.72, 0.55, 0.6) + hood
    return Model(bare_hooks().body + left_behind.at(0.2925, -0.04, 0.075), "wall")


@model
def blackboard() -> Model:
    slate = card(painted(chalk_ghosts), 2.2, 1.1).at(z=0.012)
    border = frame(WOOD, 2.2, 1.1, [(0.05, 0), (0.05, 0.024), (0.01, 0.028), (0, 0.012)])
    chalk = drum(MATTE("e8e8e0"), 0.006, 0.07, 6).turn(z=90, y=15).at(-0.3, 0.026, 0.01)
    duster = box(DARK_WOOD, 0.13, 0.03, 0.045).at(0.6, 0.02, 0.01)
    ledge = box(WOOD, 2.3, 0.02, 0.09) + chalk + duster
    return Model(slate + border + ledge.at(0, -0.6, 0.045), "wall")


@model
def wall_clock() -> Model:
    case = lathe(BAKELITE, [(0.19, 0), (0.19, 0.045), (0.178, 0.06), (0.165, 0.055), (0.16, 0.035)],
                 24, caps=False).forward()
    return Model(case + disc(painted(school_dial, 0.4), 0.163, 24).at(z=0.036), "wall")


def crayon_drawing(number: int) -> Shape:
    """One of the four, pinned at its top and curling from the wall below."""
    def crop(piece: Piece) -> Piece:
        return replace(piece, uvs=[[((u + number % 2) / 2, (v + number // 2) / 2) for u, v in face]
                                   for face in piece.uvs])
    sheet = card(painted(crayon_sheets), 0.36, 0.27, 3).each(crop)
    return (sheet.warp(lambda p: (p.x, p.y, 0.003 + 0.25 * (p.y - 0.135) ** 2))
            + ball(BRASS, 0.007, 6).at(0, 0.12, 0.007))


@model
def drawings() -> Model:
    random = Random(2)
    return Model(join(crayon_drawing(number).turn(z=random.uniform(-9, 9))
                      .at(0.42 * number - 0.63, random.uniform(-0.1, 0.1))
                      for number in range(4)), "wall")


@model
def bench() -> Model:
    slats = box(WOOD, 1.6, 0.028, 0.095, 0.007).row(3, z=0.11).at(y=0.372)
    trestle = tube(IRON, curve([(0, 0, -0.15), (0, 0.28, -0.13), (0, 0.36, -0.12), (0, 0.36, 0),
                                (0, 0.36, 0.12), (0, 0.28, 0.13), (0, 0, 0.15)]), 0.014, 8)
    trestle += tube(IRON, [(0, 0.13, -0.14), (0, 0.13, 0.14)], 0.01)
    rack = tube(IRON, [(-0.66, 0.13), (0.66, 0.13)], 0.008).row(3, z=0.09)
    return Model(slats + trestle.at(0.66).pair() + rack)


@model
def satchel() -> Model:
    hide, trim = LEATHER("985c30"), LEATHER("583018")
    bag = cushion(hide, 0.32, 0.24, 0.1, 0.25)
    flap = box(hide("804824"), 0.31, 0.15, 0.108, 0.014).at(y=0.098)
    fastening = box(trim, 0.022, 0.12, 0.006).at(0.085, 0.04, 0.055)
    buckle = frame(BRASS, 0.024, 0.022, [(0.004, 0), (0.002, 0.005), (0, 0)])
    fastening += buckle.at(0.085, 0.08, 0.058)
    slack = [(0.155, 0.2, 0), (0.2, 0.1, 0.02), (0.21, 0.007, 0.08), (0.13, 0.007, 0.17),
             (0, 0.007, 0.19)]
    strap = tube(trim, curve(slack), 0.007, 4)
    name = card(PAPER, 0.07, 0.035).at(0, 0.17, 0.055)
    return Model(bag + flap + (fastening + strap).pair() + name, "loose")


@model
def small_shoes() -> Model:
    red = LEATHER("b02c28")
    sections = ((0.008, 0.031, 0.082, 0), (0.028, 0.032, 0.081, 0), (0.042, 0.027, 0.064, -0.014),
                (0.05, 0.023, 0.048, -0.028), (0.016, 0.02, 0.046, -0.028))
    upper = loft(red, [[(x * wide * (1 + 0.14 * z), y, z * long + shift) for x, z in circle(14)]
                       for y, wide, long, shift in sections]).creased(80)
    sole = drum(LEATHER("38281c"), 1, 0.009, 14).scale(0.034, 1, 0.085)
    bar = tube(red, arc(0.026, 0, 180, 5, (0, 0.04)), 0.004, 4).scale(z=1.6).at(z=-0.012)
    shoe = upper + sole + bar + ball(BRASS, 0.005, 6).at(0.029, 0.044, -0.012)
    return Model(shoe.turn(y=-7).at(0.048).pair(), "loose")
