"""A playground in winter."""

from toolkit.finishes import DARK_WOOD, FABRIC, GLOSS, IRON, MATTE, PAINT, SOOT, WOOD
from toolkit.model import Model, Part, model, to_and_fro
from toolkit.primitives import ball, box, disc, hoop, tube
from toolkit.shape import join


@model
def swing() -> Model:
    enamel = PAINT("406858")
    legs = tube(enamel, [(1, 0, 0.8), (0.9, 2.2, 0)], 0.035, 8).pair().fore_and_aft()
    beam = tube(enamel, [(-0.98, 2.2), (0.98, 2.2)], 0.04, 8)
    chains = tube(IRON, [(0.22, 0), (0.2, -1.72)], 0.009, 4).pair()
    seat = Part("seat", chains + box(WOOD, 0.48, 0.035, 0.18).at(y=-1.75), (0, 2.2, 0),
                swing_deg=(26, 0, 0))
    return Model(legs + beam, parts=(seat,), animation="swing", timing=to_and_fro(3))


@model
def snowman() -> Model:
    """As tall as whoever built it could reach."""
    snow, wool = MATTE("f0f4f8"), FABRIC("c03028")
    body = ball(snow, 0.32, 14).at(y=0.25) + ball(snow, 0.23, 12).at(0.01, 0.64)
    head = ball(snow, 0.15, 12) + ball(SOOT, 0.018, 5).at(0.05, 0.03, 0.135).pair()
    arm = tube(DARK_WOOD, [(0.18, 0.68), (0.38, 0.74), (0.5, 0.88)], 0.012, 4, 0.005)
    scarf = hoop(wool, 0.125, 0.034).at(y=0.84)
    scarf += box(wool, 0.07, 0.26, 0.02).turn(x=-22).at(0.07, 0.6, 0.235)
    standing = body + head.turn(z=-9).at(0.02, 0.96) + arm.pair() + scarf
    return Model(standing.warp(lambda p: (p.x, max(p.y, 0), p.z)))


@model
def footprints() -> Model:
    """Eight small wet steps, over 2.5 m towards the front."""
    damp = GLOSS("384048")
    shoe = disc(damp, 0.032, 10).scale(y=1.6).at(y=-0.03) + disc(damp, 0.025, 8).at(y=0.055)
    return Model(join(shoe.lying().turn(y=8 * side).at(0.07 * side, 0.004, 0.33 * step - 1.15)
                      for step, side in enumerate((1, -1) * 4)))
