"""Electricity, the boiler, the wireless and a motor car."""

import numpy as np

from catalog import effect, loop
from dsp.core import Rng, Signal, clock, curve, fade, frames, layer, mix, tone, unit, unit_rms
from dsp.filters import bandpass, convolve, lowpass
from dsp.loops import ring_mix, settled
from dsp.noise import flutter, noise, specks, wander
from models.bodies import IRONWORK, JOISTS, LATCH, PANEL_DOOR, PIPE
from models.fluids import bubbles, whistle
from models.friction import crunching, slips
from models.instruments import sawtooth

MAINS_HZ = 50
SOUND_M_PER_S = 331


def windings(rng: Rng, hz: Signal) -> Signal:
    """An iron core hums at twice the supply's frequency, and a loose lamination buzzes."""
    count = len(hz)
    core = layer(*(gain * tone(n * hz) * flutter(rng, count, 0.7, 0.08)
                   for n, gain in ((1, 0.3), (2, 1), (3, 0.15), (4, 0.5), (6, 0.35), (8, 0.15))))
    buzz = settled(lambda force: convolve(force, LATCH.struck(rng, 0.5)), slips(2 * hz))
    return unit(unit_rms(core) + 0.13 * unit_rms(buzz) * flutter(rng, count, 3, 0.25))


def breaker(rng: Rng) -> Signal:
    arc = crunching(rng, curve({0: 1, 0.15: 0}), 1500, 1500, 0.002)
    return layer(IRONWORK.bounced(rng, 0.3, 0.02, 2), PANEL_DOOR.struck(rng, 2),
                 0.7 * JOISTS.struck(rng, 5), 0.35 * arc)


@loop(-38)
def hum(rng: Rng) -> Signal:
    return windings(rng, curve({0: MAINS_HZ, 6: MAINS_HZ}))


@effect(-8)
def power_down(rng: Rng) -> Signal:
    hz = MAINS_HZ * np.exp(-clock(2.4) / 1.5)
    return layer(breaker(rng), fade(0.6 * windings(rng, hz) + 0.04 * tone(23 * hz), 0, 2.3))


@effect(-8)
def power_up(rng: Rng) -> Signal:
    """The supply stutters as it comes up to speed."""
    hz = MAINS_HZ * (1 - 0.7 * np.exp(-clock(2.6) / 0.4))
    steady = lowpass(1.0 * (wander(rng, len(hz), 12) + 2.5 * clock(2.6) > 0.8), 90)
    return layer(breaker(rng),
                 fade(0.5 * steady * windings(rng, hz) + 0.025 * tone(23 * hz), 0.2, 1.1))


@loop(-31)
def boiler(rng: Rng) -> Signal:
    """A throbbing furnace, simmering water and iron ticking as it grows."""
    length_s = 12
    count = frames(length_s)
    throb = 1 + 0.3 * tone(np.full(count, 5.5))
    furnace = noise(rng, count, 45, 240) * throb * flutter(rng, count, 0.8, 0.15)
    simmer = lowpass(mix(*bubbles(rng, rng.uniform(0, length_s, 260), 140, 800)), 900)
    ticks = [(at_s, rng.uniform(2.5, 5) * PIPE.bounced(rng, 0.7, 0.16, 3))
             for at_s in (1.3, 4.9, 5.8, 9.6)]
    steam = noise(rng, count, 2500, 6000) * flutter(rng, count, 0.4, 0.4)
    return ring_mix(length_s, (0, furnace), (0, 3 * simmer), (0, 0.025 * steam), *ticks)


@loop(-29)
def static(rng: Rng) -> Signal:
    """A valve wireless between stations: fading hiss, far lightning and a heterodyne."""
    count = frames(8)
    hiss = noise(rng, count, 500, 5000) * flutter(rng, count, 1.2, 0.18)
    lightning = 24 * specks(rng, 50 * flutter(rng, count, 5, 1.4))
    carrier = whistle(rng, 1500 * flutter(rng, count, 0.3, 0.2), 2)
    return settled(lambda aerial: bandpass(aerial, 280, 4200, 3), hiss + lightning + 0.1 * carrier)


@effect(-13)
def car_pass(rng: Rng) -> Signal:
    """Four cylinders and wet tyres. The Doppler shift comes from the sound's time in flight."""
    time = clock(7)
    count = len(time)
    firing_hz = 62 * flutter(rng, count, 0.6, 0.02) * flutter(rng, count, 40, 0.03)
    engine = unit_rms(lowpass(sawtooth(firing_hz) + 0.5 * sawtooth(firing_hz / 2), 520))
    slush = noise(rng, count, 1200, 5000) * flutter(rng, count, 30, 0.3)
    range_m = np.hypot(12 * (time - 3), 9)
    nearness = range_m.min() / range_m
    source = (engine + 0.7 * noise(rng, count, 200, 1200) + 0.45 * nearness * slush) * nearness
    return fade(np.interp(time, time + (range_m - range_m[0]) / SOUND_M_PER_S, source), 0.15, 2.5)
