"""Reverberation for beds and music, which get none from the engine, and for far-off sounds."""

import numpy as np

from dsp.core import Rng, Signal, burst, layer
from dsp.filters import convolve
from dsp.noise import rush

# (low_hz, high_hz, gain, share of the ring time): treble dies first.
BANDS = [(90, 500, 0.6, 1.0), (500, 2000, 1.0, 0.8), (2000, 6000, 0.9, 0.4)]


def diffuse_tail(rng: Rng, ring_s: float) -> Signal:
    tail = layer(*(gain * rush(rng, burst(0.02, ring_s * share), low_hz, high_hz)
                   for low_hz, high_hz, gain, share in BANDS))
    return 0.35 * tail / np.linalg.norm(tail)


def reverb(rng: Rng, stereo: Signal, ring_s: float, wet: float) -> Signal:
    """Longer than its input by the tail. With wet at 1 no direct sound is left."""
    tails = np.column_stack([diffuse_tail(rng, ring_s), diffuse_tail(rng, ring_s)])
    spread = 0.7 * stereo + 0.3 * stereo[:, ::-1]
    return layer((1 - wet) * stereo, wet * convolve(spread, tails))


def distant(rng: Rng, mono: Signal, ring_s: float, direct: float) -> Signal:
    """A sound that is mostly its own echoes, and still mono so that it can be placed."""
    return layer(direct * mono, convolve(mono, diffuse_tail(rng, ring_s)))
