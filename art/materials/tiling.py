"""Tiles of clay and marble, and sheet flooring."""

import numpy as np

import ornament
import wear
from canvas import Canvas, Field, centred, mix, ramp
from drawing import disc, half_drop, placed, repeat, whorl
from layout import Pieces, diamonds, grid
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


def veins(canvas: Canvas, pieces: Pieces) -> Field:
    """Marble's figure, running a different way on each slab."""
    folds = canvas.noise(0.3, 3, 0.4)
    figure = np.exp(-np.abs(folds) * 14) * canvas.patches(0.2, -1.2, 2.5)
    figure += 0.3 * np.exp(-np.abs(folds) * 2.5) + 0.07 * canvas.noise(0.05, 2, 0.6)
    place = (pieces.along_m + 1j * pieces.across_m) * np.exp(3j * canvas.each(pieces.index))
    x, y = (canvas.each(pieces.index) * canvas.size_m for _ in range(2))
    return canvas.sample(figure, x + place.real, y + place.imag)


def marble_tiles(canvas: Canvas) -> Surface:
    """Black and white slabs laid corner to corner, their polish walked off."""
    pieces = diamonds(canvas, 5, 5)
    black = pieces.index % 2
    surface = Surface(canvas, (0.56, 0.53, 0.46), 0.27)
    surface.paint(black, (0.032, 0.034, 0.038))
    figure = veins(canvas, pieces)
    surface.shade(figure * mix(-0.85, 1.5, black) + 0.16 * canvas.each(pieces.index))
    surface.stain(0.2 * canvas.each(pieces.index), wear.DAMP)
    surface.paint(canvas.patches(0.3, -0.5, 3) * 0.1, (0.28, 0.26, 0.22))
    surface.roughness += 0.2 * canvas.patches(0.3, -1, 3) + 0.05 * canvas.each(pieces.index)
    surface.height += pieces.settle(canvas, 0.0004, 0.01) + 0.0002 * canvas.noise(0.15)
    wear.crack(surface, 14, 0.5)
    wear.scuff(surface, 700, 0.5)
    grout(surface, pieces, (0.11, 0.1, 0.08))
    return surface


def encaustic(canvas: Canvas) -> Surface:
    """Buff, black and blue clay inlaid in red; four tiles make each roundel."""
    pieces = grid(canvas, 8, 8)
    surface = Surface(canvas, (0.25, 0.062, 0.035), 0.42)
    buff, black, blue = (0.56, 0.39, 0.17), (0.028, 0.026, 0.028), (0.05, 0.12, 0.19)
    places = half_drop(canvas, 4, 4)
    rings = [(disc(0, radius_m, 64), ink)
             for radius_m, ink in ((0.238, 1.0), (0.229, 0.0), (0.194, 1.0), (0.186, 0.0))]
    beads = whorl([(disc(0.2115, 0.009), 1.0)], 36)
    lilies = whorl(placed(ornament.fleur_de_lis(0.14), 0.057 + 0.057j, 1j**-0.5), 4)
    inlays = (
        ([(disc(0, 0.235, 64), 1.0), (disc(0, 0.19, 64), 0.0)], places[0::2], black),
        (rings + beads + lilies + ornament.rosette(0, 0.035, 8), places[0::2], buff),
        (ornament.quatrefoil(0.112), places[1::2], buff),
        (ornament.quatrefoil(0.1), places[1::2], blue),
        (ornament.rosette(0, 0.07, 4), places[1::2], buff))
    rubbed = ramp(canvas.noise(0.04, detail=0.6) + canvas.each(pieces.index) * 1.2, 0.6, 3)
    for motif, at, clay in inlays:
        surface.paint(repeat(canvas, motif, at), clay)
    surface.paint(rubbed * 0.7, (0.24, 0.12, 0.075), 0.8)
    surface.shade(0.24 * canvas.each(pieces.index))
    surface.height += pieces.settle(canvas, 0.0003, 0.012) - 0.0002 * rubbed
    wear.crack(surface, 6, 0.3)
    wear.soil(surface, 0.4)
    grout(surface, pieces, (0.09, 0.08, 0.065))
    return surface
