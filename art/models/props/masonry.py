"""Pieces of a cathedral's outside."""

from toolkit.finishes import IRON, SHADE, STONE, WEATHERED
from toolkit.gothic import (battlements, bead, blind_arch, blind_foil, crockets, cross, gable,
                            inlay, lancet, octagonal, pinnacle)
from toolkit.model import Model, model
from toolkit.primitives import arc, block, curve, drum, moulding, prism, tube
from toolkit.shape import Shape, join


UNLIT = WEATHERED.dimmed(0.15)


def stepped_pier(width: float, stages: list[tuple[float, float]]) -> Shape:
    """Stands forward from z = 0; each stage is (top, projection) under a sloping stone."""
    pier, foot = Shape(), 0.0
    for (top, reach), (_, next_reach) in zip(stages, [*stages[1:], (0, 0)]):
        rise = (reach - next_reach) * 1.3
        slope = [(0, 0), (reach + 0.06, 0), (reach + 0.06, 0.07), (next_reach, rise), (0, rise)]
        pier += block(STONE, width, top - foot, reach).at(0, foot, reach / 2)
        pier += prism(WEATHERED, slope, width + 0.08).turn(y=-90).creased(20).at(y=top)
        foot = top
    return pier


@model
def buttress() -> Model:
    """Its back is 0.8 m behind its origin."""
    pier = stepped_pier(0.92, [(0.6, 1.54), (2.4, 1.4), (4.3, 1.05), (5, 0.7)])
    niche = blind_arch(WEATHERED, 0.48, 1.05).at(0, 3, 1.05)
    niche += gable(WEATHERED, 0.92, 0.7, 0.12).at(0, 5, 0.72)
    return Model((pier.coursed() + niche + pinnacle(WEATHERED, 0.46, 1.8, 4).at(0, 5.2, 0.33))
                 .at(z=-0.8))


def belfry_window(width: float, height: float) -> Shape:
    outline = lancet(width, height)
    slat = block(WEATHERED.dimmed(0.6), width, 0.12, 0.2)
    louvres = slat.row(4, y=height * 0.16).at(y=height * 0.36)
    return inlay(UNLIT, outline, 0.06) + bead(WEATHERED, outline, 0.4) + louvres


@model
def spire() -> Model:
    side, eaves, tip = 6.0, 17.0, 33.6
    tower = block(STONE, side, eaves, side)
    tower += join(moulding(WEATHERED, side, side, [(0, y), (0.22, y + 0.15), (0, y + 0.5)])
                  for y in (5, 10, eaves - 0.5))
    face = belfry_window(1.3, 4.8).row(2, x=2.1).at(y=11)
    face += battlements(WEATHERED, 5, side - 1, 0.3).at(y=eaves)
    face += inlay(SHADE, lancet(0.9, 2.8), 0.06).at(y=6.3)
    face += bead(WEATHERED, lancet(0.9, 2.8), 0.35).at(y=6.3)
    corner = stepped_pier(1, [(5, 1.4), (10, 1), (15, 0.6)]).at(z=side * 0.66)
    corner += pinnacle(WEATHERED, 1, 5.5, 4).turn(y=45).at(0, eaves - 0.5, side * 0.62)
    cone = octagonal(WEATHERED.dimmed(0.8), [(2.5, eaves), (0.1, tip)])
    cone += crockets(WEATHERED, 2.75, tip - eaves, 11, 0.36).at(y=eaves).turn(y=22.5).around(8)
    lucarne = block(WEATHERED, 1.1, 2, 1) + inlay(UNLIT, lancet(0.55, 1.6), 0.56).at(y=0.3)
    lucarne += prism(WEATHERED, [(-0.7, 2), (0.7, 2), (0, 3.3)], 1.2)
    return Model((tower + (face.at(z=side / 2) + corner.turn(y=45)
                           + lucarne.at(0, eaves + 1.2, 1.8)).around(4) + cone).coursed()
                 + cross(IRON, 1.8).at(y=tip - 0.2))


@model
def drainpipe() -> Model:
    """Stands on the ground with its back on z = 0."""
    lead = IRON("686c70")
    pipe = tube(lead, [*curve([(0, 0.08, 0.26), (0, 0.2, 0.1), (0, 0.45, 0.1)]), (0, 3.7, 0.1)],
                0.055, 8)
    collar = drum(lead, 0.07, 0.12, 8).at(z=0.1) + block(lead, 0.26, 0.07, 0.05).at(0, 0.02, 0.025)
    hopper = moulding(lead, 0.34, 0.2, [(-0.08, 0), (0, 0.16), (0, 0.36), (0.02, 0.4), (-0.02, 0.4),
                                        (-0.02, 0.2)]).creased(20)
    hopper += blind_foil(lead, 0.07).at(0, 0.26, 0.1)
    hopper += battlements(lead, 4, 0.38, 0.02).at(0, 0.4, 0.11)
    swan_neck = curve([(0, 3.9, 0.11), (0, 4.15, 0.11), (0.3, 4.3, 0.11), (0.3, 4.5, 0.11)])
    trough = [*arc(0.1, 180, 360, 4), *arc(0.085, 360, 180, 4)]
    gutter = prism(lead, trough, 1.2).turn(y=90).at(0, 4.58, 0.1) + tube(lead, swan_neck, 0.045)
    splash_stone = block(WEATHERED, 0.3, 0.03, 0.4).at(z=0.2)
    return Model(pipe + collar.row(3, y=1.25).at(y=1.9) + hopper.at(0, 3.6, 0.12) + gutter
                 + splash_stone)
