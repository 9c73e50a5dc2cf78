"""What hangs on a church's walls, in its vestry and in its tower."""

from math import sin, tau

from toolkit.finishes import (BRASS, CHINA, CRIMSON, FABRIC, GOLD, GOLD_THREAD, HEMP, IRON,
                              LIMESTONE, LINEN, METAL, OAK, PAPER, SOOT, Finish)
from toolkit.gothic import bead, colonnette, cross_outline, fleur, gable, inlay, lancet
from toolkit.inscription import inscription
from toolkit.joinery import finial, turned
from toolkit.model import Model, model
from toolkit.primitives import ball, block, box, drum, gathered, hoop, lathe, prism, sheet, tube
from toolkit.shape import Shape, join


@model
def banner() -> Model:
    width, drop = 0.9, 2.0

    def hang(u: float, v: float) -> tuple[float, float, float]:
        hem = -drop + 0.35 * (1 - abs(2 * u - 1))
        return (u - 0.5) * width, hem * (1 - v), 0.02 * sin(u * 3 * tau) * (1 - v) - 0.02

    edge = [(width / 2, 0), (width / 2, -drop), (0, 0.35 - drop), (-width / 2, -drop),
            (-width / 2, 0)]
    device = inlay(GOLD_THREAD, cross_outline(0.95)).at(y=-1.25)
    device += bead(GOLD_THREAD, edge, 0.045).at(z=-0.015)
    device += fleur(GOLD_THREAD, 0.2, 0.004).at(0.24, -1.15).pair()
    tassel = lathe(GOLD_THREAD, [(0.035, -0.15), (0.022, -0.04), (0, 0)], 6)
    tassels = tassel.at(width / 2, -drop, -0.01).pair()
    pole = tube(BRASS, [(-0.54, 0), (0.54, 0)], 0.018)
    pole += finial(BRASS, 0.032).turn(z=-90).at(0.54).pair()
    cord = tube(GOLD_THREAD, [(-0.48, 0, 0), (0, 0.28, -0.06), (0.48, 0, 0)], 0.007, 4)
    nail = drum(BRASS, 0.015, 0.04, 6).forward().at(0, 1.18)
    cloth = sheet(CRIMSON, hang, 12, 4).two_sided()
    return Model((cloth + device + tassels + pole + cord).at(0, 0.9, 0.08) + nail, "wall")


@model
def memorial_plaque() -> Model:
    lines = (("IN MEMORY OF", 0.04, 0.2), ("AGNES VANE", 0.055, 0.09), ("1791 1846", 0.04, -0.03),
             ("AT REST", 0.04, -0.15))
    epitaph = join(inscription(SOOT, text, size).at(y=y) for text, size, y in lines)
    tablet = block(LIMESTONE.dimmed(0.6), 0.68, 0.64, 0.04).at(0, -0.3, 0.02)
    tablet += box(CHINA, 0.5, 0.54, 0.03).at(0, -0.25, 0.04) + epitaph.at(z=0.057)
    ledges = box(LIMESTONE, 0.78, 0.05, 0.11, 0.012).row(2, y=0.66).at(0, 0, 0.055)
    sides = colonnette(LIMESTONE, 0.02, 0.61).at(0, -0.28, 0.065)
    sides += prism(LIMESTONE, [(0, -0.46), (0.05, -0.33), (-0.05, -0.33)], 0.08).at(z=0.04)
    return Model(tablet + ledges + sides.at(0.31).pair()
                 + gable(LIMESTONE, 0.68, 0.42, 0.06).at(0, 0.38, 0.035), "wall")


@model
def hymn_board() -> Model:
    outline = lancet(0.44, 1.05, 4, 0.7)
    board = prism(OAK, outline, 0.024).at(z=0.012)
    board += bead(OAK, outline, 0.04, closed=True).at(z=0.024)
    numbers = join((block(PAPER, 0.27, 0.125, 0.004).at(y=-0.062) + inscription(SOOT, number, 0.09)
                    .at(z=0.004) + block(OAK, 0.38, 0.018, 0.02).at(y=-0.08))
                   .at(y=0.13 + 0.16 * row)
                   for row, number in enumerate(("27", "368", "104", "215")))
    heading = inscription(GOLD, "HYMNS", 0.06).at(y=0.75)
    heading += inlay(GOLD, cross_outline(0.16), 0).at(y=0.82)
    return Model((board + (numbers + heading).at(z=0.027)).at(y=-0.45), "wall")


def vestment(cloth: Finish) -> Shape:
    """A sleeved robe with a white collar and a gold stole, which hangs from the origin."""
    gown = gathered(cloth, [(0.29, 0.06, -1.45, 0.3), (0.22, 0.05, -0.7, 0.2),
                            (0.2, 0.045, -0.15, 0), (0.06, 0.035, -0.07, 0)], 7)
    sleeve = tube(cloth, [(0.12, -0.13), (0.24, -0.24), (0.33, -0.78)], 0.04, 6, 0.11).scale(z=0.5)
    cuff = tube(LINEN, [(0.33, -0.77), (0.338, -0.84)], 0.095).scale(z=0.5)
    stole = prism(GOLD_THREAD, [(0.03, -0.09), (0.08, -0.1), (0.13, -1.1), (0.04, -1.1)], 0.01)
    collar = drum(LINEN, 0.065, 0.05, 6).scale(z=0.7).at(y=-0.1)
    hook = tube(BRASS, [(0, -0.08, 0), (0, -0.02, 0), (0, 0.02, 0.02), (0, 0, -0.02)], 0.005, 3)
    return gown + (sleeve + cuff + stole.turn(x=-1.5).at(z=0.044)).pair() + collar + hook


@model
def vestment_rack() -> Model:
    stand = turned(OAK, 0.04, 1.7, 6).at(y=0.08) + finial(OAK, 0.035).at(y=1.78)
    stand += box(OAK, 0.08, 0.08, 0.6, 0.02)
    copes = join(vestment(FABRIC(tint)).turn(y=35).at(x, 1.7)
                 for x, tint in ((-0.4, "7c2028"), (0, "2c5838"), (0.4, "502c68")))
    return Model(stand.at(0.8).pair() + tube(BRASS, [(-0.8, 1.7), (0.8, 1.7)], 0.014) + copes)


@model
def bell() -> Model:
    """A tower bell with its wheel, in a frame that stands on the floor."""
    bronze = METAL("a08454")
    casting = lathe(bronze, [(0, 0.75), (0.26, 0.65), (0.48, 0), (0.56, 0), (0.55, 0.05),
                             (0.46, 0.15), (0.47, 0.18), (0.42, 0.22), (0.34, 0.45), (0.31, 0.7),
                             (0.325, 0.73), (0.29, 0.82), (0.18, 0.9), (0, 0.92)], 16)
    clapper = tube(IRON, [(0, 0.7), (0.04, -0.12)], 0.022) + ball(IRON, 0.07, 6).at(0.035, -0.02)
    stock = box(OAK, 1.6, 0.24, 0.22, 0.03).at(y=0.92)
    stock += block(IRON, 0.05, 0.4, 0.24).row(2, x=0.26).at(y=0.78)
    wheel = hoop(OAK, 0.7, 0.035, 16) + block(OAK, 0.05, 0.04, 0.7).at(0, -0.02, 0.35).around(6)
    trestle = prism(OAK, [(-0.62, 0), (-0.46, 0), (0, 1.2), (0.46, 0), (0.62, 0), (0.1, 1.45),
                          (-0.1, 1.45)], 0.14, 0.012)
    trestle += box(OAK, 1.4, 0.14, 0.18, 0.015)
    rope = tube(HEMP, [(0.64, 1.5, 0.72), (0.64, 0.02, 0.72)], 0.014, 5)
    return Model((casting + clapper + stock + wheel.turn(z=90).at(0.64, 1.02)).at(y=0.52)
                 + trestle.turn(y=90).at(0.77).pair() + rope)
