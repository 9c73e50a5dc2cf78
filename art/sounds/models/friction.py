"""Surfaces moving against each other: creaks, scrapes, crunches and cloth."""

import numpy as np

from dsp.core import Points, Rng, Signal, curve, cycles, fade, layer, unit
from dsp.filters import lowpass
from dsp.noise import flutter, rush, specks, wander
from models.bodies import Body


def slips(hz: Signal) -> Signal:
    """One impulse a cycle, shared between two frames so that its timing is exact."""
    turns = cycles(hz) + 0.98
    at = np.flatnonzero(np.diff(np.floor(turns)))
    lateness = (np.floor(turns[at + 1]) - turns[at]) / (turns[at + 1] - turns[at])
    train = np.zeros(len(hz))
    train[at] = 1 - lateness
    train[at + 1] += lateness
    return train


def stick_slip(rng: Rng, slips_hz: Points, roughness: float) -> Signal:
    """The force of a joint that holds and lets go: ticks when slow, a groan when fast.

    The rate snaps between regimes as the contact shifts, and now and then every second slip
    weakens, which drops the pitch an octave.
    """
    hz = curve(slips_hz)
    count = len(hz)
    regime = 1.13 ** lowpass(np.round(0.8 * wander(rng, count, 4)), 60)
    hz = hz * regime * flutter(rng, count, 14, 0.03) * flutter(rng, count, 180, roughness)
    doubling = 1 + 0.7 * np.clip(wander(rng, count, 3), 0, 1) * np.cos(np.pi * cycles(hz))
    force = slips(hz) * doubling * flutter(rng, count, 9, 0.3) / hz ** 0.35
    return fade(force, 0.01, 0.2 * max(slips_hz))


def creaking(rng: Rng, body: Body, slips_hz: Points, roughness: float = 0.04) -> Signal:
    return body.driven(rng, stick_slip(rng, slips_hz, roughness))


def sliding(rng: Rng, body: Body, speed: Signal) -> Signal:
    """A rough surface drawn over a body."""
    grain = speed * specks(rng, 5000 * speed) * flutter(rng, len(speed), 45, 0.5)
    return body.driven(rng, grain)


def crunching(rng: Rng, weight: Signal, per_s: float, low_hz: int, ring_s: float) -> Signal:
    """Loose grains giving way in clusters. A dozen sizes each ring at their own pitch."""
    clusters = weight * flutter(rng, len(weight), 55, 0.6)
    sizes = [Body(int(hz), int(3 * hz), 6, ring_s, 0.5, clatter=0.8)
             for hz in low_hz * 4 ** rng.random(12)]
    return unit(layer(*(np.convolve(np.sqrt(weight) * specks(rng, clusters * per_s / len(sizes)),
                                    grain.response(rng)) for grain in sizes)))


def rustling(rng: Rng, motion: Signal) -> Signal:
    """Wool moving over itself."""
    return unit(rush(rng, motion * flutter(rng, len(motion), 35, 0.5), 500, 4500))
