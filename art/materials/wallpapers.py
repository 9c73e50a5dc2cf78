"""Three printed papers, hung in 0.5 m strips and aged alike."""

import numpy as np

import ornament
import wear
from canvas import Canvas, Field, centred, ramp
from drawing import disc, half_drop, mirrored, placed, repeat
from layout import grid
from surface import Colour, Surface


def print_on(surface: Surface, pattern: Field, ink: Colour, roughness: float = 0.75) -> None:
    """Ink stands a little proud of the paper and has rubbed thin in places."""
    canvas = surface.canvas
    cover = pattern * (1 - 0.45 * canvas.patches(0.2, 0.0, 2)) * (1 - canvas.patches(0.006, 1, 3))
    surface.paint(cover, ink, roughness)
    surface.height += cover * 0.00022


def hang(surface: Surface) -> Surface:
    """Add seams that lift and tear, blisters, fading and damp."""
    canvas = surface.canvas
    strips = grid(canvas, 4, 1)
    seam_m = np.abs(centred(canvas.x - 0.125, 0.5))
    loose = ramp(canvas.noise(0.25, detail=0.5), 0.0, 2.0)
    surface.shade(0.035 * canvas.sample(canvas.each(strips.index), canvas.x - 0.125, canvas.y))
    surface.shade(0.025 * canvas.noise(0.004, 0.4))
    torn = ramp(canvas.noise(0.09, 0.5, 0.55) - seam_m * 90, 1.25, 1.4)
    surface.paint(torn * 0.85, (0.5, 0.45, 0.34), 0.95)
    surface.stain(ramp(seam_m, 0.0024, 0.0004) * (0.35 + loose), wear.DIRT)
    surface.stain(np.exp(-seam_m / 0.018) * loose * 0.6, wear.DAMP)
    surface.stain(wear.specks(canvas, 350, 0.005) * 0.6, wear.DAMP)
    surface.height += (np.exp(-seam_m / 0.008) * loose * 0.0016 - torn * 0.0005
                       + 0.0005 * ramp(canvas.noise(0.12, 0.4, 0.1), 0.5, 3)
                       + 0.00003 * canvas.noise(0.004))
    wear.dampen(surface, 0.55)
    wear.streak(surface, 0.3)
    wear.soil(surface, 0.2)
    surface.even_out(0.12)
    return surface


def wallpaper(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.19, 0.25, 0.175), 0.85)
    motif = ornament.damask_bouquet() + ornament.ogee_vine(0.5, canvas.size_m / 3)
    print_on(surface, repeat(canvas, motif, half_drop(canvas, 4, 3)), (0.39, 0.44, 0.3), 0.58)
    return hang(surface)


def wallpaper_stripe(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.6, 0.53, 0.39), 0.85)
    period_m = canvas.size_m / 12
    offset_m = np.abs(centred(canvas.x - period_m / 2, period_m))
    band = ramp(offset_m, 0.04, 0.038) + ramp(np.abs(offset_m - 0.049), 0.003, 0.001)
    surface.paint(band * (1 - 0.2 * canvas.patches(0.2, -0.5, 3)), (0.31, 0.125, 0.1), 0.68)
    print_on(surface, ramp(np.abs(offset_m - 0.031), 0.002, 0.0005), (0.5, 0.35, 0.2))
    places = [complex(column * period_m, row * period_m / 2)
              for column in range(12) for row in range(24)]
    motif = ornament.rosette(0, 0.014, 4) + [(disc(0.25j * period_m, 0.003), 1.0)]
    print_on(surface, repeat(canvas, motif, places), (0.38, 0.27, 0.15))
    return hang(surface)


def wallpaper_floral(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.29, 0.355, 0.385), 0.85)
    places = half_drop(canvas, 8, 8)
    dots = mirrored([(disc(0.125 + at, 0.003), 1.0) for at in (0.007j, -0.004j + 0.006)])
    print_on(surface, repeat(canvas, dots, places), (0.55, 0.57, 0.52))
    for first, lean, petal in ((0, 1.2 + 0.35j, (0.68, 0.63, 0.52)),
                               (1, 1.05 - 0.45j, (0.58, 0.35, 0.34))):
        layers = ((ornament.sprig_foliage(), (0.12, 0.2, 0.15)), (ornament.sprig_blossom(), petal))
        for motif, ink in layers:
            print_on(surface, repeat(canvas, placed(motif, 0, lean), places[first::2]), ink)
    return hang(surface)
