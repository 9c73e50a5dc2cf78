"""Hanging cloth: dust sheets and curtains."""

from math import atan2, copysign, cos, exp, sin, tau
from typing import Sequence

from mathutils import Vector

from toolkit.finishes import BRASS, FABRIC, LINEN
from toolkit.joinery import finial
from toolkit.model import Model, model
from toolkit.primitives import SMOOTH_DEG, circle, drum, hoop, loft, sheet, tube
from toolkit.shape import Point, Shape

SHEET_SIDES = 64


def folds(angle: float, height: float) -> float:
    """Uneven ridges from -1 to 1 that wander a little as they fall."""
    phase = 6 * angle + 1.1 * sin(2 * angle + 1) + 0.5 * sin(5 * angle + height * 2.2)
    return 1 - 2 * abs(sin(phase)) ** 1.4


def dust_sheet(levels: Sequence[Point], roundness: float) -> Shape:
    """Cloth over levels of (y, half width, back z, front z, fold depth), from the floor up."""
    def ring(y: float, half_width: float, back: float, front: float, fold: float) -> list[Point]:
        points: list[Point] = []
        for x, z in circle(SHEET_SIDES):
            out = fold * folds(atan2(x, z), y)
            wide, deep = (copysign(abs(value) ** roundness, value) for value in (x, z))
            points.append((wide * half_width + x * out, y,
                           (back + front + deep * (front - back)) / 2 + z * out))
        return points
    return loft(LINEN, [ring(*level) for level in levels]).creased(SMOOTH_DEG)


@model
def sheeted_chair() -> Model:
    def sag_between_arms(point: Vector) -> Point:
        lap = exp(-(point.x / 0.26) ** 4 - ((point.y - 0.62) / 0.2) ** 2)
        return point.x, point.y - 0.16 * lap * min(1, max(0, point.z * 5 + 1.5)), point.z

    levels = [(0, 0.5, -0.5, 0.5, 0.05), (0.04, 0.46, -0.46, 0.46, 0.04),
              (0.25, 0.44, -0.45, 0.44, 0.03), (0.45, 0.44, -0.45, 0.43, 0.015),
              (0.58, 0.44, -0.45, 0.42, 0.005), (0.635, 0.42, -0.45, 0.38, 0.002),
              (0.65, 0.39, -0.45, 0.28, 0.002), (0.655, 0.375, -0.45, 0.1, 0.006),
              (0.68, 0.365, -0.45, -0.08, 0.012), (0.78, 0.35, -0.46, -0.18, 0.014),
              (0.92, 0.345, -0.47, -0.23, 0.008), (1.02, 0.33, -0.47, -0.27, 0.003),
              (1.07, 0.27, -0.45, -0.31, 0), (1.09, 0.12, -0.4, -0.36, 0)]
    return Model(dust_sheet(levels, 0.5).warp(sag_between_arms))


@model
def sheeted_figure() -> Model:
    def tilt_head(point: Vector) -> Point:
        above_neck = max(0, point.y - 1.56)
        return point.x + above_neck * 0.16, point.y, point.z + above_neck * 0.14

    levels = [(0, 0.36, -0.32, 0.32, 0.07), (0.05, 0.3, -0.26, 0.26, 0.055),
              (0.35, 0.27, -0.22, 0.22, 0.048), (0.7, 0.25, -0.19, 0.18, 0.038),
              (1, 0.235, -0.15, 0.15, 0.026), (1.2, 0.23, -0.13, 0.15, 0.018),
              (1.35, 0.235, -0.125, 0.16, 0.007), (1.46, 0.24, -0.12, 0.125, 0.004),
              (1.52, 0.215, -0.11, 0.105, 0.004), (1.56, 0.145, -0.1, 0.095, 0.008),
              (1.61, 0.098, -0.095, 0.095, 0.01), (1.68, 0.088, -0.098, 0.108, 0.006),
              (1.76, 0.09, -0.102, 0.104, 0.002), (1.82, 0.075, -0.085, 0.085, 0),
              (1.86, 0.04, -0.048, 0.045, 0), (1.87, 0, 0, 0, 0)]
    return Model(dust_sheet(levels, 0.9).warp(tilt_head))


@model
def curtains() -> Model:
    # Rows of (inner x, outer x, y) from the hem up, gathered at the tie-back.
    rows = [(0.66, 0.95, -1.05), (0.69, 0.94, -0.6), (0.77, 0.92, -0.32), (0.76, 0.92, -0.24),
            (0.62, 0.935, -0.03), (0.51, 0.945, 0.25), (0.46, 0.95, 0.55), (0.45, 0.95, 0.83)]

    def pleated(u: float, v: float) -> Point:
        inner, outer, y = rows[round(v * (len(rows) - 1))]
        depth = 0.038 * cos(u * 5 * tau + 0.7 * sin(u * 9 + y * 2))
        return inner + (outer - inner) * u, y, 0.09 + depth

    cloth = sheet(FABRIC("68302e"), pleated, 30, len(rows) - 1).two_sided()
    tie = hoop(FABRIC("a88c50"), 0.09, 0.011, 10).scale(z=0.7).turn(z=18).at(0.85, -0.28, 0.09)
    rings = hoop(BRASS, 0.026, 0.004, 6).turn(z=90).row(5, x=0.1).at(0.7, 0.85, 0.09)
    end = finial(BRASS, 0.028).turn(z=-90).at(1, 0.86, 0.09)
    bracket = drum(BRASS, 0.012, 0.09, 6).forward().at(0.97, 0.86)
    rail = tube(BRASS, [(-1, 0.86, 0.09), (1, 0.86, 0.09)], 0.013, 8)
    return Model((cloth + tie + rings + end + bracket).pair() + rail, "wall")
