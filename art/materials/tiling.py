"""Fired tiles and sheet flooring."""

import numpy as np

import wear
from canvas import Canvas, Field, centred, ramp
from layout import Pieces, grid
from surface import Colour, Surface


def crazing(canvas: Canvas, size_m: float) -> Field:
    """The net of hairlines in an old glaze."""
    return ramp(canvas.cells(size_m).edge_m, canvas.pixel_m * 0.8, 0.0)


def grout(surface: Surface, pieces: Pieces, colour: Colour) -> None:
    """Cushioned, chipped edges and the dirty joints between them."""
    canvas = surface.canvas
    edge_m = pieces.edge_m(0.006)
    chips = ramp(canvas.noise(0.025, detail=0.4) - edge_m * 130, 1.6, 1.8)
    joint = ramp(edge_m, 0.003, 0.0012)
    surface.stain(np.exp(-edge_m / 0.012) * canvas.patches(0.25, -1, 2.5) * 0.7, wear.DIRT)
    surface.paint(chips, (0.3, 0.24, 0.18), 0.9)
    surface.paint(joint, colour, 0.95)
    surface.stain(joint * canvas.patches(0.2, -0.5, 2) * 1.3, wear.DIRT)
    surface.height -= 0.0016 * ramp(edge_m, 0.008, 0) + 0.001 * chips


def tiles(canvas: Canvas) -> Surface:
    pieces = grid(canvas, 8, 8)
    surface = Surface(canvas, (0.52, 0.48, 0.4), 0.36)
    surface.paint((pieces.index + pieces.index // 8) % 2, (0.05, 0.05, 0.052))
    surface.shade(0.12 * canvas.each(pieces.index) + 0.05 * canvas.noise(0.03, detail=0.9))
    surface.paint(canvas.patches(0.2, 0.0, 3) * 0.2, (0.3, 0.27, 0.22), 0.9)
    surface.roughness += 0.06 * canvas.each(pieces.index)
    surface.height += pieces.settle(canvas, 0.0003, 0.01) + 0.00008 * canvas.noise(0.04)
    wear.crack(surface, 6, 0.35)
    wear.scuff(surface, 500, 0.6)
    wear.soil(surface, 0.4)
    grout(surface, pieces, (0.15, 0.135, 0.11))
    return surface


def wall_tiles(canvas: Canvas) -> Surface:
    pieces = grid(canvas, 10, 20, bond=0.5)
    surface = Surface(canvas, (0.64, 0.63, 0.55), 0.18)
    surface.stain(0.13 * canvas.each(pieces.index), wear.DAMP)
    surface.stain(0.45 * crazing(canvas, 0.03) * ramp(canvas.each(pieces.index), 0, 1), wear.DIRT)
    surface.height += pieces.settle(canvas, 0.0003, 0.016) + 0.00012 * canvas.noise(0.05)
    wear.crack(surface, 5, 0.4, 0.7)
    grout(surface, pieces, (0.3, 0.275, 0.22))
    wear.streak(surface, 0.45)
    wear.soil(surface, 0.25)
    return surface


def linoleum(canvas: Canvas) -> Surface:
    """Marbled sheets a metre wide, curling at their seams."""
    surface = Surface(canvas, (0.18, 0.26, 0.19), 0.4)
    marbling = canvas.warp(canvas.noise(0.09, 0.12, 0.7), 0.12, 0.003)
    surface.paint(ramp(marbling, 0.3, 2.4) * 0.55, (0.34, 0.44, 0.34))
    surface.paint(ramp(marbling, -0.4, -2.4) * 0.55, (0.07, 0.16, 0.115))
    surface.paint(canvas.patches(0.3, 0.3, 2.5) * 0.4, (0.27, 0.3, 0.21), 0.8)
    seam_m = np.abs(centred(canvas.x, 1.0))
    broken = ramp(canvas.noise(0.06, 0.6, 0.5) - seam_m * 110, 1.1, 1.3)
    gap = np.maximum(ramp(seam_m, 0.0028, 0.0008), broken)
    surface.stain(np.exp(-seam_m / 0.015) * 0.5, wear.DIRT)
    surface.paint(gap, (0.06, 0.05, 0.035), 0.9)
    surface.height += (0.0014 * np.exp(-seam_m / 0.02) * canvas.patches(0.3, -1, 3) - 0.0012 * gap
                       + 0.0004 * canvas.noise(0.14, 4))
    wear.crack(surface, 5, 0.3, 0.6)
    wear.scuff(surface, 700, 1.0)
    wear.dampen(surface, 0.35, stretch=1.0)
    wear.soil(surface, 0.3)
    return surface
