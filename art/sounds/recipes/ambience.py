"""Weather and the air of rooms."""

from typing import Callable

import numpy as np

from catalog import loop
from dsp.core import Cue, Rng, Signal, frames, mix, pan, tone, unit_rms
from dsp.filters import lowpass
from dsp.loops import ring_mix, wrap
from dsp.noise import flutter, noise, specks, wander
from dsp.room import reverb
from models.bodies import DRY_TIMBER, PANE, PIPE, TILE, TRINKET
from models.fluids import bubbles, standing_waves, whistle
from models.friction import creaking
from recipes.footsteps import step_tile
from recipes.household import clock_tick
from recipes.machines import MAINS_HZ, windings


def wide(source: Callable[[], Signal]) -> Signal:
    """A separate take for each side, with a little of each in the other."""
    return pan(source(), -0.75) + pan(source(), 0.75)


def far_off(rng: Rng, length_s: float, position: float, *cues: Cue, ring_s: float = 2.4) -> Signal:
    """Sounds from another part of the building."""
    echoes = reverb(rng, pan(mix(*cues), position), ring_s, wet=0.85)
    return wrap(lowpass(echoes, 2800), length_s)


def gusts(rng: Rng, count: int) -> Signal:
    """Wind speed, around 1."""
    return np.exp(0.4 * np.tanh(wander(rng, count, 0.22))) * flutter(rng, count, 2.5, 0.04)


@loop(-30)
def wind(rng: Rng) -> Signal:
    """Walls leave the buffeting and the moan of the eaves. Strong gusts stir a sash."""
    length_s = 30
    count = frames(length_s)
    speed = gusts(rng, count)

    def side() -> Signal:
        moans = sum(gain * whistle(rng, hz * rng.uniform(0.95, 1.05) * speed ** 0.7, width_hz)
                    for hz, width_hz, gain in ((230, 35, 0.5), (390, 12, 0.4), (640, 18, 0.15)))
        return (noise(rng, count, 45, 260) * speed + moans * speed ** 2
                + 0.1 * noise(rng, count, 500, 1600) * speed ** 3)
    sash = lowpass(PANE.driven(rng, specks(rng, 90 * np.maximum(speed - 1.3, 0))), 1800)
    return wide(side) + wrap(pan(3 * sash, 0.6), length_s)


@loop(-34)
def wind_gap(rng: Rng) -> Signal:
    count = frames(14)
    speed = gusts(rng, count)
    hz = 720 * speed ** 0.45
    edge = whistle(rng, hz, 7) + 0.3 * speed * whistle(rng, 2.03 * hz, 16)
    draught = 0.35 * speed * noise(rng, count, 400, 3000)
    return draught + (edge + 0.4 * whistle(rng, hz, 90)) * speed ** 2.5


@loop(-30)
def rain(rng: Rng) -> Signal:
    """A wash on the roof, single drops on the panes and a trickling gutter."""
    length_s = 20
    count = frames(length_s)
    fall = flutter(rng, count, 0.25, 0.14)

    def side() -> Signal:
        drops = [(0, gain * unit_rms(lowpass(body.driven(rng, specks(rng, per_s * fall)), 5000)))
                 for body, per_s, gain in ((PANE, 9, 0.5), (TILE, 70, 0.6), (TILE, 2500, 0.35))]
        return ring_mix(length_s, (0, 0.6 * fall * noise(rng, count, 150, 2600)), *drops)
    gutter = ring_mix(length_s, *bubbles(rng, rng.uniform(0, length_s, 420), 600, 2200))
    return wide(side) + pan(1.6 * gutter, -0.6)


@loop(-31)
def room_tone(rng: Rng) -> Signal:
    """A cellar's standing waves, stirred by air from the coal chute."""
    length_s = 20
    count = frames(length_s)

    def side() -> Signal:
        waves = standing_waves(rng, count, {57: 0.4, 86: 0.3, 139: 0.2, 207: 0.1})
        return (waves + noise(rng, count, 40, 190) * flutter(rng, count, 0.2, 0.1)
                + 0.05 * noise(rng, count, 300, 1800))
    return wide(side) + far_off(rng, length_s, 0.5,
                                (12.0, 5 * creaking(rng, DRY_TIMBER, {0: 9, 0.9: 24})))


@loop(-31)
def ward(rng: Rng) -> Signal:
    """Lamps, a wall clock, a sleeper, and a nurse with a tray passing along the corridor."""
    length_s = 24
    count = frames(length_s)
    air = wide(lambda: noise(rng, count, 70, 480) + 0.06 * noise(rng, count, 1000, 4000))
    lamps = 0.9 * windings(rng, np.full(count, MAINS_HZ))
    wall_clock = 4 * lowpass(np.resize(clock_tick(rng), count), 3000)
    sleeper = 0.35 * noise(rng, count, 700, 1700) * np.maximum(tone(np.full(count, 0.25)), 0) ** 2
    steps = [(5 + 0.62 * n, 40 * np.sin(np.pi * (n + 1) / 13) ** 2 * step_tile(rng))
             for n in range(12)]
    corridor = far_off(rng, length_s, -0.7, *steps, (13.4, 16 * TRINKET.bounced(rng, 0.2, 0.1, 3)),
                       (19.5, 7 * PIPE.bounced(rng, 0.6, 0.4, 3)))
    return air + pan(lamps, 0.1) + pan(wall_clock, 0.6) + pan(sleeper, -0.4) + corridor
