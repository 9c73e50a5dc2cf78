"""The clock, the telephone, the fire and the plumbing."""

import numpy as np

from catalog import effect, loop
from dsp.core import Rng, Signal, burst, curve, fade, frames, layer, mix, swell, unit
from dsp.filters import convolve, highpass
from dsp.loops import ring_mix
from dsp.noise import flutter, noise, rush, specks
from models.bodies import BAKELITE, DRAWER, DRY_TIMBER, LATCH, PIPE, TILE
from models.fluids import bubble, bubbles, whistle
from models.friction import creaking, crunching, rustling, slips
from models.instruments import ROD_RATIOS, bell

GONG_RATIOS = [1, 2.43, 4.2, 6.3, 8.6]
GONGS_HZ = (940, 1130)


@effect(-9)
def clock_chime(rng: Rng) -> Signal:
    """The train whirrs, and a hammer strikes two steel rods three times."""
    rods = layer(bell(rng, 147, ROD_RATIOS, 8), 0.6 * bell(rng, 220.6, ROD_RATIOS, 7))
    strike = layer(unit(highpass(rods, 600, 1)), 0.25 * DRAWER.struck(rng, 1))
    return mix((0, 0.15 * LATCH.struck(rng, 0.2)), (0, 0.05 * creaking(rng, LATCH, {0: 30, 4: 34})),
               *((0.3 + 1.6 * n, rng.uniform(0.9, 1) * strike) for n in range(3)))


@loop(-38)
def clock_tick(rng: Rng) -> Signal:
    """A seconds pendulum, slightly out of beat."""
    def escapement(contact_ms: float, case: float) -> Signal:
        return layer(LATCH.bounced(rng, contact_ms, 0.011, 2), case * DRAWER.struck(rng, 0.7))
    return ring_mix(8, *((0.02 + n, escapement(0.15, 0.5)) for n in range(0, 8, 2)),
                    *((0.045 + n, 0.7 * escapement(0.5, 1.2)) for n in range(1, 8, 2)))


@loop(-21)
def phone_ring(rng: Rng) -> Signal:
    """0.4 s on, 0.2 s off, 0.4 s on and 2 s off, with a clapper swinging between two gongs."""
    swings = slips(curve({0: 17, 0.4: 17}))
    cues = []
    for side, hz in enumerate(GONGS_HZ):
        gong = layer(bell(rng, hz, GONG_RATIOS, 1.3), 0.5 * LATCH.struck(rng, 0.1))
        for start_s in (0, 0.6):
            blows = swings * flutter(rng, len(swings), 30, 0.15)
            cues.append((start_s + side / 34, convolve(blows, gong)))
    return ring_mix(3, *cues)


@effect(-10)
def phone_pickup(rng: Rng) -> Signal:
    """The cradle springs up, and the line's kick just touches a gong."""
    return mix((0, BAKELITE.bounced(rng, 0.5, 0.045, 3)), (0, 0.6 * DRAWER.struck(rng, 1.5)),
               (0.11, 0.5 * LATCH.struck(rng, 0.2)),
               (0.12, 0.16 * bell(rng, GONGS_HZ[0], GONG_RATIOS, 1)),
               (0.15, 0.1 * rustling(rng, swell(0.35))))


@effect(-9)
def phone_down(rng: Rng) -> Signal:
    """One end of the receiver lands and then the other, and both gongs feel it."""
    return mix((0, 0.6 * BAKELITE.struck(rng, 0.6)), (0.06, BAKELITE.bounced(rng, 0.4, 0.03, 3)),
               (0.06, DRAWER.struck(rng, 1.5)), (0.09, 0.4 * LATCH.struck(rng, 0.2)),
               *((0.07, 0.12 * bell(rng, hz, GONG_RATIOS, 1.1)) for hz in GONGS_HZ))


@loop(-36)
def drip(rng: Rng) -> Signal:
    """Each drop taps the surface, and a moment later the bubble it made rings."""
    def drop() -> Signal:
        return mix((0, 0.35 * TILE.struck(rng, 0.2)),
                   (rng.uniform(0.012, 0.025), bubble(rng.uniform(850, 1500), 0.9)),
                   *((at_s, 0.12 * spray) for at_s, spray
                     in bubbles(rng, rng.uniform(0.08, 0.2, 2), 2200, 4000)))
    return ring_mix(11.2, *((1.6 * n + rng.uniform(0.02, 0.4), rng.uniform(0.5, 1) * drop())
                            for n in range(7)))


@effect(-11)
def water_drain(rng: Rng) -> Signal:
    """The plug is pulled, the water runs down, and the pipe gulps the last of it."""
    flow = curve({0: 0.3, 0.4: 1, 3.2: 0.8, 4.4: 0.5, 5: 0})
    stream = fade(unit(mix(*bubbles(rng, rng.uniform(0, 5, 1500), 400, 3500))), 0.05, 1.5)
    gulps = [cue for at_s in (0, *np.cumsum(np.linspace(0.2, 0.4, 17)))
             for cue in bubbles(rng, at_s + rng.uniform(0, 0.1, 6), 130, 520)]
    suck = whistle(rng, curve({0: 600, 1.8: 1500}), 260) * swell(1.8)
    return mix((0, 0.6 * bubble(190, 0.8)), (0, 0.5 * stream), (0, unit(mix(*gulps))),
               (0, 0.1 * PIPE.driven(rng, stream)), (0, 0.12 * rush(rng, flow, 200, 2500)),
               (3, 0.04 * suck * flutter(rng, len(suck), 22, 0.6)))


@loop(-35)
def fire(rng: Rng) -> Signal:
    """Lapping flame, hissing sap, small crackles and the odd split log."""
    length_s = 14
    count = frames(length_s)
    flame = noise(rng, count, 60, 380) * flutter(rng, count, 6, 0.35)
    sap = noise(rng, count, 2500, 7000) * flutter(rng, count, 2, 0.5)
    crackles = [(at_s, rng.uniform(0.1, 0.7) * crunching(rng, burst(0.01, 0.4), 300, 900, 0.005))
                for at_s in rng.uniform(0, length_s, 40)]
    splits = DRY_TIMBER.driven(rng, specks(rng, np.full(count, 4.0)))
    return ring_mix(length_s, (0, 0.035 * flame), (0, 0.003 * sap), (0, 0.8 * splits), *crackles)
