"""Brick, stone, plaster and concrete."""

import numpy as np

import wear
from canvas import Canvas, Field, centred, ramp
from layout import Pieces, courses, grid
from surface import Colour, Surface


def roughen(surface: Surface, relief_m: float, pits: int) -> None:
    """The grit and pitting of anything mineral."""
    canvas = surface.canvas
    grit = canvas.noise(0.012, detail=0.9)
    holes = wear.specks(canvas, pits, 0.005)
    surface.shade(0.07 * grit + 0.08 * canvas.noise(0.08, detail=0.8) - 0.7 * holes)
    surface.height += relief_m * (grit - holes * 5)
    surface.roughness += 0.03 * grit


def vary(surface: Surface, pieces: Pieces, stops: float) -> None:
    surface.shade(surface.canvas.each(pieces.index) * stops)
    surface.stain(surface.canvas.each(pieces.index) * stops, (1.14, 1.0, 0.8))


def per_piece(canvas: Canvas, pieces: Pieces, field: Field) -> Field:
    """Shift a field differently on each piece, so that it does not run across the joints."""
    return canvas.sample(field, canvas.x + canvas.each(pieces.index),
                         canvas.y + canvas.each(pieces.index))


def cleave(surface: Surface, pieces: Pieces, step_m: float, stretch: float) -> None:
    """Terraces where stone has split along its beds."""
    canvas = surface.canvas
    level = per_piece(canvas, pieces, canvas.noise(0.25, stretch, 0.42)) * 1.4
    terraces = np.floor(level) + ramp(level % 1, 0.0, 0.22)
    surface.height += step_m * (terraces + level * 0.5)
    surface.shade(0.06 * terraces)


def point(surface: Surface, edge_m: Field, joint_m: float, arris_m: float,
          mortar: Colour) -> None:
    """Chip and round the pieces' edges over `arris_m`, and fill the joints between them."""
    canvas = surface.canvas
    chips = canvas.patches(0.035, 0.6, 2) * 0.6 + 0.09 * canvas.noise(0.015, detail=0.6)
    inside_m = edge_m - joint_m / 2 - chips * arris_m
    joint = ramp(inside_m, 0.001, -0.0015)
    sand, raked = canvas.noise(0.004), canvas.patches(0.15, 0.3, 1.5)
    surface.paint(joint, mortar, 0.95)
    surface.shade(joint * (0.14 * sand - raked * 0.9))
    surface.stain(np.exp(-np.abs(inside_m) / (arris_m * 0.4)) * 0.45, wear.DIRT)
    shoulder = (1 - (inside_m / arris_m).clip(0, 1)) ** 2
    surface.height *= 1 - joint
    surface.height += joint * (0.0003 * sand - 0.002 * raked) - shoulder * arris_m * 0.6


def brick(canvas: Canvas) -> Surface:
    pieces = grid(canvas, 9, 26, bond=0.5)
    surface = Surface(canvas, (0.3, 0.135, 0.088), 0.85)
    vary(surface, pieces, 0.38)
    firing = per_piece(canvas, pieces, canvas.noise(0.1, 2, 0.7))
    surface.paint(ramp(firing + canvas.each(pieces.index), 0.5, 2.8) * 0.8, (0.11, 0.08, 0.075))
    surface.paint(ramp(firing, -0.6, -2.6) * 0.6, (0.48, 0.29, 0.16))
    surface.height += pieces.settle(canvas, 0.0015, 0.02) + 0.0005 * firing
    roughen(surface, 0.00028, 2500)
    edge_m = canvas.warp(pieces.edge_m(0.008), 0.15, 0.001) + 0.001 * canvas.each(pieces.index)
    point(surface, edge_m, 0.009, 0.007, (0.4, 0.36, 0.3))
    surface.paint(canvas.patches(0.25, 0.2, 2.5) * 0.2, (0.55, 0.52, 0.47))
    wear.streak(surface, 0.6)
    return surface


def stone(canvas: Canvas) -> Surface:
    pieces = courses(canvas, 10, 16, spread=0.42, wobble_m=0.004)
    surface = Surface(canvas, (0.34, 0.315, 0.265), 0.88)
    vary(surface, pieces, 0.36)
    cleave(surface, pieces, 0.0022, 2.0)
    surface.height += pieces.settle(canvas, 0.003, 0.04) + 0.0012 * canvas.noise(0.04, detail=0.3)
    roughen(surface, 0.0002, 6000)
    point(surface, pieces.edge_m(0.035), 0.012, 0.02, (0.27, 0.25, 0.21))
    surface.stain(canvas.patches(0.2, 0.5, 2), (0.68, 0.76, 0.58))
    surface.paint(canvas.patches(0.025, 1.7, 0.5) * canvas.patches(0.3, 0) * 0.6, (0.5, 0.5, 0.42))
    wear.streak(surface, 0.6)
    surface.even_out(0.3)
    return surface


def flagstones(canvas: Canvas) -> Surface:
    pieces = courses(canvas, 3, 4, spread=0.35, wobble_m=0.002)
    surface = Surface(canvas, (0.235, 0.22, 0.19), 0.72)
    vary(surface, pieces, 0.26)
    cleave(surface, pieces, 0.0011, 1.4)
    surface.height += pieces.settle(canvas, 0.002, 0.012)
    surface.roughness -= 0.14 * ramp(pieces.edge_m(), 0.02, 0.2)
    roughen(surface, 0.00014, 700)
    wear.crack(surface, 4, 0.6)
    surface.stain(ramp(pieces.edge_m(0.1), 0.07, 0) * canvas.patches(0.15, -1, 2), (0.7, 0.73, 0.6))
    point(surface, pieces.edge_m(0.025), 0.011, 0.013, (0.1, 0.092, 0.07))
    wear.soil(surface, 0.35)
    return surface


def plaster(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.62, 0.595, 0.52), 0.85)
    trowel = canvas.blur(wear.scratches(canvas, 260, 0.5, width_m=0.09), 0.003)
    flaked = ramp(canvas.noise(0.035, detail=0.5) + 0.8 * canvas.noise(0.3), 3.0, 3.15)
    surface.height += (0.0005 * trowel + 0.0005 * canvas.noise(0.2, detail=0.2)
                       + 0.00005 * canvas.noise(0.005) - 0.0006 * flaked)
    surface.shade(0.05 * trowel + 0.015 * canvas.noise(0.005))
    surface.roughness -= 0.1 * trowel
    surface.paint(flaked * 0.7, (0.48, 0.41, 0.34), 0.95)
    wear.crack(surface, 7, 0.8, 0.45)
    wear.dampen(surface, 0.28, stretch=0.8)
    wear.soil(surface, 0.15)
    return surface


def concrete(canvas: Canvas) -> Surface:
    """Cast against boards, whose grain and seams it has kept."""
    shutters = courses(canvas, 1, 8, spread=0.1, wobble_m=0.0005)
    surface = Surface(canvas, (0.32, 0.315, 0.29), 0.88)
    imprint = per_piece(canvas, shutters, canvas.noise(0.012, 20, 0.5))
    fins = shutters.joint(0.005) * canvas.patches(0.1, -1, 1.5)
    surface.shade(0.07 * canvas.each(shutters.index) + 0.03 * imprint - 0.3 * fins)
    surface.height += shutters.settle(canvas, 0.0007, 0.001) + 0.00014 * imprint + 0.001 * fins
    ties = ramp(np.hypot(centred(canvas.x - 0.5, 1), centred(canvas.y - 0.6, 1)), 0.014, 0.009)
    surface.shade(-1.1 * ties)
    surface.height -= 0.004 * ties
    roughen(surface, 0.00016, 1600)
    wear.crack(surface, 4, 0.9, 0.7)
    wear.dampen(surface, 0.22, stretch=0.8)
    surface.stain(canvas.blur(fins, 0.012) * 2, wear.DIRT)
    wear.crack(surface, 5, 0.7)
    wear.soil(surface, 0.4)
    surface.even_out(0.15)
    return surface
