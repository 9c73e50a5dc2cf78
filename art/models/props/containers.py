"""Furniture that opens. Each has an `open` animation and an `inside` node."""

from dataclasses import replace

from props.hall import coat
from toolkit.finishes import BRASS, CREAM, DARK_WOOD, FABRIC, IRON, LEATHER, MAHOGANY, WOOD, Finish
from toolkit.joinery import (BOARD_M, bun_foot, carcass, cornice, door_pair, drawer, drawer_front,
                             fielding, grab_handle, knob, leg, panel, plinth, shelf, top, tray)
from toolkit.model import Model, Part, model
from toolkit.primitives import arc, block, box, curve, prism, symmetric, tube
from toolkit.shape import Shape, join


def side_panels(finish: Finish, width: float, depth: float, low: float, high: float) -> Shape:
    field = fielding(finish, depth - 0.09, high - low - 0.1)
    return field.turn(y=90).at(width / 2, (low + high) / 2).pair()


def crest(finish: Finish, width: float, height: float) -> Shape:
    """A shaped board to stand along the back of a top."""
    half = curve([(1, 0.3), (0.85, 0.6), (0.55, 0.35), (0.25, 1), (0, 1)])
    outline = symmetric([(x * width / 2, y * height) for x, y in [(1, 0), *half]])
    return prism(finish, outline, BOARD_M, 0.003)


@model
def nightstand() -> Model:
    case = carcass(WOOD, 0.42, 0.18, 0.36).at(y=0.44) + side_panels(WOOD, 0.42, 0.36, 0.41, 0.65)
    legs = leg(WOOD, 0.045, 0.44, 0.04).corners(0.183, 0.153)
    undershelf = box(WOOD, 0.39, 0.016, 0.33).at(y=0.14)
    return Model(case + legs + undershelf + top(WOOD, 0.48, 0.43, 0.65)
                 + crest(WOOD, 0.44, 0.06).at(0, 0.65, -0.19),
                 parts=(drawer(WOOD, 0.4, 0.16, 0.32).at(0, 0.53, 0.18),))


@model
def dresser() -> Model:
    width, depth = 1.04, 0.48
    case = carcass(MAHOGANY, width, 0.75, depth).at(y=0.15) + shelf(MAHOGANY, width, depth, 0.69)
    base = plinth(MAHOGANY, width, depth, 0.08).at(y=0.07)
    base += bun_foot(MAHOGANY, 0.05, 0.07).corners(0.47, 0.19)
    fronts = drawer_front(MAHOGANY, 1.02, 0.255).row(2, y=0.263).at(0, 0.42, depth / 2)
    return Model(case + base + fronts + top(MAHOGANY, 1.12, 0.56, 0.93)
                 + side_panels(MAHOGANY, width, depth, 0.15, 0.9)
                 + crest(MAHOGANY, 1.06, 0.13).at(0, 0.93, -0.25),
                 parts=(drawer(MAHOGANY, 1.02, 0.2, 0.42).at(0, 0.79, depth / 2),))


@model
def desk() -> Model:
    depth = 0.64
    pedestal = block(DARK_WOOD, 0.38, 0.66, depth).at(y=0.08) + plinth(DARK_WOOD, 0.38, depth, 0.08)
    pedestal += drawer_front(DARK_WOOD, 0.35, 0.205).row(3, y=0.214).at(0, 0.412, depth / 2)
    pedestal += side_panels(DARK_WOOD, 0.38, depth, 0.08, 0.74)
    well = carcass(DARK_WOOD, 0.58, 0.14, depth).at(y=0.6)
    back = block(DARK_WOOD, 0.58, 0.35, BOARD_M).at(0, 0.25, -0.29)
    skiver = box(LEATHER("344c38"), 1.2, 0.003, 0.54).at(y=0.768)
    board = top(DARK_WOOD, 1.42, 0.72, 0.77)
    return Model(pedestal.at(x=0.48).pair() + well + back + skiver + board,
                 parts=(drawer(DARK_WOOD, 0.56, 0.125, 0.42).at(0, 0.67, depth / 2),))


def two_door(finish: Finish, width: float, depth: float, low: float, splits: list[float]) -> Model:
    """A carcass on a plinth; `splits` are the heights of the tops of each door's panels."""
    high, leaf_m = splits[-1], width / 2 - 0.012
    levels = [low + 0.005, *splits]
    leaf = join(panel(finish, leaf_m, upper - lower).at(-leaf_m / 2, (lower + upper) / 2)
                for lower, upper in zip(levels, levels[1:]))
    leaf += knob().at(0.025 - leaf_m, min(1.05, high - 0.2), BOARD_M)
    body = (carcass(finish, width, high - low + 0.005, depth).at(y=low)
            + plinth(finish, width, depth, low) + side_panels(finish, width, depth, low, high))
    return Model(body, parts=door_pair(leaf, (leaf_m + 0.001, 0, depth / 2 + 0.001)))


@model
def wardrobe() -> Model:
    width, depth = 1.15, 0.56
    case = two_door(DARK_WOOD, width, depth, 0.13, [0.75, 1.93])
    crown = cornice(DARK_WOOD, width, depth + 0.02, 0.11).at(y=1.935)
    crown += crest(DARK_WOOD, 1.15, 0.13).at(0, 2.045, 0.3)
    rail = tube(BRASS, [(-0.56, 1.8), (0.56, 1.8)], 0.012)
    hanging = join((coat(FABRIC(tint)) + tube(BRASS, [(0, 0), (0, 0.06)], 0.003, 4))
                   .turn(y=80).at(x, 1.74) for x, tint in ((-0.42, "504840"), (-0.2, "603838")))
    ledge = shelf(DARK_WOOD, 0.5, depth, 0.95).at(x=0.32)
    ledge += block(DARK_WOOD, BOARD_M, 0.81, depth - 0.03).at(0.07, 0.145)
    return replace(case, body=case.body + crown + rail + hanging + ledge,
                   markers={"inside": (0.3, 0.95, 0.12)})


@model
def cupboard() -> Model:
    case = two_door(CREAM, 0.92, 0.42, 0.1, [1.065])
    fittings = top(WOOD, 1, 0.5, 1.1) + shelf(CREAM, 0.92, 0.42, 0.58)
    return replace(case, body=case.body + fittings, markers={"inside": (0, 0.58, 0.1)})


@model
def trunk() -> Model:
    width, height, depth = 0.9, 0.38, 0.5
    hide = LEATHER("4c4434")

    def vault(finish: Finish, outer: float, inner: float, length: float) -> Shape:
        outline = arc(outer, 0, 180, 8) + (arc(inner, 180, 0, 8) if inner else [])
        return prism(finish, outline, length).scale(y=0.55).turn(y=90)

    lid = vault(hide, 0.25, 0.225, width - 0.04) + vault(hide, 0.25, 0, 0.02).row(2, x=0.88)
    lid += vault(WOOD, 0.264, 0.24, 0.05).row(4, x=0.275)
    lid += box(BRASS, 0.04, 0.08, 0.008, 0.002).at(0, -0.05, 0.264)
    slats = box(WOOD, 0.05, height - 0.004, 0.014).row(4, x=0.275).at(z=0.255).fore_and_aft()
    corners = box(IRON, 0.07, 0.07, 0.07, 0.012).corners(0.425, 0.232)
    handles = grab_handle(IRON, 0.14, 0.035, 0.007).turn(x=35, y=90).at(0.45, 0.27).pair()
    lock = box(BRASS, 0.09, 0.09, 0.01, 0.003).at(0, 0.275, 0.252)
    lining = box(FABRIC("988c74"), 0.87, 0.16, 0.47, 0.02).at(y=0.02)
    return Model(tray(hide, width, height, depth) + slats + corners + handles + lock + lining,
                 markers={"inside": (0, 0.18, -0.04)},
                 parts=(Part("lid", lid.at(z=0.25), (0, height, -0.25), swing_deg=(-92, 0, 0)),))
