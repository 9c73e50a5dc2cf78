"""Air and water."""

import numpy as np

from dsp.core import Cue, Rng, Signal, burst, cycles, tone, unit_rms
from dsp.loops import closed
from dsp.noise import wander


def whistle(rng: Rng, hz: Signal, width_hz: float) -> Signal:
    """Air shedding vortices at an edge: a narrow band of noise that follows hz, and loops."""
    angle = 2 * np.pi * cycles(closed(hz))
    return unit_rms(wander(rng, len(hz), width_hz) * np.sin(angle)
                    + wander(rng, len(hz), width_hz) * np.cos(angle))


def bubble(hz: float, rise: float) -> Signal:
    """Trapped air rings, and rises in pitch as it nears the surface."""
    envelope = burst(0.0004, 0.015 + 75 / hz)
    return envelope * tone(hz * np.linspace(1, 1 + rise, len(envelope)))


def bubbles(rng: Rng, times_s: Signal, low_hz: float, high_hz: float) -> list[Cue]:
    """A bubble of random size at each time. The large ones are lower and louder."""
    return [(at_s, rng.random() ** 2 * (1.2 - size)
             * bubble(low_hz * (high_hz / low_hz) ** size, rng.uniform(0.1, 0.9)))
            for at_s, size in zip(times_s, rng.random(len(times_s)))]
