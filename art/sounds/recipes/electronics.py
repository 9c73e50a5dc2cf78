"""Broken signals, the telephone line and a terminal's keys."""

import numpy as np

from catalog import effect, loop
from dsp.core import Rng, Signal, burst, clock, fade, frames, layer, mix, saturate, tone, unit
from dsp.filters import bandpass, lowpass
from dsp.loops import settled
from dsp.noise import flutter, noise, rush, specks, wander
from models.bodies import BAKELITE, LATCH, SHOE
from models.fluids import whistle
from models.friction import slips


def crushed(signal: Signal, hold: int, levels: int) -> Signal:
    """Each frame is held for `hold` frames, and rounded to `levels` steps either side of zero."""
    return np.round(np.repeat(unit(signal)[::hold], hold)[:len(signal)] * levels) / levels


def stuck_buffer(rng: Rng, low_hz: float, high_hz: float) -> Signal:
    """A few milliseconds of noise or square wave, repeated as by a player that has hung."""
    count = frames(rng.uniform(0.004, 0.022))
    hz = low_hz * (high_hz / low_hz) ** rng.random()
    grain = (noise(rng, count, low_hz, high_hz) if rng.random() < 0.6
             else np.sign(tone(np.full(count, hz))))
    repeated = np.resize(grain, frames(rng.uniform(0.025, 0.09)))
    return rng.uniform(0.5, 1) * crushed(repeated, int(rng.integers(3, 20)), 4)


def corrupted(rng: Rng, length_s: float, low_hz: float, high_hz: float) -> Signal:
    """Stuck buffers end to end, some with a dropout between."""
    parts = [np.pad(stuck_buffer(rng, low_hz, high_hz), (0, frames(rng.choice([0, 0, 0.015]))))
             for _ in range(round(length_s / 0.025))]
    return np.concatenate(parts)[:frames(length_s)]


@effect(-9, variations=3)
def glitch(rng: Rng) -> Signal:
    return lowpass(layer(corrupted(rng, 0.57, 400, 6000), 0.6 * corrupted(rng, 0.57, 60, 300)),
                   9000)


@effect(-14, variations=3)
def glitch_low(rng: Rng) -> Signal:
    return fade(lowpass(corrupted(rng, 0.8, 45, 220), 650), 0.01, 0.3)


@loop(-29)
def interference(rng: Rng) -> Signal:
    """A buzz that cuts in and out, under crackle and a wandering carrier."""
    count = frames(8)
    gate = settled(lambda on: lowpass(on, 120), 1.0 * (wander(rng, count, 5) > 0.1))
    buzz = 9 * slips(np.full(count, 100.0)) * (0.25 + gate)
    crackle = 12 * specks(rng, 90 * flutter(rng, count, 7, 1.2))
    hiss = 0.25 * noise(rng, count, 900, 6000) * flutter(rng, count, 9, 0.5)
    carrier = 0.08 * whistle(rng, 2600 * flutter(rng, count, 0.5, 0.25), 6)
    return settled(lambda line: bandpass(line, 90, 5000), buzz + crackle + hiss + carrier)


@effect(-12)
def static_burst(rng: Rng) -> Signal:
    count = frames(0.32)
    hiss = noise(rng, count, 600, 6000) * flutter(rng, count, 40, 0.4)
    return fade(saturate(hiss + 8 * specks(rng, np.full(count, 400.0)), 2), 0.004, 0.12)


@loop(-30)
def dial_tone(rng: Rng) -> Signal:
    """350 and 450 Hz, through a carbon earpiece."""
    time = clock(4)
    tones = saturate(np.sin(2 * np.pi * 350 * time) + np.sin(2 * np.pi * 450 * time), 1.2)
    return tones + 0.012 * noise(rng, len(time), 300, 3400)


@effect(-20, variations=3)
def terminal_key(rng: Rng) -> Signal:
    """A spring buckles, the key bottoms out, and it comes back up."""
    return mix((0, 0.5 * LATCH.struck(rng, 0.12)), (0.006, BAKELITE.struck(rng, 0.4)),
               (0.006, 0.6 * SHOE.struck(rng, 0.9)),
               (rng.uniform(0.05, 0.07), 0.4 * rush(rng, burst(0.0005, 0.03), 1500, 6000)))
