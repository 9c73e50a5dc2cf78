"""The fixed furnishings of a church."""

from props.papers import book
from props.plate import altar_candlestick
from props.statues import wing
from toolkit.finishes import (BRASS, CRIMSON, GLOSS, GOLD, GOLD_THREAD, LEATHER, LIMESTONE, LINEN,
                              OAK)
from toolkit.gothic import (arcade, archway, bead, blind_arch, blind_foil, colonnette, cross,
                            cross_outline, cusped, fleur, foil, gable, inlay, octagonal, pinnacle)
from toolkit.joinery import cornice, plinth
from toolkit.model import Model, model
from toolkit.primitives import ball, block, box, curve, lathe, prism, tube
from toolkit.shape import Shape, join


def reredos() -> Shape:
    def niche(height: float) -> Shape:
        return (block(LIMESTONE, 0.76, height, 0.14) + gable(LIMESTONE, 0.72, 0.6, 0.1).at(y=height)
                + blind_arch(LIMESTONE, 0.54, height - 1.2, CRIMSON.dimmed(0.7)).at(0, 1.15, 0.07))

    def pier(height: float) -> Shape:
        return block(LIMESTONE, 0.1, height, 0.2) + pinnacle(LIMESTONE, 0.1, 0.75).at(y=height)

    return niche(2.45) + (niche(2).at(0.8) + pier(2.45).at(0.4) + pier(2).at(1.2)).pair()


@model
def altar() -> Model:
    table = block(LIMESTONE, 2.2, 0.94, 0.8) + plinth(LIMESTONE, 2.2, 0.8, 0.12)
    table += arcade(LIMESTONE, 2, 0.6, 0.6).at(0.77, 0.18, 0.4).pair()
    cloth = box(LINEN, 2.3, 0.1, 0.88, 0.012).at(y=0.9)
    cloth += block(LINEN, 0.01, 0.45, 0.7).at(1.15, 0.5).pair()
    frontal = block(CRIMSON, 0.9, 0.76, 0.02).at(y=0.14)
    frontal += inlay(GOLD_THREAD, cross_outline(0.5)).at(0, 0.3, 0.01)
    frontal += block(GOLD_THREAD, 0.05, 0.76, 0.026).at(0.39, 0.14).pair()
    rood = octagonal(GOLD, [(0.12, 0), (0.1, 0.04), (0.03, 0.12)]) + cross(GOLD, 0.8).at(y=0.1)
    dressing = rood + altar_candlestick().at(0.8).pair()
    return Model(table + cloth + frontal.at(z=0.42) + reredos().at(z=-0.5)
                 + dressing.at(0, 1, -0.25))


@model
def pulpit() -> Model:
    """A wineglass pulpit, with steps up its back."""
    stem = octagonal(LIMESTONE, [(0.45, 0), (0.45, 0.12), (0.3, 0.2), (0.18, 0.32), (0.18, 0.7),
                                 (0.24, 0.74), (0.3, 0.95), (0.6, 1.2)])
    tub = octagonal(OAK, [(0.66, 1.2), (0.66, 1.28), (0.6, 1.33), (0.6, 2.1), (0.68, 2.17),
                          (0.68, 2.22), (0.54, 2.22), (0.54, 1.3)])
    side = blind_arch(OAK, 0.32, 0.68).at(0, 1.37, 0.6)
    side += colonnette(OAK, 0.022, 0.82, 5).at(0, 1.3, 0.66).turn(y=22.5)
    desk = box(OAK, 0.46, 0.03, 0.32).turn(x=-20).at(0, 2.28, 0.58)
    fall = block(CRIMSON, 0.34, 0.52, 0.012)
    fall += inlay(GOLD_THREAD, cross_outline(0.32)).at(0, 0.1, 0.006)
    steps = join(box(OAK, 0.62, 0.24 * (5 - index), 0.22, 0.012).at(z=-0.7 - 0.22 * index)
                 for index in range(5))
    rail = tube(BRASS, [(0.29, 0.24, -1.6), (0.29, 1.1, -1.6), (0.29, 1.16, -1.54),
                        (0.29, 2.1, -0.6)], 0.018)
    return Model(stem + tub + side.around(8) + desk + fall.at(0, 1.83, 0.735) + steps + rail.pair())


def eagle() -> Shape:
    body = lathe(GOLD, [(0, 0), (0.07, 0.05), (0.105, 0.17), (0.085, 0.28), (0.045, 0.37),
                        (0.042, 0.43)], 8).creased(80).turn(x=22).at(0, 0.06, -0.04)
    head = ball(GOLD, 0.048, 8).scale(z=1.25)
    head += ball(BRASS("302010"), 0.009, 4).at(0.036, 0.012, 0.03).pair()
    head += tube(GOLD, [(0, 0.005, 0.04), (0, 0, 0.1), (0, -0.04, 0.118)], 0.026, 5, 0.002)
    legs = tube(GOLD, [(0.045, 0.16, 0.02), (0.04, 0, 0.01), (0.05, -0.03, 0.06)], 0.03, 5, 0.012)
    wings = wing(GOLD, 0.52).turn(z=-32).turn(x=38).at(0.03, 0.3, 0.02)
    tail = prism(GOLD, [(-0.04, 0.15), (-0.11, -0.1), (0, -0.14), (0.11, -0.1), (0.04, 0.15)], 0.02)
    return (body + head.at(0, 0.48, 0.135) + (legs + wings).pair()
            + tail.turn(x=45).at(0, 0.06, -0.14))


@model
def lectern() -> Model:
    stem = lathe(BRASS,
                 [(0.27, 0.05), (0.27, 0.1), (0.17, 0.16), (0.15, 0.24), (0.06, 0.32), (0.05, 0.55),
                  (0.1, 0.6), (0.05, 0.65), (0.045, 0.92), (0.1, 0.98), (0.04, 1.03)], 10)
    feet = tube(BRASS, curve([(0.18, 0.13), (0.3, 0.12), (0.33, 0)]), 0.035, 5).turn(y=45).around(4)
    bible = book(LEATHER("5c201c"), 0.3, 0.06, 0.36).turn(x=-48).at(0, 1.42, -0.1)
    return Model(stem + feet.at(y=0.008) + ball(GOLD, 0.1).at(y=1.1) + eagle().at(y=1.19) + bible)


@model
def font() -> Model:
    step = octagonal(LIMESTONE.dimmed(0.8), [(0.62, 0), (0.62, 0.1), (0.6, 0.12)])
    bowl = octagonal(LIMESTONE, [(0.36, 0.12), (0.36, 0.2), (0.17, 0.26), (0.17, 0.6), (0.32, 0.62),
                                 (0.46, 0.74), (0.44, 0.77), (0.44, 1.08), (0.47, 1.11),
                                 (0.47, 1.15), (0.37, 1.15), (0.3, 0.95)])
    shafts = colonnette(LIMESTONE("786c6c"), 0.035, 0.43).at(0, 0.2, 0.26).turn(y=45).around(4)
    water = octagonal(GLOSS("38545c"), [(0.35, 1.07), (0.35, 1.08)])
    return Model(step + bowl + shafts + water
                 + blind_foil(LIMESTONE, 0.125).at(0, 0.925, 0.44).around(8))


@model
def rood_screen() -> Model:
    """One bay; bays placed 3 m apart make a run."""
    length, dado, spring, beam, light = 3, 1.1, 2.35, 3.0, 0.56
    wainscot = block(OAK, length - 0.2, dado, 0.06)
    wainscot += box(OAK, length - 0.2, 0.08, 0.14, 0.025).at(y=dado)
    panels = join(blind_arch(OAK, 0.38, 0.8, CRIMSON if index % 2 else CRIMSON("2c4838"))
                  .at((index - 2) * light, 0.16, 0.03) for index in range(5))
    head = cusped(0.5, 0.42)
    tracery = archway(OAK, head, light, beam - spring, 0.05)
    tracery += (bead(GOLD, head, 0.025)
                + inlay(GOLD, foil(0.06, 3, 5)).at(light / 2 - 0.09, 0.5).pair()).at(z=0.025)
    mullions = colonnette(OAK, 0.026, spring - dado - 0.06).row(4, x=light).at(y=dado + 0.07)
    post = box(OAK, 0.12, beam, 0.16, 0.025).at(1.44)
    crest = cornice(OAK, length - 0.22, 0.14, 0.2).at(y=beam)
    crest += fleur(OAK, 0.24, 0.03).row(8, x=0.375).at(y=beam + 0.2)
    return Model(wainscot + panels.fore_and_aft() + tracery.row(5, x=light).at(y=spring) + mullions
                 + post.pair() + crest)
