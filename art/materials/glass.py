"""Leaded windows. Their colour is the light that comes through them."""

import numpy as np
from scipy import ndimage

import emblems
import wear
from canvas import Canvas, Field, centred, ramp
from drawing import SUPERSAMPLING, Shape, mirrored, placed, rasterise
from emblems import COBALT, FLESH, GLASS, GOLD, GREEN, NIGHT, RUBY, SKY, VIOLET, WHITE, medallion
from layout import diamonds
from surface import Surface

LIGHT_WIDTH_M = 1.5
PANEL_HEIGHT_M = 1.0
LEAD = (0.008, 0.008, 0.009)


def glaze(surface: Surface, index: Field, edge_m: Field, lead_m: float) -> None:
    """Make each piece uneven, as blown glass is, and set it in cames."""
    canvas = surface.canvas
    x, y = canvas.x + canvas.each(index), canvas.y + canvas.each(index)
    thickness = canvas.sample(canvas.noise(0.09, 0.5, 0.25), x, y)
    surface.shade(0.24 * thickness - 1.1 * np.exp(-edge_m / 0.014) + 0.15)
    came = ramp(edge_m, (lead_m + canvas.pixel_m) / 2, (lead_m - canvas.pixel_m) / 2)
    surface.paint(came, LEAD, 0.6)
    surface.height += 0.0015 * canvas.blur(came, 0.003) + 0.0002 * canvas.blur(thickness, 0.006)


def cut_lines(canvas: Canvas, pieces: Field) -> Field:
    """Distance to the nearest change in a supersampled map of pieces."""
    changes = (pieces != np.roll(pieces, 1, 0)) | (pieces != np.roll(pieces, 1, 1))
    margin = 32 * SUPERSAMPLING
    fine = ndimage.distance_transform_edt(~np.pad(changes, margin, "wrap"))
    inner = np.s_[margin:-margin:SUPERSAMPLING]
    return fine[inner, inner] * canvas.pixel_m / SUPERSAMPLING


def window(canvas: Canvas, design: list[Shape], field: tuple[int, int]) -> Surface:
    """A design over small quarries in the two colours of `field`."""
    numbered = ((outline, number) for number, (outline, _) in enumerate(design, 1))
    fine = np.asarray(rasterise(canvas, numbered, "I"))
    piece, edge_m = fine[::SUPERSAMPLING, ::SUPERSAMPLING], cut_lines(canvas, fine)
    quarries, bare = diamonds(canvas, 28, 27), piece == 0
    glass = np.array([0, *(glass for _, glass in design)], dtype=int)[piece]
    glass = np.where(bare, np.array(field)[quarries.index % 2], glass)
    index = np.where(bare, len(design) + 1 + quarries.index, piece)
    edge_m = np.where(bare, np.minimum(edge_m, quarries.edge_m()), edge_m)
    surface = Surface(canvas, (1, 1, 1), 0.25)
    surface.colour = GLASS[glass]
    surface.shade(0.55 * canvas.each(index) + 0.15)
    surface.stain(canvas.each(index) * (glass != WHITE) * (glass != FLESH), (1.1, 1.4, 0.95))
    glaze(surface, index, edge_m, 0.009)
    saddle_bars = ramp(np.abs(centred(canvas.y, PANEL_HEIGHT_M)), 0.009, 0.006)
    surface.paint(saddle_bars, LEAD, 0.6)
    surface.stain(wear.specks(canvas, 5000, 0.005) + canvas.patches(0.25, 0, 3), wear.DIRT)
    wear.streak(surface, 0.5)
    return surface


def lights(medallions: list[list[Shape]], spandrel: list[Shape],
           border: list[Shape]) -> list[Shape]:
    """Two lights side by side, each of three medallions between borders."""
    edges = mirrored(placed(border, 0.65 + 0.25j) + placed(border, 0.65 - 0.25j))
    centres = [complex((column + 0.5) * LIGHT_WIDTH_M, (row + 0.5) * PANEL_HEIGHT_M)
               for column in range(2) for row in range(3)]
    panels = [shape for at, roundel in zip(centres, medallions)
              for shape in placed(edges + roundel, at)]
    return panels + [shape for at in centres
                     for shape in placed(spandrel, at + 0.5j * PANEL_HEIGHT_M)]


def stained_glass(canvas: Canvas) -> Surface:
    medallions = [
        medallion(emblems.rose(), SKY, GOLD), medallion(emblems.angel(), RUBY, GREEN),
        medallion(emblems.dove(), COBALT, RUBY), medallion(emblems.chalice(), RUBY, GOLD),
        medallion(emblems.lily(), VIOLET, RUBY), medallion(emblems.crown(), RUBY, GREEN)]
    design = lights(medallions, emblems.spandrel(GREEN, RUBY), emblems.border(RUBY, GREEN))
    return window(canvas, design, (COBALT, COBALT))


def stained_glass_blue(canvas: Canvas) -> Surface:
    medallions = [
        medallion(emblems.lily(), COBALT, SKY), medallion(emblems.moon(), NIGHT, VIOLET),
        medallion(emblems.star(), COBALT, SKY), medallion(emblems.star(), NIGHT, VIOLET),
        medallion(emblems.dove(), COBALT, SKY), medallion(emblems.moon(), COBALT, SKY)]
    design = lights(medallions, emblems.spandrel(SKY, VIOLET), emblems.border(COBALT, SKY))
    return window(canvas, design, (COBALT, NIGHT))


def leaded_glass(canvas: Canvas) -> Surface:
    quarries = diamonds(canvas, 8, 5)
    surface = Surface(canvas, (0.3, 0.4, 0.46), 0.2)
    surface.shade(0.3 * canvas.each(quarries.index))
    surface.stain(canvas.each(quarries.index), (1.06, 1.04, 0.86))
    surface.height += quarries.settle(canvas, 0, 0.03)
    glaze(surface, quarries.index, quarries.edge_m(), 0.008)
    wear.streak(surface, 0.5)
    return surface
