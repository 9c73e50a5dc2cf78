"""Hard finishes. All but brass are near white, for props to tint."""

import wear
from canvas import Canvas, ramp
from surface import Surface
from tiling import crazing


def paint(canvas: Canvas) -> Surface:
    """Brushed gloss, split along the grain and chipped down to its undercoat."""
    surface = Surface(canvas, (0.8, 0.79, 0.75), 0.45)
    brush = canvas.noise(0.005, 25, 0.4)
    decay = canvas.noise(0.016, 2.5, 0.55) + 0.3 * canvas.noise(0.1)
    chips = ramp(decay, 2.55, 2.75)
    splits = wear.scratches(canvas, 220, 0.09, spread_deg=6) * ramp(decay, -0.5, 1.5)
    surface.shade(0.012 * brush - 0.45 * splits)
    surface.paint(chips, (0.5, 0.46, 0.39), 0.8)
    surface.paint(ramp(decay, 3.2, 3.4), (0.27, 0.21, 0.15))
    surface.height += 0.00005 * brush - 0.0004 * chips - 0.0002 * splits
    wear.scuff(surface, 60, 0.25)
    wear.soil(surface, 0.22)
    return surface


def metal(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.78, 0.78, 0.77), 0.4)
    brushing = canvas.noise(0.003, 30)
    tarnish = canvas.patches(0.1, -2.0, 6)
    pits = wear.specks(canvas, 700, 0.003) * (0.25 + tarnish)
    surface.stain(0.3 * tarnish + 0.8 * pits + 0.02 * brushing, wear.DIRT)
    surface.roughness += 0.2 * tarnish + 0.025 * brushing + 0.2 * pits
    surface.height += 0.00025 * canvas.noise(0.08) - 0.0002 * pits
    wear.scuff(surface, 500, 0.6)
    return surface


def porcelain(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.84, 0.83, 0.79), 0.13)
    lines = crazing(canvas, 0.025) * (0.25 + 0.75 * canvas.patches(0.15, -1, 2.5))
    surface.stain(0.45 * lines + 0.15 * canvas.patches(0.2, 0, 2.5), wear.DAMP)
    surface.roughness += 0.12 * lines
    surface.height += 0.0001 * canvas.noise(0.07) - 0.00003 * lines
    wear.soil(surface, 0.12)
    return surface


def brass(canvas: Canvas) -> Surface:
    """Hand-beaten and polished, browning where the cloth has missed."""
    surface = Surface(canvas, (0.72, 0.5, 0.17), 0.33)
    tarnish = canvas.patches(0.06, -3.0, 7)
    surface.stain(tarnish, (0.62, 0.57, 0.55))
    surface.paint(canvas.patches(0.012, 1.4, 1) * ramp(tarnish, 0.5, 1), (0.14, 0.25, 0.19), 0.8)
    surface.roughness += 0.16 * (tarnish - 0.3)
    surface.height += 0.6 * canvas.blur(canvas.cells(0.03).centre_m ** 2, 0.003)
    wear.scuff(surface, 300, 0.4)
    return surface
