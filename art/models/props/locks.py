"""The lock as it is seen while being picked. Its parts share an origin on the keyhole's axis."""

from math import cos, radians, sin

from mathutils import Matrix, Vector

from toolkit.finishes import BRASS, GOLD, IRON, LEATHER, METAL, SOOT, STEEL, Finish
from toolkit.gothic import bead, foil, inlay
from toolkit.model import Model, model
from toolkit.primitives import (arc, block, box, curve, drum, lathe, loft, prism, rectangle,
                                symmetric, tube)
from toolkit.shape import Point, Shape, join

SEAT_M = 0.028
PLATE_FACE_M = 0.003
DIAL_FACE_M = 0.0045
PLUG_FACE_M = 0.006
ETCH_M = 0.0002
BRIGHT_STEEL = STEEL("e4e8f0")


def flat_bar(finish: Finish, stations: list[Point]) -> Shape:
    """Chamfered steel along stations of (y, z, width, thickness), from low y to high."""
    rings = [[(x, y, z + out) for x, out in rectangle(width, thick, min(width, thick) * 0.3, 1)]
             for y, z, width, thick in stations]
    return loft(finish, rings).creased(35)


def graduations(inner: float, outer: float, width: float, count: int) -> Shape:
    mark = [(-width / 2, inner), (width / 2, inner), (width / 2, outer), (-width / 2, outer)]
    return inlay(SOOT, mark, ETCH_M).rosette(count)


def dial_ring() -> Shape:
    profile = [(0.0525, 0.002), (0.052, 0.006), (0.0505, 0.007), (0.049, 0.006),
               (0.0483, DIAL_FACE_M), (0.034, DIAL_FACE_M), (0.033, 0.007), (0.031, 0.0082),
               (0.029, 0.007), (SEAT_M, 0.005), (SEAT_M, 0.001)]
    marks = graduations(0.0438, 0.0472, 0.0004, 72) + graduations(0.04, 0.0438, 0.0008, 12)
    diamond = [(0, 0.0352), (0.0017, 0.0374), (0, 0.0396), (-0.0017, 0.0374)]
    marks += inlay(SOOT, diamond, ETCH_M).rosette(4)
    seat = drum(SOOT, SEAT_M, 0.0035, 24).forward()
    return lathe(BRASS, profile, 48, caps=False).forward() + marks.at(z=DIAL_FACE_M) + seat


def screw(radius: float) -> Shape:
    head = lathe(BRASS, [(radius, 0), (radius * 0.9, radius * 0.35), (radius * 0.5, radius * 0.55)])
    slot = block(SOOT, radius * 1.5, radius * 0.6, radius * 0.22)
    return (head + slot).forward()


def tendril() -> Shape:
    spiral = ((radians(200 - step * 36), 0.0068 - step * 0.00042) for step in range(13))
    path = [(0.014 + r * cos(angle), 0.0605 + r * sin(angle)) for angle, r in spiral]
    return bead(BRASS, [(0.009, 0.052), *path], 0.0015)


def escutcheon_outline() -> list[Point]:
    """Four ogee lobes."""
    side = curve([(0.041, 0.041), (0.038, 0.064), (0.02, 0.076), (0.005, 0.075), (0, 0.083)], 2)
    lobe = symmetric(side)[:-1]
    return [Matrix.Rotation(radians(way), 2) @ Vector(point)
            for way in range(0, 360, 90) for point in lobe]


@model
def lock_plate() -> Model:
    iron, outline = IRON("505058"), escutcheon_outline()
    back = prism(iron, outline, PLATE_FACE_M, 0.0008).at(z=PLATE_FACE_M / 2)
    edging = bead(BRASS, outline, 0.002, closed=True).sized(0.95)
    lily = prism(iron, foil(0.013, 3, 6), PLATE_FACE_M, 0.0008).at(0, 0.068, PLATE_FACE_M / 2)
    lily += block(iron, 0.009, 0.015, 0.002).at(0, 0.05, 0.001)
    lily += screw(0.0036).turn(z=20).at(0, 0.068, PLATE_FACE_M)
    ornament = tendril().pair() + screw(0.004).turn(z=30).at(y=0.0625)
    return Model(back + (edging + ornament.rosette(4)).at(z=PLATE_FACE_M) + dial_ring()
                 + lily.turn(z=45).rosette(4), "loose")


@model
def lock_cylinder() -> Model:
    profile = [(0.0272, 0.002), (0.0272, 0.006), (0.026, 0.0072), (0.0235, 0.0072),
               (0.0225, PLUG_FACE_M), (0.02, PLUG_FACE_M), (0.0195, 0.0052), (0.019, PLUG_FACE_M),
               (0, PLUG_FACE_M)]
    wards = [(-2.2, -7), (-0.8, -8), (-0.8, -9.5), (-3, -10.5), (-3.6, -16), (3.6, -16),
             (3.2, -13), (1.4, -12), (3, -10.5), (2.3, -6)]
    keyway = [*arc(0.0055, -62, 242, 14), *((x / 1000, y / 1000) for x, y in wards)]
    hole = inlay(SOOT, keyway, ETCH_M) + bead(GOLD, keyway, 0.0011, closed=True)
    index = inlay(SOOT, [(-0.002, 0.0125), (0.002, 0.0125), (0, 0.018)], ETCH_M)
    wrench = flat_bar(STEEL, [
        (-0.092, 0.031, 0.004, 0.0015), (-0.088, 0.03, 0.0075, 0.002), (-0.05, 0.021, 0.007, 0.002),
        (-0.044, 0.0198, 0.002, 0.005), (-0.038, 0.0186, 0.0045, 0.002),
        (-0.016, 0.015, 0.004, 0.002), (-0.0135, 0.0125, 0.004, 0.004),
        (-0.0125, 0.004, 0.004, 0.002)])
    return Model(lathe(GOLD, profile, 48).forward() + (hole + index).at(z=PLUG_FACE_M) + wrench,
                 "loose")


@model
def lock_pick() -> Model:
    blade = flat_bar(BRIGHT_STEEL, [
        (0, 0, 0.001, 0.001), (0.001, 0.009, 0.0016, 0.003), (0.005, 0.0125, 0.0018, 0.0016),
        (0.04, 0.0215, 0.0026, 0.0016), (0.056, 0.0258, 0.0045, 0.0018)])
    ferrule = flat_bar(BRASS, [
        (0.055, 0.0255, 0.005, 0.003), (0.057, 0.026, 0.0075, 0.0045),
        (0.062, 0.0273, 0.0075, 0.0045)])
    grip = flat_bar(METAL("50382c"), [
        (0.062, 0.0273, 0.007, 0.004), (0.08, 0.032, 0.009, 0.0045),
        (0.104, 0.0384, 0.01, 0.0045), (0.11, 0.04, 0.005, 0.003)])
    pins = drum(BRASS, 0.0013, 0.003, 8).forward().row(3, y=0.014, z=0.0037).at(0, 0.085, 0.0333)
    return Model(blade + ferrule + grip + pins, "loose")


@model
def lockpicks() -> Model:
    hide = LEATHER("70482c")
    tips = ([(0, 0.058), (0.007, 0.07)], [(0.004, 0.052), (-0.003, 0.06), (0.004, 0.068)],
            [(0, 0.066), (0.013, 0.066)], [(0, 0.056), (0.005, 0.062), (0, 0.068)],
            [(0, 0.06), (-0.005, 0.068), (0.002, 0.072)])
    picks = join((tube(BRIGHT_STEEL, [(0, 0), (0, 0.046), *tip], 0.0016, 4)
                  + block(BRASS, 0.008, 0.035, 0.004).at(y=-0.012)).at(-0.055 + 0.026 * index)
                 for index, tip in enumerate(tips))
    pocket = box(hide("8c5c38"), 0.024, 0.007, 0.062, 0.003)
    pockets = pocket.row(5, x=0.026).at(-0.003, 0.003, 0.04)
    spiral = [(0.088 + (0.018 - i * 0.0008) * sin(i * 0.7),
               0.018 - (0.018 - i * 0.0008) * cos(i * 0.7)) for i in range(16)]
    roll = prism(hide, spiral[:10], 0.16) + tube(hide("38241c"), spiral, 0.0012, 3).at(z=0.08)
    thong = tube(hide, curve([(-0.08, 0.002, 0), (-0.12, 0.002, 0.01), (-0.1, 0.002, 0.05),
                              (-0.125, 0.002, 0.08)]), 0.002, 4)
    return Model(box(hide("4c301e"), 0.17, 0.004, 0.16) + pockets + picks.lying().at(y=0.006) + roll
                 + thong, "loose")
