"""The stone of a cathedral, from its catacombs to its roof."""

import numpy as np

import wear
from canvas import Canvas, Field, ramp
from layout import courses, grid
from masonry import cleave, per_piece, point, roughen, vary
from surface import Surface

LIMESTONE = (0.43, 0.39, 0.315)


def dress(surface: Surface, beds: Field) -> None:
    """Limestone's faint beds, and the strokes of the chisel that squared it."""
    canvas = surface.canvas
    tooling = canvas.noise(0.05, 0.12) * canvas.patches(0.15, -0.8, 2)
    surface.stain(0.09 * beds, wear.DAMP)
    surface.shade(0.025 * tooling)
    surface.height += 0.00012 * tooling + 0.0002 * beds


def ashlar(canvas: Canvas) -> Surface:
    pieces = courses(canvas, 5, 10, spread=0.3, wobble_m=0.0008)
    surface = Surface(canvas, LIMESTONE, 0.86)
    vary(surface, pieces, 0.3)
    dress(surface, per_piece(canvas, pieces, canvas.noise(0.06, 6, 0.4)))
    decay = per_piece(canvas, pieces, canvas.noise(0.3, 1.5, 0.45)) + canvas.each(pieces.index)
    spalled = ramp(decay - pieces.edge_m() * 6, 1.0, 1.25)
    under_joint = np.exp((pieces.across_m - pieces.width_m) / 0.16)
    drips = ramp(per_piece(canvas, pieces, canvas.noise(0.4, 0.08, 0.4)), -1, 2)
    crust = ramp(decay, -1.5, 2.5) * 0.35 + under_joint * drips * 0.6
    surface.stain(crust * (1 - 0.8 * spalled), wear.SOOT)
    surface.height += (pieces.settle(canvas, 0.002, 0.012)
                       - spalled * (0.003 + 0.0007 * canvas.noise(0.03, 2, 0.3)))
    roughen(surface, 0.00008, 2500)
    point(surface, pieces.edge_m(0.015), 0.012, 0.016, (0.14, 0.13, 0.11))
    damp = canvas.patches(0.3, 0.0, 2.5)
    surface.stain(damp * 0.35, wear.ALGAE)
    surface.roughness -= 0.25 * damp
    wear.streak(surface, 0.4)
    surface.even_out(0.35)
    return surface


def limestone(canvas: Canvas) -> Surface:
    surface = Surface(canvas, LIMESTONE, 0.82)
    dress(surface, canvas.noise(0.08, 4, 0.4))
    roughen(surface, 0.00005, 1200)
    surface.height += 0.0004 * canvas.noise(0.1, detail=0.2)
    surface.stain(canvas.patches(0.15, -1, 4) * 0.3, wear.SOOT)
    wear.streak(surface, 0.35)
    surface.even_out(0.1)
    return surface


def rubble_stone(canvas: Canvas) -> Surface:
    """Rough stones brought to rough courses, bedded in lime and furred with saltpetre."""
    stones = courses(canvas, 9, 16, spread=0.58, wobble_m=0.011)
    surface = Surface(canvas, (0.3, 0.265, 0.21), 0.88)
    vary(surface, stones, 0.45)
    cleave(surface, stones, 0.0025, 2.0)
    knocked_m = 0.007 * per_piece(canvas, stones, canvas.noise(0.16, detail=0.15))
    edge_m = (stones.edge_m(0.055) - np.abs(knocked_m)).clip(0)
    swell = 1 - np.exp(-edge_m / 0.025)
    surface.height += swell * (0.016 + stones.settle(canvas, 0.007, 0.07))
    surface.shade(0.7 * (swell - 0.7))
    roughen(surface, 0.00015, 1500)
    point(surface, edge_m, 0.006, 0.012, (0.19, 0.175, 0.145))
    surface.stain(canvas.patches(0.2, 0.3, 2) * 0.8, wear.ALGAE)
    surface.paint(canvas.patches(0.03, 0.3, 2) * canvas.patches(0.2, 0.3) * 0.4, (0.5, 0.5, 0.45))
    wear.streak(surface, 0.5)
    surface.even_out(0.25)
    return surface


def slate(canvas: Canvas) -> Surface:
    """A wet roof: each course laps the one below."""
    pieces = grid(canvas, 8, 10, bond=0.5)
    surface = Surface(canvas, (0.085, 0.095, 0.115), 0.4)
    vary(surface, pieces, 0.35)
    cleave(surface, pieces, 0.0005, 0.6)
    tail_m = (pieces.across_m - 0.008 * (1 + canvas.each(pieces.index))
              - 0.008 * canvas.patches(0.03, 0.2, 2.5))
    face = ramp(tail_m, -0.002, 0.003) * ramp(pieces.end_m, 0.001, 0.004)
    exposed = 1 - pieces.across_m / pieces.width_m
    surface.shade(-1.8 * (1 - face) - 0.8 * ramp(exposed, 0.25, 0) + 0.5 * ramp(tail_m, 0.012, 0))
    surface.height += face * (0.007 * exposed + pieces.settle(canvas, 0.0005, 0.015))
    surface.roughness += 0.08 * canvas.each(pieces.index)
    lichen = canvas.patches(0.02, 1.4, 0.5) * canvas.patches(0.2, 0) * face
    surface.paint(lichen * 0.7, (0.22, 0.23, 0.15), 0.85)
    wear.streak(surface, 0.5)
    return surface
