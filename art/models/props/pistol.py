"""A top-break service revolver. Its side view is drawn in millimetres, muzzle to the right."""

from toolkit.finishes import BRASS, DARK_WOOD, METAL, SOOT, Finish
from toolkit.model import Model, model
from toolkit.primitives import Path, circle, curve, drum, hoop, lathe, loft, prism, tube
from toolkit.shape import Shape

MM = 0.001
BLUED = METAL("62666e")
WORN = METAL("9498a0")
BORE_MM = 124
MUZZLE_MM = 236
CYLINDER_MM = 111
BUTT = [(-17, 3), (-19, 14), (-13, 45), (0, 72), (10, 88), (34, 84), (33, 70), (21, 56), (17, 28),
        (21, 3)]


def in_metres(path: Path) -> Path:
    return [(x * MM, y * MM) for x, y in path]


def plate(finish: Finish, outline: Path, thickness_mm: float, bevel_mm: float = 1) -> Shape:
    return prism(finish, in_metres(outline), thickness_mm * MM, bevel_mm * MM)


def along(shape: Shape, height_mm: float) -> Shape:
    """Lays an upright shape along the barrel."""
    return shape.turn(z=-90).at(y=height_mm * MM)


def screw(finish: Finish, x_mm: float, y_mm: float, half_width_mm: float) -> Shape:
    head = lathe(finish, in_metres([(3.2, -2), (3.2, 0), (2, 1)]), 8).at(y=half_width_mm * MM)
    return head.forward().fore_and_aft().at(x_mm * MM, y_mm * MM)


def cylinder() -> Shape:
    def ring(x_mm: float, radius_mm: float, flute_mm: float) -> Path:
        radii = (radius_mm - flute_mm * (0, 0, 0.75, 1, 0.75)[i % 5] for i in range(30))
        return [(x * r * MM, x_mm * MM, z * r * MM) for (x, z), r in zip(circle(30), radii)]

    body = loft(WORN, [ring(59, 19, 0), ring(61, 21, 0), ring(72, 21, 0), ring(77, 21, 3.4),
                       ring(99, 21, 3.4), ring(101, 19.5, 3)]).creased(35)
    chambers = drum(SOOT, 4.6 * MM, 2 * MM, 8).at(0, 99.6 * MM, 13 * MM).around(6).turn(y=6)
    return along((body + chambers).turn(y=24), CYLINDER_MM)


def barrel() -> Shape:
    outside = in_metres([(11, 103), (11, 124), (9, 128), (8.4, MUZZLE_MM - 1), (7, MUZZLE_MM)])
    bore = drum(SOOT, 4.8 * MM, 2 * MM, 8).at(y=(MUZZLE_MM - 1.6) * MM)
    rib = plate(BLUED, [(52, 133), (52, 139), (110, 139), (128, 136), (234, 136), (234, 129),
                        (104, 129), (104, 133)], 9)
    sight = plate(WORN, [(216, 135), (220, 143), (226, 146), (231, 144), (233, 135)], 2.6, 0.4)
    return along(lathe(BLUED, outside, 8).creased(30) + bore, BORE_MM) + rib + sight


def action() -> Shape:
    body = plate(BLUED, [(6, 84), (12, 98), (26, 107), (36, 124), (46, 133), (58, 133), (58, 89),
                         (103, 89), (103, 120), (138, 118), (122, 102), (120, 86), (110, 79),
                         (48, 75), (32, 70)], 19, 2.5)
    shield = along(lathe(BLUED, in_metres([(8, 46), (16, 50), (20, 56), (20, 58.4)])), CYLINDER_MM)
    hammer = plate(WORN, [(28, 104), (29, 124), (23, 132), (11, 134), (11, 138), (25, 139),
                          (36, 133), (44, 135), (46, 118)], 7)
    notch = plate(BLUED, [(47, 130), (49, 145), (54, 145), (57, 130)], 4, 0.6).at(z=0.004)
    trigger = plate(WORN, [(60, 78), (58, 66), (62, 56), (71, 51), (66, 59), (66, 67), (72, 78)], 6)
    guard = curve([(45, 78), (43, 54), (62, 42), (88, 47), (94, 66), (88, 81)])
    return (body + shield + hammer + notch.fore_and_aft() + trigger
            + tube(BLUED, in_metres(guard), 2 * MM).scale(z=2.4)
            + screw(WORN, 112, 88, 10) + screw(WORN, 42, 92, 10) + screw(WORN, 72, 83, 10))


def grip() -> Shape:
    strap = plate(BLUED, [(x + (x - 6) * 0.07, y - 3 * (y < 10)) for x, y in BUTT], 11)
    lanyard = hoop(WORN, 5 * MM, 1.2 * MM, 8).forward().at(-21 * MM, 7 * MM)
    return (plate(DARK_WOOD, curve(BUTT), 29, 5).creased(70) + strap + lanyard
            + screw(BRASS, 3, 42, 15))


@model
def pistol() -> Model:
    return Model((cylinder() + barrel() + action() + grip()).turn(y=-90), "loose",
                 {"muzzle": (0, BORE_MM * MM, MUZZLE_MM * MM)})
