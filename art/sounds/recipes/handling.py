"""Things in the player's hands."""

import numpy as np

from catalog import effect
from dsp.core import Rng, Signal, burst, clock, curve, layer, mix, saturate, swell, unit
from dsp.filters import lowpass
from dsp.noise import flutter, rush
from models.bodies import (BAKELITE, DRAWER, HINGE, IRONWORK, JOISTS, LATCH, PANEL_DOOR, SHOE,
                           TRINKET)
from models.fluids import whoosh
from models.friction import creaking, crunching, rustling, sliding


@effect(-15)
def pickup(rng: Rng) -> Signal:
    """Something is slid off a table and put in a coat pocket."""
    return mix((0, 0.6 * DRAWER.struck(rng, 0.9)), (0.01, 0.5 * sliding(rng, DRAWER, swell(0.1))),
               (0.08, 0.22 * TRINKET.bounced(rng, 0.2, 0.05, 2)),
               (0.1, 0.5 * rustling(rng, swell(0.32) ** 2)))


@effect(-15)
def paper(rng: Rng) -> Signal:
    """A sheet is unfolded, then pulled flat."""
    motion = curve({0: 0.4, 0.07: 1, 0.2: 0.15, 0.34: 0.8, 0.45: 0.25, 0.65: 0})
    slide = rush(rng, motion * flutter(rng, len(motion), 25, 0.4), 1200, 8000)
    return mix((0, crunching(rng, motion, 650, 900, 0.007)), (0, 0.22 * slide),
               (0.36, 0.4 * SHOE.bounced(rng, 1, 0.03, 2)))


@effect(-17, variations=3)
def page(rng: Rng) -> Signal:
    """A leaf is lifted, swings over and settles."""
    over_s = rng.uniform(0.26, 0.36)
    motion = curve({0: 0.2, 0.05: 0.7, 0.13: 0.2, over_s: 1, over_s + 0.14: 0})
    slide = rush(rng, motion ** 2 * flutter(rng, len(motion), 30, 0.3), 1500, 7500)
    return mix((0, 0.6 * crunching(rng, motion, 260, 1100, 0.006)), (0, 0.5 * slide),
               (0.1, 0.2 * whoosh(rng, swell(over_s), 500)), (over_s, 0.3 * SHOE.struck(rng, 2.5)))


@effect(-19)
def quill(rng: Rng) -> Signal:
    """Two words, in strokes that bite going down and skate going up, and a full stop."""
    cues, at_s = [], 0.0
    for stroke in range(11):
        length_s = rng.uniform(0.05, 0.12)
        down = stroke % 2 == 0
        nib = crunching(rng, swell(length_s), 6000, 1300 if down else 2100, 0.003)
        cues.append((at_s, rng.uniform(0.7, 1) * (1 if down else 0.5) * nib))
        at_s += length_s + (0.13 if stroke == 5 else 0.005)
    return lowpass(mix(*cues, (at_s + 0.1, 0.4 * DRAWER.struck(rng, 0.5))), 7000)


@effect(-12)
def switch(rng: Rng) -> Signal:
    """A sprung tumbler in a Bakelite dome."""
    snap = layer(BAKELITE.bounced(rng, 0.15, 0.007, 2), 0.5 * LATCH.struck(rng, 0.1),
                 0.4 * DRAWER.struck(rng, 1))
    return mix((0, 0.3 * BAKELITE.struck(rng, 0.4)), (0.035, snap))


@effect(-8)
def lever(rng: Rng) -> Signal:
    stop = layer(IRONWORK.bounced(rng, 0.3, 0.03, 3), 0.9 * PANEL_DOOR.struck(rng, 2.5))
    return mix((0, 0.5 * IRONWORK.struck(rng, 0.3)),
               (0.03, 0.4 * creaking(rng, HINGE, {0: 60, 0.2: 280, 0.36: 150})),
               (0.03, 0.4 * creaking(rng, IRONWORK, {0: 15, 0.36: 26})), (0.4, stop))


@effect(-13)
def match(rng: Rng) -> Signal:
    """The strike, the flare, the wick catching and the lantern's glass coming down."""
    strike = crunching(rng, curve({0: 0.4, 0.09: 1, 0.13: 0}), 7000, 1100, 0.003)
    flare = burst(0.03, 1.3)
    fizz = rush(rng, flare * flutter(rng, len(flare), 70, 0.4), 1200, 7000)
    return mix((0, strike), (0.12, 0.5 * fizz), (0.12, 0.5 * rush(rng, flare, 150, 700)),
               (0.14, 0.3 * crunching(rng, flare, 90, 1500, 0.004)),
               (0.7, 0.45 * rush(rng, burst(0.08, 0.9), 70, 350)),
               (1.25, 0.35 * TRINKET.bounced(rng, 0.2, 0.04, 2)),
               (1.25, 0.3 * LATCH.struck(rng, 0.3)))


@effect(-16)
def douse(rng: Rng) -> Signal:
    """The flame flaps once, and the wick hisses out."""
    flap, steam = burst(0.012, 0.3), burst(0.02, 0.8)
    return mix((0, rush(rng, flap * flutter(rng, len(flap), 45, 0.5), 110, 800)),
               (0.04, 0.5 * rush(rng, steam * flutter(rng, len(steam), 80, 0.35), 3000, 9000)),
               (0.05, 0.2 * crunching(rng, steam, 120, 1800, 0.003)))


@effect(-2.3)
def gunshot(rng: Rng) -> Signal:
    """A blast wave and its burning gas, overloading the ear, and the house shaking after."""
    phases = clock(0.05) / 0.0022
    blast = layer(3 * (1 - phases) * np.exp(-phases), 2 * rush(rng, burst(0.0001, 0.2), 600, 9000),
                  1.6 * rush(rng, burst(0.001, 0.6), 120, 2200), JOISTS.struck(rng, 3))
    roll = rush(rng, burst(0.02, 1.3), 55, 800)
    return lowpass(saturate(layer(unit(blast), 0.1 * roll), 14), 9000)


@effect(-12)
def gun_empty(rng: Rng) -> Signal:
    """The cylinder turns and the hammer falls on nothing."""
    hammer = layer(LATCH.bounced(rng, 0.08, 0.006, 2), 0.4 * BAKELITE.struck(rng, 0.3),
                   0.2 * TRINKET.struck(rng, 0.1))
    return mix((0, 0.25 * LATCH.bounced(rng, 0.15, 0.03, 2)), (0.085, hammer))


@effect(-29)
def type(rng: Rng) -> Signal:
    return layer(SHOE.struck(rng, 0.6), 0.5 * BAKELITE.struck(rng, 0.25))
