"""Keeping out of sight, throwing things, and what a guard does when neither works."""

import numpy as np

from catalog import effect
from dsp.core import Rng, Signal, burst, curve, fade, layer, mix, saturate, swell, tone, unit
from dsp.filters import lowpass
from dsp.noise import flutter, rush
from models.bodies import DRY_TIMBER, FLAGSTONE, PANEL_DOOR, SHOE, TILE, TIN, Body
from models.fluids import whistle as edge_tone
from models.fluids import whoosh
from models.friction import creaking, rustling, sliding
from recipes.voices import gasp

RIBS = Body(75, 1400, 24, 0.14, 0.6, clatter=0.8)
WHISTLE_PIPES_HZ = (2090, 2390)


@effect(-19)
def cover(rng: Rng) -> Signal:
    """A shoulder meets the wall, and the coat drags on it."""
    drag = lowpass(sliding(rng, FLAGSTONE, curve({0: 1, 0.12: 0.6, 0.36: 0})), 4000)
    return mix((0, 0.5 * rustling(rng, swell(0.22) ** 2)), (0.11, 0.8 * RIBS.struck(rng, 9)),
               (0.11, 0.6 * drag))


@effect(-16)
def hide(rng: Rng) -> Signal:
    """A coat squeezes in, a board takes the weight, and a door is eased to."""
    motion = curve({0: 0.1, 0.14: 1, 0.35: 0.35, 0.55: 0.7, 0.95: 0})
    board = lowpass(creaking(rng, DRY_TIMBER, {0: 30, 0.22: 140, 0.5: 25}), 3000)
    return mix((0, 0.6 * rustling(rng, motion)), (0.25, 0.8 * board),
               (0.85, 0.6 * PANEL_DOOR.struck(rng, 5)))


@effect(-17)
def throw(rng: Rng) -> Signal:
    return mix((0, 0.45 * rustling(rng, swell(0.2) ** 2)),
               (0.02, whoosh(rng, curve({0: 0.2, 0.13: 1, 0.36: 0}), 900)))


@effect(-8, variations=4)
def clatter(rng: Rng) -> Signal:
    """Something small and hard bounces on stone, skitters and stops."""
    gaps_s = rng.uniform(0.17, 0.24) * 0.68 ** np.arange(9) * rng.uniform(0.75, 1.25, 9)
    times_s = np.cumsum(gaps_s) - gaps_s[0]
    bounces = [(1.4 * at_s, 0.76 ** n * layer(TILE.struck(rng, 0.12), FLAGSTONE.struck(rng, 0.5),
                                              rng.uniform(0.4, 1) * TIN.struck(rng, 0.15)))
               for n, at_s in enumerate(times_s)]
    return mix(*bounces, (1.2 * times_s[-1], 0.12 * sliding(rng, TIN, swell(0.25))))


@effect(-11, variations=3)
def swing(rng: Rng) -> Signal:
    fastest_s = rng.uniform(0.14, 0.18)
    cudgel = whoosh(rng, curve({0: 0.25, fastest_s: 1, fastest_s + 0.22: 0}), rng.uniform(380, 520))
    return layer(cudgel, 0.15 * rustling(rng, swell(0.2)))


@effect(-5, variations=3)
def blow(rng: Rng) -> Signal:
    """Wood through a coat onto ribs, and the breath that it costs."""
    hit = layer(RIBS.struck(rng, 4), 0.55 * SHOE.struck(rng, 0.9),
                0.5 * rush(rng, burst(0.001, 0.12), 500, 4000))
    return mix((0, saturate(hit, 2.5)), (0.02, 0.1 * rustling(rng, burst(0.02, 0.5))),
               (rng.uniform(0.13, 0.19), 0.35 * unit(gasp(rng))))


def blast(rng: Rng, length_s: float) -> Signal:
    """Two short pipes, out of tune with each other, which sharpen as the breath builds."""
    breath = curve({0: 0.3, 0.04: 1, length_s - 0.08: 0.9, length_s: 0.1})
    count = len(breath)
    bend = (0.95 + 0.05 * breath) * flutter(rng, count, 30, 0.002)
    pipes = [tone(hz * bend) + 0.25 * edge_tone(rng, hz * bend, 70) for hz in WHISTLE_PIPES_HZ]
    chord = layer(*pipes) * flutter(rng, count, 25, 0.12)
    return fade(breath * (chord + 0.08 * chord ** 2) + 0.4 * rush(rng, breath, 1500, 7000),
                0.01, 0.03)


@effect(-8)
def whistle(rng: Rng) -> Signal:
    """A constable's: one short blast and one long."""
    return mix((0, blast(rng, 0.22)), (0.3, blast(rng, 0.95)))
