"""Church plate, and the chests that keep it."""

from props.church_lights import chain
from props.flames import WAX
from toolkit.finishes import BRASS, CRIMSON, GLOSS, GOLD, IRON, OAK, SOOT, STEEL
from toolkit.gothic import (arcade, blind_arch, blind_foil, cross, fleur, foil, inlay, lancet,
                            pinnacle)
from toolkit.joinery import grab_handle, plinth, tray
from toolkit.model import Model, Part, model
from toolkit.primitives import ball, block, box, drum, hoop, lathe, prism
from toolkit.shape import Shape

GARNET = GLOSS("a01428")


def altar_candlestick() -> Shape:
    stick = lathe(GOLD, [(0.08, 0), (0.075, 0.02), (0.02, 0.08), (0.014, 0.16), (0.035, 0.19),
                         (0.014, 0.22), (0.018, 0.31), (0.06, 0.35), (0, 0.345)], 8)
    return stick + drum(WAX, 0.017, 0.24, 8).at(y=0.34) + drum(SOOT, 0.002, 0.015, 3).at(y=0.58)


@model
def candlestick() -> Model:
    return Model(altar_candlestick(), "loose")


@model
def chalice() -> Model:
    foot = prism(GOLD, foil(0.072, 6), 0.008, 0.002).lying().at(y=0.004)
    cup = lathe(GOLD, [(0.055, 0.008), (0.02, 0.03), (0.01, 0.06), (0.01, 0.075), (0.024, 0.09),
                       (0.01, 0.105), (0.012, 0.122), (0.042, 0.14), (0.056, 0.175), (0.062, 0.22),
                       (0.058, 0.22), (0.048, 0.165), (0, 0.14)], 14)
    gems = (ball(GARNET, 0.009, 4).at(0, 0.178, 0.056)
            + ball(GARNET, 0.006, 4).at(0, 0.09, 0.023)).around(6)
    return Model(foot + cup + gems + hoop(GOLD, 0.059, 0.003, 14).at(y=0.198), "loose")


@model
def censer() -> Model:
    """Stands with its chains drawn up to their ring."""
    bowl = lathe(BRASS, [(0.05, 0), (0.018, 0.025), (0.06, 0.05), (0.078, 0.09), (0.085, 0.1),
                         (0.07, 0.105), (0.066, 0.16), (0.04, 0.185), (0.012, 0.24), (0, 0.26)], 8)
    vent = inlay(SOOT, lancet(0.026, 0.044), 0.001).turn(x=-4).at(0, 0.111, 0.065)
    vents = vent.turn(y=22.5).around(8)
    chains = chain((0, 0, 0), 10, 0.034).turn(z=11).at(0.018, 0.43).around(3)
    grip = lathe(BRASS, [(0.032, 0.425), (0.008, 0.45)], 8)
    grip += hoop(BRASS, 0.022, 0.004, 8).forward().at(y=0.468)
    return Model(bowl + vents + chains + grip, "loose")


@model
def strongbox() -> Model:
    width, height, depth = 0.7, 0.36, 0.44
    rivet = lathe(STEEL, [(0.011, 0), (0, 0.009)], 4).forward()
    band = block(IRON, 0.06, height, 0.012) + rivet.row(4, y=0.085).at(0, height / 2, 0.006)
    bands = (band.at(0.32) + band.at(0.15)).pair().at(z=depth / 2).fore_and_aft()
    escutcheon = blind_foil(BRASS, 0.07, ground=BRASS)
    escutcheon += inlay(SOOT, lancet(0.016, 0.05), 0.005).at(y=-0.025)
    handles = grab_handle(IRON, 0.16, 0.05, 0.009).turn(x=50, y=90).at(width / 2, 0.26).pair()
    body = tray(OAK.dimmed(0.8), width, height, depth, 0.03) + plinth(IRON, width, depth, 0.04)
    strap = block(IRON, 0.06, 0.087, depth + 0.024)
    lid = box(OAK.dimmed(0.8), width + 0.01, 0.08, depth + 0.01, 0.015)
    lid += (strap.at(0.32) + strap.at(0.15)).pair()
    lid += box(BRASS, 0.04, 0.12, 0.012).at(0, -0.06, depth / 2 + 0.01)
    return Model(body + bands + escutcheon.at(0, 0.22, depth / 2) + handles
                 + block(CRIMSON, 0.65, 0.16, 0.39).at(y=0.04), markers={"inside": (0, 0.2, 0)},
                 parts=(Part("lid", lid.at(z=depth / 2), (0, height, -depth / 2),
                             swing_deg=(-100, 0, 0)),))


@model
def reliquary() -> Model:
    """A gilt shrine whose roof lifts."""
    width, height, depth, enamel = 0.5, 0.24, 0.26, GLOSS("203c80")
    walls = tray(GOLD, width, height, depth, 0.012) + plinth(GOLD, width, depth, 0.04)
    niches = blind_arch(GOLD, 0.08, 0.17, enamel).row(4, x=0.11)
    walls += niches.at(0, 0.05, depth / 2).fore_and_aft()
    walls += arcade(GOLD, 2, 0.22, 0.17).turn(y=90).at(width / 2, 0.05).pair()
    turret = block(GOLD, 0.03, 0.2, 0.03) + pinnacle(GOLD, 0.032, 0.18, 2).at(y=0.2)
    roof = prism(GOLD, [(-0.135, 0), (0.135, 0), (0, 0.16)], width - 0.01).turn(y=90)
    roof += ball(GARNET, 0.02, 6).row(4, x=0.11).at(0, 0.08, 0.066).fore_and_aft()
    roof += fleur(GOLD, 0.06, 0.008).row(2, x=0.1).at(0.15, 0.155).pair()
    roof += cross(GOLD, 0.16).at(y=0.15)
    return Model(walls + turret.corners(width / 2 + 0.012, depth / 2)
                 + block(CRIMSON, 0.48, 0.11, 0.24).at(y=0.03), markers={"inside": (0, 0.14, 0)},
                 parts=(Part("roof", roof.at(z=depth / 2), (0, height, -depth / 2),
                             swing_deg=(-95, 0, 0)),))
