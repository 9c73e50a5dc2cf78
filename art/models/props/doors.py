"""Door leaves: x from 0 at the hinge to 1, 2.1 m high and 45 mm thick about z = 0."""

from random import Random
from typing import Sequence

from toolkit.finishes import (BRASS, DARK_WOOD, FABRIC, GLOSS, IRON, OAK, PAINT, RUST, SOOT, STEEL,
                              WOOD, Finish)
from toolkit.gothic import archway, bead, blind_foil, fleur, foil, inlay, lancet
from toolkit.joinery import frame, grab_handle, knob
from toolkit.model import Model, model
from toolkit.primitives import (arc, block, box, card, disc, drum, hoop, hump, lathe, prism, sheet,
                                symmetric, tube)
from toolkit.shape import Shape, join

HEIGHT_M = 2.1
THICKNESS_M = 0.045
FACE_M = THICKNESS_M / 2
STILE_M = 0.13
HANDLE = (0.4, 1.0)
Span = tuple[float, float]


def hung(core: Shape, each_face: Shape) -> Model:
    """Finishes a leaf drawn about x = 0; `each_face` is drawn on z = 0 and goes on both sides."""
    return Model((core + each_face.at(z=FACE_M).fore_and_aft()).at(x=0.5), "loose")


def framing(finish: Finish, openings: Sequence[Span]) -> Shape:
    """Stiles, rails and muntins round pairs of openings, each given as (bottom, top)."""
    levels = [0, *(level for opening in openings for level in opening), HEIGHT_M]
    rails = join(block(finish, 1 - 2 * STILE_M, high - low, THICKNESS_M).at(y=low)
                 for low, high in zip(levels[::2], levels[1::2]))
    muntins = join(block(finish, 0.1, high - low, THICKNESS_M).at(y=low) for low, high in openings)
    stile = block(finish, STILE_M, HEIGHT_M, THICKNESS_M).at(x=0.5 - STILE_M / 2)
    return stile.pair() + rails + muntins


def sunk_panels(finish: Finish, openings: Sequence[Span]) -> Shape:
    profile = [(0.006, 0), (0, 0.005), (-0.008, 0.003), (-0.022, -0.014), (-0.04, -0.014),
               (-0.07, -0.004)]
    return join(frame(finish, 0.32, high - low, profile, filled=True).at(0.21, (low + high) / 2)
                for low, high in openings).pair()


def lock(finish: Finish) -> Shape:
    plate = prism(finish, symmetric([(0, -0.135), (0.03, -0.11), (0.03, 0.05), (0, 0.075)]),
                  0.006, 0.002).at(z=0.002)
    keyhole = prism(SOOT, [*arc(0.007, -50, 230, 6), (-0.006, -0.022), (0.006, -0.022)], 0.002)
    return (plate + keyhole.at(0, -0.075, 0.0055) + knob(finish, 0.03, 12).at(z=0.004)).at(*HANDLE)


def knuckles(finish: Finish) -> Shape:
    return drum(finish, 0.007, 0.1, 6).row(2, y=1.55).at(-0.492, 1)


def stud(finish: Finish) -> Shape:
    return lathe(finish, [(0.011, 0), (0.007, 0.005), (0, 0.007)], 5, caps=False).forward()


@model
def door() -> Model:
    openings = ((0.23, 0.86), (1.09, 1.96))
    return hung(framing(WOOD, openings),
                sunk_panels(WOOD("ece4e0"), openings) + lock(BRASS) + knuckles(BRASS))


@model
def door_front() -> Model:
    green = PAINT("34483c")
    openings = ((0.25, 0.88), (1.1, 1.56), (1.68, 1.97))
    pane = card(GLOSS("384448"), 0.19, 0.16).at(0.21, 1.825, -0.002).pair()
    letter_flap = frame(BRASS, 0.28, 0.08, [(0, 0), (-0.004, 0.006), (-0.014, 0.006),
                                            (-0.016, 0.002)], filled=True).at(y=0.99)
    knocker = knob(BRASS, 0.02).at(y=0.052) + hoop(BRASS, 0.046, 0.008).forward().at(z=0.016)
    return hung(framing(green, openings) + knocker.at(0, 1.45, FACE_M),
                sunk_panels(green, openings) + pane + letter_flap + lock(BRASS) + knuckles(IRON))


@model
def door_plank() -> Model:
    random = Random(2)
    planks = join(box(WOOD(random.choice(("ffffff", "d8d4d0", "c4bcb4"))), 1 / 6, HEIGHT_M, 0.025)
                  .at(x=(index - 2.5) / 6) for index in range(6))
    ledges = box(DARK_WOOD, 0.94, 0.14, THICKNESS_M).row(3, y=0.76).at(y=0.93)
    braces = block(DARK_WOOD, 1.02, 0.1, 0.038).turn(z=41).row(2, y=0.76).at(0.03, 0.96)
    strap = prism(IRON, [(-0.5, -0.028), (0.05, -0.012), (0.08, -0.032), (0.15, 0), (0.08, 0.032),
                         (0.05, 0.012), (-0.5, 0.028)], 0.008)
    strap += stud(IRON).row(4, x=0.17).at(-0.19, 0, 0.004)
    return hung(planks + ledges + braces,
                strap.row(2, y=1.52).at(y=1) + knob(IRON, 0.028, 10).at(*HANDLE))


@model
def door_metal() -> Model:
    grey = PAINT("5c6664")
    band = [(0, 0), (-0.003, 0.005), (-0.067, 0.005), (-0.07, 0)]
    bands = frame(grey("4c5452"), 0.99, 1.04, band).row(2, y=1.045).at(y=1.05)
    rivets = stud(RUST).at(x=0.46).pair().row(10, y=0.222)
    rivets += stud(RUST).row(4, x=0.185).row(3, y=1.01)
    louvre = block(grey, 0.44, 0.036, 0.004).turn(x=-28).row(5, y=0.042).at(0, 0.33, 0.016)
    port = hoop(IRON, 0.115, 0.014, 16).forward() + disc(GLOSS("1c2426"), 0.11).at(z=0.003)
    return hung(box(grey, 1, HEIGHT_M, THICKNESS_M, 0.003),
                bands + rivets.at(0, 1.05, 0.005) + louvre + port.at(y=1.6)
                + card(SOOT, 0.44, 0.21).at(0, 0.345, 0.002) + lock(STEEL).at(-0.01, 0, 0.004))


@model
def door_padded() -> Model:
    random = Random(4)
    shell = PAINT("8c9084")

    def pad(column: int, row: int) -> Shape:
        canvas = FABRIC(random.choice(("c4bca0", "bcb294", "b0a484")))
        return sheet(canvas, lambda u, v: (
            (column + u - 2) * 0.23, 0.04 + (row + v) * 0.2525,
            0.001 + 0.025 * (hump(u) * hump(v)) ** 0.5), 4, 4)

    bare = {(1, 6), (2, 6), (3, 3)}
    pads = join(pad(column, row) for column in range(4) for row in range(8)
                if (column, row) not in bare)
    hatch = frame(IRON, 0.4, 0.19, [(0, 0), (0, 0.02), (-0.025, 0.02), (-0.025, 0.001)])
    hatch += card(SOOT, 0.36, 0.15).at(z=0.002)
    hatch += box(STEEL, 0.24, 0.138, 0.01).at(-0.055, -0.069, 0.01)
    hatch += grab_handle(IRON, 0.07, 0.025, 0.005).turn(z=90).at(0.03, 0, 0.014)
    return hung(box(shell, 1, HEIGHT_M, THICKNESS_M, 0.003),
                pads + hatch.at(y=1.68) + lock(STEEL).at(y=-0.04))


def strap_hinge() -> Shape:
    """Reaches from the hinge side, and ends in a lily between two scrolls."""
    strap = prism(IRON, [(-0.5, -0.035), (0.14, -0.018), (0.14, 0.018), (-0.5, 0.035)], 0.012)
    scroll = bead(IRON, [(-0.3, 0.02), *arc(0.075, -30, 220, 6, (-0.24, 0.11))], 0.026)
    return strap + scroll + scroll.scale(y=-1) + fleur(IRON, 0.17, 0.012).turn(z=-90).at(0.12)


@model
def door_gothic() -> Model:
    planks = join(box(OAK.dimmed(shade), 0.2, HEIGHT_M, THICKNESS_M, 0.007).at(x=(index - 2) / 5)
                  for index, shade in enumerate((0.9, 1, 0.82, 0.95, 0.86)))
    arch = lancet(0.88, 2.04, 5, 0.7)
    surround = archway(OAK.dimmed(0.7), arch, 0.998, HEIGHT_M - 0.001, 0.016)
    surround += bead(OAK, arch, 0.045).at(z=0.004)
    studs = lathe(IRON, [(0.02, 0), (0, 0.016)], 4, caps=False).forward().row(3, x=0.2)
    ring = blind_foil(IRON, 0.07, ground=IRON)
    ring += hoop(IRON, 0.06, 0.01, 10).forward().at(0, -0.055, 0.016)
    return hung(planks, surround + strap_hinge().row(2, y=0.95).at(0, 0.9, 0.006)
                + ring.at(0.32, 1.05) + join(studs.at(y=y) for y in (0.12, 0.75, 1.05, 1.7)))


@model
def door_gate() -> Model:
    stiles = box(IRON, 0.045, HEIGHT_M, 0.04).at(x=0.4775).pair()
    rails = join(block(IRON, 0.92, 0.04, 0.03).at(y=y) for y in (0.06, 0.86, 1.1, 1.84))
    bar = drum(IRON, 0.011, 1.9, 5).at(y=0.06) + fleur(IRON, 0.15, 0.012).at(y=1.94)
    heads = tube(IRON, lancet(0.26, 0.3, 3)[1:-1], 0.009, 4).row(6, x=0.13).at(y=1.54)
    foils = bead(IRON, foil(0.1), 0.018, closed=True).fore_and_aft().row(3, x=0.26).at(-0.065, 1)
    case = box(IRON, 0.16, 0.2, THICKNESS_M).at(0.38, 0.9)
    return hung(stiles + rails + bar.row(7, x=0.13) + heads + foils + case, lock(BRASS).at(y=0.03))


def dial_lock() -> Shape:
    dial = lathe(BRASS, [(0.15, 0), (0.15, 0.012), (0.135, 0.02), (0.085, 0.02), (0.075, 0.04),
                         (0.04, 0.04), (0.036, 0.07), (0, 0.075)], 20).forward()
    ticks = inlay(SOOT, [(-0.003, 0.1), (0.003, 0.1), (0.003, 0.13), (-0.003, 0.13)],
                  0.022).rosette(20)
    return dial + ticks + inlay(BRASS, [(0, 0.16), (0.022, 0.2), (-0.022, 0.2)], 0.01)


@model
def door_vault() -> Model:
    band = [(0, 0), (-0.004, 0.012), (-0.086, 0.012), (-0.09, 0)]
    bands = frame(IRON, 0.99, 2.09, band).at(y=1.05)
    bands += block(IRON, 0.82, 0.09, 0.02).row(2, y=1.1).at(y=1)
    rivets = stud(STEEL).sized(1.6).at(x=0.45).pair().row(9, y=0.25)
    rivets += stud(STEEL).sized(1.6).row(4, x=0.18).row(2, y=1.1)
    spokes = tube(BRASS, [(0, 0), (0, 0.15)], 0.011, 5, 0.016).rosette(6)
    spokes += hoop(BRASS, 0.11, 0.011, 16).forward()
    wheel = spokes.at(z=0.05) + knob(BRASS, 0.035)
    bolts = tube(STEEL, [(0.2, 0), (0.49, 0)], 0.022).row(2, y=0.8).at(0, 1.05, 0.014)
    return hung(box(IRON("70747c"), 1, HEIGHT_M, THICKNESS_M, 0.003), bands
                + rivets.at(0, 1.05, 0.01) + dial_lock().at(y=1.28) + wheel.at(y=0.82) + bolts)
