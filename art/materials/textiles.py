"""Carpet, cloth and hide."""

from collections.abc import Iterable

import numpy as np

import ornament
import wear
from canvas import Canvas, Field, centred, mix, ramp, wave
from drawing import half_drop, placed, repeat, whorl
from layout import grid
from surface import Colour, Surface


def weave(surface: Surface, pitch_px: int, strength: float) -> Field:
    """A plain weave of slubby threads, `pitch_px` apart. Returns its height from 0 to 1."""
    canvas = surface.canvas
    pitch_m = pitch_px * canvas.pixel_m
    warp_on_top = 0.5 + 0.5 * wave(canvas.x, 2 * pitch_m) * wave(canvas.y, 2 * pitch_m)
    slubs = mix(canvas.noise(pitch_m, 14), canvas.noise(pitch_m * 14, 1 / 14), warp_on_top)
    surface.shade(strength * (0.1 * slubs + 0.3 * (warp_on_top - 0.5)))
    surface.height += strength * (0.00016 * slubs + 0.0005 * warp_on_top)
    return warp_on_top


def weave_in(surface: Surface, figures: Iterable[tuple[Field, Colour]]) -> None:
    """Figures in coloured yarn, whose edges the pile blurs."""
    tufts = surface.canvas.wobble(0.004, 0.0009)
    for figure, yarn in figures:
        surface.paint(surface.canvas.sample(figure, *tufts) * 0.8, yarn)


def carpet(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.21, 0.03, 0.029), 0.95)
    period_m = canvas.size_m / 8
    trellis_m = np.minimum(*(np.abs(centred(canvas.x + sign * canvas.y + period_m / 2, period_m))
                             for sign in (1, -1)))
    places = half_drop(canvas, 8, 8)
    layers = (
        (ramp(np.abs(trellis_m - 0.009), 0.006, 0.003), (0.085, 0.018, 0.025)),
        (repeat(canvas, ornament.carpet_figure(), places[0::2]), (0.36, 0.21, 0.1)),
        (repeat(canvas, ornament.rosette(0, 0.042, 8), places[1::2]), (0.055, 0.04, 0.06)),
        (repeat(canvas, ornament.rosette(0, 0.018, 4), places[1::2]), (0.42, 0.3, 0.18)))
    weave_in(surface, layers)
    pile = canvas.noise(0.004)
    bald = ramp(canvas.noise(0.22, detail=0.7) + 0.35 * pile, 0.2, 3.0)
    surface.paint(bald * (0.2 + 0.55 * weave(surface, 2, 0.3)), (0.22, 0.15, 0.1))
    surface.shade(0.13 * pile + 0.07 * canvas.noise(0.04, detail=0.6))
    surface.height += 0.0003 * pile - 0.002 * bald + 0.0006 * canvas.noise(0.1)
    wear.dampen(surface, 0.5, stretch=1.0)
    return surface


def padding(canvas: Canvas) -> Surface:
    cushions = grid(canvas, 4, 4)
    surface = Surface(canvas, (0.56, 0.51, 0.39), 0.9)
    place = (cushions.along_m - 0.25) + 1j * (cushions.across_m - 0.25)
    radius_m, edge_m = np.abs(place), cushions.edge_m(0.03)
    swell = (1 - np.exp(-cushions.end_m / 0.05)) * (1 - np.exp(-cushions.side_m / 0.05))
    ring = 0.05 * np.exp(1j * np.angle(place))
    pleats = canvas.sample(canvas.noise(0.022), ring.real + canvas.each(cushions.index),
                           ring.imag + canvas.each(cushions.index))
    pleats *= ramp(radius_m, 0.2, 0.02) * ramp(radius_m, 0.01, 0.06)
    puckers = np.exp(-edge_m / 0.025) * np.where(
        cushions.end_m < cushions.side_m, canvas.noise(0.018, 6), canvas.noise(0.11, 1 / 6))
    button = ramp(radius_m, 0.021, 0.016)
    surface.height += (0.045 * swell - 0.03 * np.exp(-radius_m / 0.055) * (1 - button)
                       - button * (0.013 + 14 * radius_m**2) + 0.0022 * pleats + 0.0011 * puckers
                       + 0.0012 * canvas.noise(0.12, detail=0.1))
    stitches = ramp(np.abs(edge_m - 0.014), 0.002, 0.0005) * ramp(
        wave(canvas.x + canvas.y, 0.0125), -0.4, 0.2)
    surface.stain(np.exp(-edge_m / 0.012) * 1.3 + (1 - swell) * 0.4 + stitches * 0.7
                  + ramp(np.abs(radius_m - 0.02), 0.006, 0) + 0.5 * button - 0.12 * pleats
                  + 0.12 * canvas.each(cushions.index), wear.DIRT)
    weave(surface, 2, 0.4)
    wear.dampen(surface, 0.45)
    wear.streak(surface, 0.6)
    surface.even_out(0.2)
    return surface


def fabric(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.78, 0.77, 0.74), 0.92)
    weave(surface, 2, 0.75)
    surface.height += 0.0006 * canvas.noise(0.08, 2, 0.1)
    wear.soil(surface, 0.2)
    return surface


def leather(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.76, 0.74, 0.71), 0.5)
    pebbles = ramp(canvas.cells(0.008).edge_m, 0, 0.002)
    creases = ramp(canvas.cells(0.06, 0.14).edge_m, 0.002, 0) * canvas.patches(0.12, -0.6, 2)
    creases += 0.5 * wear.scratches(canvas, 260, 0.12, spread_deg=25)
    surface.shade(0.08 * (pebbles - 0.5) - 0.35 * creases)
    surface.height += 0.00016 * pebbles - 0.0004 * creases + 0.0005 * canvas.noise(0.08)
    surface.roughness += 0.2 * creases - 0.06 * pebbles
    wear.soil(surface, 0.25)
    return surface


def curtain(canvas: Canvas) -> Surface:
    surface = Surface(canvas, (0.18, 0.018, 0.022), 0.8)
    x = canvas.x + 0.017 * canvas.noise(1.2, 0.14)
    folds = wave(x, 1 / 7) + 0.3 * wave(x, 1 / 14) * canvas.noise(0.9, 0.12)
    surface.height += 0.017 * folds + 0.00005 * canvas.noise(0.004)
    surface.shade(0.22 * folds + 0.1 * canvas.noise(0.04, 0.5, 0.8))
    faded = ramp(folds, 0.3, 1.3) * canvas.patches(0.2, -1.5, 3)
    surface.paint(faded * 0.35, (0.33, 0.14, 0.12), 0.95)
    return surface


def red_carpet(canvas: Canvas) -> Surface:
    """A church runner: crimson, powdered with lilies, and trodden flat."""
    surface = Surface(canvas, (0.17, 0.013, 0.019), 0.95)
    places = half_drop(canvas, 5, 5)
    frame = ornament.quatrefoil(0.135) + ornament.quatrefoil(0.118, 0.0)
    lilies = whorl(placed(ornament.fleur_de_lis(0.075), 0.045j), 4)
    weave_in(surface, [
        (repeat(canvas, frame + lilies, places[0::2]), (0.025, 0.004, 0.01)),
        (repeat(canvas, ornament.rosette(0, 0.04, 4), places[1::2]), (0.4, 0.2, 0.06))])
    pile = canvas.noise(0.006)
    trodden = canvas.patches(0.2, -0.5, 3.5)
    surface.paint(trodden * 0.3, (0.16, 0.07, 0.055))
    surface.shade(0.07 * pile + 0.07 * canvas.noise(0.05, detail=0.5))
    surface.height += 0.00006 * pile - 0.001 * trodden + 0.0008 * canvas.noise(0.15, 3)
    wear.soil(surface, 0.3)
    surface.even_out(0.15)
    return surface


def velvet(canvas: Canvas) -> Surface:
    """Wine-dark, with the pile crushed so that it catches the light in patches."""
    surface = Surface(canvas, (0.115, 0.009, 0.022), 0.75)
    crush = canvas.warp(canvas.noise(0.09, 0.45, 0.5), 0.05, 0.006)
    surface.shade(0.2 * crush + 0.04 * canvas.noise(0.004))
    surface.paint(canvas.patches(0.12, 0.6, 2.5) * 0.35, (0.24, 0.11, 0.11), 0.95)
    surface.roughness -= 0.05 * crush
    surface.height += 0.0012 * canvas.noise(0.3, 0.2) + 0.0002 * canvas.blur(crush, 0.004)
    return surface
