"""Picking a lock, and turning the wheels of a code."""

import numpy as np

from catalog import effect, loop
from dsp.core import Rng, Signal, curve, frames, layer, mix, saturate, swell, unit
from dsp.loops import closed, ring_mix
from dsp.noise import flutter, specks
from models.bodies import DRAWER, IRONWORK, LATCH, LOCK_CASE, STEEL_WIRE, TRINKET
from models.friction import creaking, sliding, slips


@effect(-21, variations=4)
def pick_move(rng: Rng) -> Signal:
    """The tip rides over a pin."""
    return layer(STEEL_WIRE.bounced(rng, 0.08, rng.uniform(0.006, 0.014), 2),
                 0.6 * LOCK_CASE.struck(rng, 0.2))


@effect(-16)
def pick_turn(rng: Rng) -> Signal:
    """The wrench takes up its slack, and brass starts to slide in brass."""
    return mix((0, LOCK_CASE.bounced(rng, 0.25, 0.015, 2)),
               (0.02, 0.4 * sliding(rng, LOCK_CASE, curve({0: 0.3, 0.1: 1, 0.36: 0}))),
               (0.04, 0.35 * creaking(rng, LATCH, {0: 28, 0.3: 70}, roughness=0.3)))


@loop(-33)
def pick_strain(rng: Rng) -> Signal:
    """The bent pick chatters on a pin while the cylinder grinds against it."""
    length_s = 3
    count = frames(length_s)
    chatter = slips(closed(27 * flutter(rng, count, 18, 0.22))) * flutter(rng, count, 25, 0.3)
    binding = slips(closed(410 * flutter(rng, count, 3, 0.08) * flutter(rng, count, 150, 0.04)))
    return ring_mix(length_s, (0, STEEL_WIRE.driven(rng, chatter)),
                    (0, 0.8 * LOCK_CASE.driven(rng, chatter)),
                    (0, 0.3 * LOCK_CASE.driven(rng, binding * flutter(rng, count, 6, 0.4))),
                    (0, 0.3 * LATCH.driven(rng, specks(rng, np.full(count, 900.0)))))


@effect(-9)
def pick_break(rng: Rng) -> Signal:
    """A snap, the pins dropping back, and the broken end reaching the floor."""
    snap = layer(STEEL_WIRE.struck(rng, 0.05), 0.8 * LATCH.struck(rng, 0.08),
                 0.5 * TRINKET.struck(rng, 0.06))
    return mix((0, saturate(snap, 3)), (0.04, 0.4 * LOCK_CASE.bounced(rng, 0.2, 0.03, 4)),
               (0.45, 0.35 * STEEL_WIRE.bounced(rng, 0.08, 0.13, 5)))


@effect(-10)
def lock_open(rng: Rng) -> Signal:
    """The last pin gives, and the bolt runs back against its stop."""
    stop = layer(IRONWORK.bounced(rng, 0.3, 0.02, 2), DRAWER.struck(rng, 1.5),
                 0.6 * LOCK_CASE.struck(rng, 0.15))
    return mix((0, 0.5 * LOCK_CASE.bounced(rng, 0.12, 0.02, 2)),
               (0.03, 0.25 * sliding(rng, IRONWORK, curve({0: 0.3, 0.15: 1}))), (0.18, unit(stop)),
               (0.19, 0.12 * TRINKET.struck(rng, 0.1)))


@effect(-15, variations=4)
def dial_click(rng: Rng) -> Signal:
    """A sprung ball leaves one notch and drops into the next."""
    notch = layer(LOCK_CASE.struck(rng, 0.15), 0.4 * DRAWER.struck(rng, 0.7))
    return mix((0, 0.3 * LATCH.struck(rng, 0.15)), (0, 0.1 * sliding(rng, LOCK_CASE, swell(0.03))),
               (rng.uniform(0.022, 0.032), notch))


@effect(-13)
def code_wrong(rng: Rng) -> Signal:
    """The hasp is tugged twice, and stops dead."""
    def tug() -> Signal:
        return layer(IRONWORK.bounced(rng, 1.2, 0.018, 2), DRAWER.struck(rng, 2.5),
                     0.3 * LOCK_CASE.bounced(rng, 0.3, 0.012, 3))
    return mix((0, tug()), (0.16, 0.75 * tug()))
