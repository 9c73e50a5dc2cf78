"""Air and water."""

import numpy as np

from dsp.core import Cue, Rng, Signal, burst, cycles, mix, tone, unit, unit_rms
from dsp.loops import closed
from dsp.noise import flutter, rush, wander


def whistle(rng: Rng, hz: Signal, width_hz: float) -> Signal:
    """Air shedding vortices at an edge: a narrow band of noise that follows hz, and loops."""
    angle = 2 * np.pi * cycles(closed(hz))
    return unit_rms(wander(rng, len(hz), width_hz) * np.sin(angle)
                    + wander(rng, len(hz), width_hz) * np.cos(angle))


def standing_waves(rng: Rng, count: int, gains_by_hz: dict[float, float]) -> Signal:
    """The notes that a room picks out of moving air."""
    return np.sum([gain * whistle(rng, np.full(count, hz), 2.5)
                   for hz, gain in gains_by_hz.items()], axis=0)


def bubble(hz: float, rise: float) -> Signal:
    """Trapped air rings, and rises in pitch as it nears the surface."""
    envelope = burst(0.0004, 0.015 + 75 / hz)
    return envelope * tone(hz * np.linspace(1, 1 + rise, len(envelope)))


def bubbles(rng: Rng, times_s: Signal, low_hz: float, high_hz: float) -> list[Cue]:
    """A bubble of random size at each time. The large ones are lower and louder."""
    return [(at_s, rng.random() ** 2 * (1.2 - size)
             * bubble(low_hz * (high_hz / low_hz) ** size, rng.uniform(0.1, 0.9)))
            for at_s, size in zip(times_s, rng.random(len(times_s)))]


def splash(rng: Rng, length_s: float) -> Signal:
    """A sheet of spray, and its drops falling back."""
    spray = burst(0.004, length_s)
    sheet = rush(rng, spray * flutter(rng, len(spray), 160, 0.6), 1100, 8000)
    drops = bubbles(rng, 0.01 + rng.exponential(0.3 * length_s, 22), 1100, 5500)
    return unit(mix((0, unit(sheet)), *((at_s, 0.4 * drop) for at_s, drop in drops)))


def whoosh(rng: Rng, speed: Signal, top_hz: float) -> Signal:
    """Something swept through the air: higher, and much louder, as its speed nears 1."""
    hz = top_hz * (0.3 + 0.7 * speed)
    wake = whistle(rng, hz, top_hz / 4) + 0.4 * whistle(rng, 2.2 * hz, top_hz)
    return unit(wake * speed ** 3 + rush(rng, speed ** 4, top_hz, 6 * top_hz))
