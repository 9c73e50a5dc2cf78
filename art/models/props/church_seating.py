"""Where the congregation and the choir sit."""

from toolkit.finishes import CRIMSON, OAK
from toolkit.gothic import (arcade, archway, blind_arch, blind_foil, colonnette, cusped, fleur,
                            gable, pinnacle)
from toolkit.model import Model, model
from toolkit.primitives import block, box, curve, prism
from toolkit.shape import Shape

END_M = 0.07


def bench_end() -> Shape:
    """A right-hand end with a poppy head, its back edge at z = -0.3."""
    outline = [(-0.3, 0), (0.3, 0), (0.3, 1.12), (0.22, 1.16), (0.16, 1.25), (0.1, 1.16),
               (0.02, 1.1), (-0.02, 0.82), (-0.12, 0.7), (-0.26, 0.72), (-0.3, 0.64)]
    carving = blind_arch(OAK, 0.17, 0.92).at(0.155, 0.12)
    carving += blind_arch(OAK, 0.17, 0.48).at(-0.13, 0.12)
    return (prism(OAK, outline, END_M, 0.008) + fleur(OAK, 0.2, 0.05).at(0.16, 1.22)
            + carving.at(z=END_M / 2)).turn(y=90)


@model
def pew() -> Model:
    length = 3 - 2 * END_M
    back = block(OAK, length, 1.1, 0.04).at(z=-0.25)
    back += box(OAK, length, 0.06, 0.08, 0.018).at(0, 1.09, -0.25)
    panels = arcade(OAK, 8, length, 0.6).turn(y=180).at(0, 0.14, -0.27)
    ledge = block(OAK, length, 0.025, 0.09).at(0, 0.84, -0.31)
    seat = box(OAK, length, 0.05, 0.46, 0.015).at(y=0.42) + block(OAK, 0.05, 0.42, 0.4)
    runner = box(CRIMSON, length - 0.1, 0.035, 0.36, 0.012).at(0, 0.47, 0.01)
    return Model(back + panels + ledge + seat + runner + bench_end().at(1.5 - END_M / 2).pair()
                 + arcade(OAK, 8, length, 0.44).at(0, 0.6, -0.23))


@model
def choir_stall() -> Model:
    """Three canopied seats."""
    bay, length = 0.7, 2.1
    profile = [(0, 0), (0.42, 0), *curve([(0.42, 0.42), (0.52, 0.62), (0.26, 0.74), (0.3, 0.98)]),
               (0.46, 1), (0.46, 1.06), (0, 1.06)]
    division = prism(OAK, profile, 0.06).turn(y=-90).at(z=-0.25)
    division += colonnette(OAK, 0.022, 0.9).at(0, 1.06, 0.16)
    division += pinnacle(OAK, 0.08, 0.9, 2).at(0, 2.2, 0.17)
    division += block(OAK, 0.06, 0.3, 0.46).at(0, 1.96, -0.02)
    seat = box(OAK, bay, 0.05, 0.4).at(0, 0.42, -0.05)
    seat += box(CRIMSON, 0.56, 0.05, 0.34, 0.02).at(0, 0.47, -0.04)
    seat += blind_arch(OAK, 0.42, 0.85, CRIMSON).at(0, 1.14, -0.25)
    seat += blind_foil(OAK, 0.14).at(0, 0.78, -0.25)
    canopy = archway(OAK, cusped(0.56, 0.44), bay - 0.06, 0.48, 0.04).at(y=1.82)
    canopy += gable(OAK, bay - 0.08, 0.58, 0.04).at(y=2.3)
    shell = block(OAK, length, 2.3, 0.05).at(z=-0.275)
    shell += block(OAK, length, 0.04, 0.42).at(0, 2.27, -0.06)
    return Model(shell + division.row(4, x=bay) + (seat + canopy.at(z=0.17)).row(3, x=bay))
