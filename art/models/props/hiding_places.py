"""Furniture to hide in. `inside` is at the hider's feet, with a view out 1.5 m above it."""

from math import cos, tau

from props.vestry import vestment
from toolkit.finishes import BRASS, CRIMSON, IRON, OAK
from toolkit.gothic import (arcade, archway, battlements, bead, blind_arch, blind_foil, cross,
                            gable, lancet, pinnacle)
from toolkit.joinery import BOARD_M, carcass, cornice, plinth
from toolkit.model import Model, model
from toolkit.primitives import block, box, hoop, sheet, tube
from toolkit.shape import Point, Shape, join

FLOOR_M = 0.08


def lattice(width: float, height: float, pitch: float) -> Shape:
    """Centred diagonal laths, with a gap on the centre to look through."""
    def lath(offset: float) -> Shape:
        left, right = max(-width / 2, -height / 2 - offset), min(width / 2, height / 2 - offset)
        return tube(OAK, [(left, left + offset), (right, right + offset)], 0.006, 4)

    reach = int((width + height) / 2 / pitch - 0.6)
    return join(lath((step + 0.5) * pitch) for step in range(-reach - 1, reach + 1)).pair()


def pierced_door(width: float, height: float, bays: int) -> Shape:
    """Panelled below, with a latticed arch at eye level; centred on z = 0."""
    sill, window = 1.15, width - 0.14
    opening = lancet(window, height - sill - 0.06, 4, 0.7)
    upper = archway(OAK, opening, width, height - sill, 0.035)
    upper += bead(OAK, opening, 0.04).at(z=0.017)
    lower = block(OAK, width, sill, 0.035) + box(OAK, width, 0.04, 0.06, 0.01).at(y=sill - 0.03)
    return (lower + upper.at(y=sill) + lattice(window + 0.02, 0.8, 0.115).at(y=1.5)
            + arcade(OAK, bays, width - 0.08, 0.88).at(0, 0.12, 0.0175))


def cabinet(width: float, height: float, depth: float) -> Shape:
    """A carcass between a plinth and a cornice."""
    return (carcass(OAK, width, height, depth).at(y=FLOOR_M - BOARD_M)
            + plinth(OAK, width, depth, 0.07)
            + cornice(OAK, width, depth, 0.12).at(y=height + 0.04))


def curtain() -> Shape:
    """Fills a booth's doorway, and is drawn a little aside."""
    def hang(u: float, v: float) -> Point:
        drawn = 0.26 * (1 - u) * (1 - v) ** 0.6
        return (u - 0.5) * 0.66 + drawn, 0.2 + v * 2, 0.03 * cos(u * 5 * tau)
    return sheet(CRIMSON, hang, 20, 4).two_sided()


def ring_pull() -> Shape:
    return blind_foil(IRON, 0.035) + hoop(IRON, 0.035, 0.006, 8).forward().at(0, -0.03, 0.012)


@model
def confessional() -> Model:
    """The priest's booth, between two curtained ones."""
    width, depth, height, side = 2.3, 1.0, 2.25, 0.77
    front = depth / 2
    shell = cabinet(width, height, depth)
    shell += block(OAK, 0.04, height, depth - 0.04).at(0.4, 0.03).pair()
    shell += arcade(OAK, 3, 0.9, 1.8).turn(y=90).at(width / 2, 0.25).pair()
    post = box(OAK, 0.09, height + 0.1, 0.1, 0.015) + pinnacle(OAK, 0.1, 0.65).at(y=height + 0.1)
    posts = (post.at(0.4) + post.at(1.13)).pair().at(z=front + 0.02)
    booth = archway(OAK, lancet(0.6, 0.5, 4, 0.7), 0.66, 0.6, 0.04).at(y=1.7)
    booth += curtain().at(z=-0.07) + battlements(OAK, 5, 0.64, 0.04).at(0, height + 0.16, 0.03)
    booth += box(CRIMSON, 0.5, 0.14, 0.3, 0.03).at(0, FLOOR_M, -0.3)
    centre = pierced_door(0.72, 2.22, 2).at(y=FLOOR_M) + ring_pull().at(0.29, 1.1, 0.02)
    centre += gable(OAK, 0.76, 0.62, 0.06).at(0, height + 0.1, 0.04)
    centre += cross(BRASS, 0.3).at(0, 3.1, 0.04)
    seat = box(OAK, 0.76, 0.05, 0.3).at(0, 0.5, -0.33)
    return Model(shell + posts + (booth.at(side).pair() + centre).at(z=front - 0.02) + seat,
                 markers={"inside": (0, FLOOR_M, 0.08)})


@model
def vestment_press() -> Model:
    width, depth, height = 1.2, 0.8, 2.15
    front = depth / 2
    shell = cabinet(width, height, depth)
    shell += arcade(OAK, 2, 0.7, 1.75).turn(y=90).at(0.6, 0.25).pair()
    crown = battlements(OAK, 9, width + 0.12, 0.03).at(0, height + 0.16, front + 0.04)
    stile = block(OAK, 0.2, 2.13, 0.04) + blind_arch(OAK, 0.1, 1.8).at(0, 0.12, 0.02)
    leaf = pierced_door(0.8, 2.13, 3) + ring_pull().at(0.33, 1.07, 0.02)
    leaf += block(IRON, 0.3, 0.04, 0.05).row(2, y=1.98).at(-0.27, 1.04)
    copes = vestment(CRIMSON).at(-0.22) + vestment(CRIMSON("502c68")).at(0.22, 0, 0.04)
    rail = tube(BRASS, [(-0.59, 0), (0.59, 0)], 0.012) + copes.scale(x=0.8)
    return Model(shell + crown + (leaf + stile.at(0.5).pair()).at(0, FLOOR_M, front)
                 + rail.at(0, 1.95, -0.28), markers={"inside": (0, FLOOR_M, 0.06)})
